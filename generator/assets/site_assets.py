"""All the scripts, styles and icons of a site."""

import base64
import hashlib
from collections.abc import Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from markupsafe import Markup

from generator.assets.code import Code
from generator.assets.publisher import Publisher
from generator.assets.scripts import PageScripts, Scripts
from generator.assets.styles import Styles
from generator.assets.widgets import WidgetFiles
from generator.frozen import Frozen
from generator.problems import Problem
from generator.sources import paths
from generator.sources.accent import accent_styles

WidgetSet = tuple[WidgetFiles, ...]  # those of one page


class Inline(NamedTuple):
    """Code that stands in a page, and the hash by which its policy admits it."""

    text: Markup
    hash: str


class PageAssets(NamedTuple):
    styles: tuple[str, ...]
    scripts: PageScripts


@dataclass(frozen=True, eq=False)
class Assets(Frozen):
    files: Mapping[str, bytes]  # by path in the output
    for_widgets: Mapping[WidgetSet, PageAssets]
    icon: str
    refresh: Inline
    floor: Inline
    moved_script: Inline
    # That page answers at every depth, so it carries all that it needs.
    not_found_style: Inline
    not_found_script: Inline
    problems: tuple[Problem, ...]


def _inline(text: str) -> Inline:
    return Inline(Markup(text), "sha256-" + base64.b64encode(hashlib.sha256(text.encode()).digest()).decode())


@lru_cache(maxsize=1)  # most saves in the preview change none of these
def build_assets(
    code: Code,
    widget_sets: frozenset[WidgetSet],
    static: frozenset[str],
    accent: str,
    is_portable: bool = False,
) -> Assets:
    """`static` holds the paths of the static files, which a stylesheet may name."""
    publisher = Publisher()
    styles = Styles(code, static, publisher)
    scripts = Scripts(code, publisher, styles, is_portable)
    colours = accent_styles(accent)
    site_styles = styles.publish([paths.SITE_STYLES, paths.MARKUP_STYLES], colours)

    def publish_for_page(widgets: WidgetSet) -> PageAssets:
        sheets = [each.styles for each in widgets if each.styles in code.sheets]
        return PageAssets(
            (*site_styles, *(styles.publish(sheets) if sheets else ())),
            scripts.publish_for_page(
                {each.name: each.script for each in widgets if each.script in code.modules}
            ),
        )

    def inline_script(path: str) -> Inline:
        """Its names would otherwise be global."""
        return _inline(f"(()=>{{{scripts.inline(path)}\n}})()")

    return Assets(
        for_widgets={widgets: publish_for_page(widgets) for widgets in widget_sets},
        icon=publisher.publish(paths.ICON, code.text[paths.ICON]),
        refresh=inline_script(paths.REFRESH_SCRIPT),
        floor=inline_script(paths.FLOOR_SCRIPT),
        moved_script=inline_script(paths.MOVED_SCRIPT),
        not_found_style=_inline(styles.inline(paths.NOT_FOUND_STYLES) + colours),
        not_found_script=_inline(scripts.inline(paths.NOT_FOUND_SCRIPT)),
        files=publisher.files,
        problems=tuple(publisher.problems),
    )
