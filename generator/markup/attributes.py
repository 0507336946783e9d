"""Attributes in braces after a link or a picture: `{width=50%}`, `{: .center target="_blank"}`.

mdit-py-plugins reads Djot's, which take neither the colon nor a bare percentage.
"""

import re

from markdown_it.rules_inline import StateInline

_ATTRIBUTE = re.compile(r"""([.#])([\w:-]++)|([\w:-]++)=("[^"]*"|'[^']*'|[^\s{}()"']++)""")
_LIST = re.compile(rf"\{{:?\s*(?:(?:{_ATTRIBUTE.pattern})\s*)+\}}")
# After a link, `{n=3}` is a value to print, unless HTML gives links an attribute of that name.
_VALUE = re.compile(r"\{(?!(?:target|rel|title|class|id|style|download|hreflang|lang|type)=)[a-z]\w*=")
_SHORT_NAMES = {".": "class", "#": "id"}


def attributes(state: StateInline, silent: bool) -> bool:
    """A picture takes its size. The names of all others go to the token's `ignored`."""
    found = _LIST.match(state.src, state.pos, state.posMax)
    if not found or silent or state.pending or not state.tokens or "<!--" in found[0]:
        return False
    token = state.tokens[-1]
    if token.type != "image" and (token.type != "link_close" or _VALUE.match(found[0])):
        return False
    for mark, _, name, value in _ATTRIBUTE.findall(found[0].removeprefix("{:")):
        if token.type == "image" and name in ("width", "height"):
            token.attrs[name] = value.strip("\"'")
        else:
            token.meta.setdefault("ignored", []).append(name or _SHORT_NAMES[mark])
    state.pos = found.end()
    return True
