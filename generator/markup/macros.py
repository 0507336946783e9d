"""An author's macros. They are expanded here, since math-core bounds their number but not their size."""

from typing import NamedTuple

from generator.limits import FORMULA_TOKENS, NESTING
from generator.markup.tex import FormulaError, Item, Stream, is_command, read_tex, write_tex

_COMMAND_DEFINERS = (r"\newcommand", r"\renewcommand", r"\providecommand")
_DEFINERS = (*_COMMAND_DEFINERS, r"\def", r"\gdef", r"\let", r"\DeclareMathOperator")
_REFUSED = (r"\edef", r"\xdef", r"\futurelet", r"\csname", r"\expandafter", r"\noexpand")
# Commands that math-core lacks, in terms of those that it has. The last ones only set a size.
_SUPPLIED = r"""
\def\substack#1{\begin{subarray}{c}#1\end{subarray}}
\def\displaylines#1{\begin{gathered}#1\end{gathered}} \def\eqalign#1{\begin{aligned}#1\end{aligned}}
\let\mbox\text \let\hbox\text \let\textnormal\text \let\textup\text \let\textmd\text
\let\mathnormal\mathit \let\pmb\boldsymbol \let\strut\mathstrut \let\cr\\ \let\newline\\
\def\LaTeX{\text{LaTeX}} \def\TeX{\text{TeX}} \def\mathclap#1{{#1}} \def\smash#1{{#1}} \def\global{}
\def\tiny{} \def\scriptsize{} \def\footnotesize{} \def\small{} \def\normalsize{}
\def\large{} \def\Large{} \def\LARGE{} \def\huge{} \def\Huge{}
"""


class _Macro(NamedTuple):
    body: list[Item]
    parameters: int = 0
    default: list[Item] | None = None  # of the first, if that is optional


class Macros:
    """Those of one page. A definition holds in every later formula."""

    def __init__(self) -> None:
        self._known: dict[str, _Macro] = {}
        self.expand(read_tex(_SUPPLIED))

    def expand(self, items: list[Item]) -> list[Item]:
        self._spare = FORMULA_TOKENS
        return self._expand(items, 0)

    def _expand(self, items: list[Item], depth: int) -> list[Item]:
        if depth > 2 * NESTING:
            raise self._too_long()
        stream, done = Stream(items), list[Item]()
        while stream:
            item = stream.take()
            if isinstance(item, list):
                done.append(self._expand(item, depth + 1))
            elif item in _DEFINERS:
                self._define(item, stream)
            elif item in _REFUSED:
                raise FormulaError(f"{item} is not supported", r"define a macro with \newcommand")
            elif macro := self._known.get(item):
                stream.skip_spaces()
                stream.put_back(self._substitute(macro.body, self._arguments(macro, stream)))
                self._spend()
            else:
                done.append(item)
        return done

    def _arguments(self, macro: _Macro, stream: Stream) -> list[list[Item]]:
        if macro.default is None:
            return [stream.argument() for _ in range(macro.parameters)]
        given = stream.enclosed("[", "]")
        return [
            macro.default if given is None else given,
            *(stream.argument() for _ in range(macro.parameters - 1)),
        ]

    def _substitute(self, body: list[Item], arguments: list[list[Item]]) -> list[Item]:
        """An argument is copied, so that each use of it counts."""
        stream, done = Stream(body), list[Item]()
        while stream:
            self._spend()
            item, number = stream.take(), stream.peek()
            if item == "#" and number in [str(each + 1) for each in range(len(arguments))]:
                done += self._substitute(arguments[int(str(stream.take())) - 1], [])
            else:
                done.append(self._substitute(item, arguments) if isinstance(item, list) else item)
        return done

    def _spend(self) -> None:
        self._spare -= 1
        if self._spare < 0:
            raise self._too_long()

    def _too_long(self) -> FormulaError:
        cause = f"its macros expand too far: the limit is {FORMULA_TOKENS:,} tokens"
        return FormulaError(cause, "look for a macro that uses itself")

    def _define(self, definer: str, stream: Stream) -> None:
        star = stream.take_star()
        named = [item for item in stream.argument() if item != " "]
        if len(named) != 1 or not is_command(named[0]):
            raise FormulaError(f"{definer} needs a command's name", rf"write {definer}{{\name}}{{…}}")
        name = str(named[0])
        stream.skip_spaces()
        if definer == r"\DeclareMathOperator":
            macro = _Macro([r"\operatorname", *star, stream.argument()])
        elif definer == r"\let":
            stream.skip("=")
            meaning = stream.argument()
            macro = self._known.get(write_tex(meaning).strip(), _Macro(meaning))
        elif definer in _COMMAND_DEFINERS:
            count, default = write_tex(stream.enclosed("[", "]") or ["0"]).strip(), stream.enclosed("[", "]")
            if count not in [*"0123456789"]:
                raise FormulaError(f"{name} cannot have {count} arguments")
            macro = _Macro(stream.argument(), int(count), default)
        else:
            macro = _Macro(*_body_and_count(name, stream))
        if definer != r"\providecommand" or name not in self._known:
            self._known[name] = macro


def _body_and_count(name: str, stream: Stream) -> tuple[list[Item], int]:
    count = 0
    while not isinstance(item := stream.take(), list):
        count += 1
        if (item, stream.take()) != ("#", str(count)):
            raise FormulaError(f"the parameters of {name} are not #1, #2 and so on")
    return item, count
