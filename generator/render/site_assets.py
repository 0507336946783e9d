"""The scripts, styles and icon of a site. Those of a page are published when it is first rendered."""

import base64
import hashlib
from functools import cache, cached_property
from typing import Any
from urllib.parse import quote

from markupsafe import Markup

from generator.assets.publisher import Publisher
from generator.assets.scripts import Scripts
from generator.assets.styles import Styles
from generator.i18n.messages import file_messages
from generator.problems import Problem
from generator.sources.accent import accent_styles
from generator.sources.folder import STATIC, picture_type
from generator.sources.pages import Page
from generator.sources.paths import ICON, NOT_FOUND_STYLES, SITE_STYLES
from generator.sources.site import Sources

_LARGEST_INLINE_LOGO = 100_000  # bytes


def _inline_source(text: str) -> dict[str, str]:
    digest = base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()
    return {"text": Markup(text), "hash": f"sha256-{digest}"}


class SiteAssets:
    def __init__(self, sources: Sources, problems: list[Problem]) -> None:
        self.sources, files = sources, sources.files
        publisher = Publisher()
        self.files = publisher.files
        self._styles = Styles(files, publisher, problems)
        self._scripts = Scripts(files, publisher, self._styles, problems)
        self._for_widgets = cache(self._publish)
        self._site_styles = publisher.publish(SITE_STYLES, self._with_accent(SITE_STYLES))
        self.icon = publisher.publish(ICON, files.text.get(ICON, ""))
        self.logo = sources.settings.logo or self.icon
        # These two are classic scripts, whose names would otherwise be global.
        self.refresh, self.floor = (
            _inline_source(f"(()=>{{{self._scripts.inline(path)}\n}})()")
            for path in (files.paths.refresh_script, files.paths.floor_script)
        )

    def for_page(self, page: Page) -> dict[str, Any]:
        """Names for its layout."""
        return self._for_widgets(tuple(dict.fromkeys(widget.name for widget in page.widgets)))

    @cached_property
    def for_not_found(self) -> dict[str, Any]:
        """That page answers at every depth, so it carries all that it needs."""
        files = self.sources.files
        return {
            "icon": self.icon,
            "icon_source": files.text.get(ICON, ""),
            "logo": self._logo_data(),
            "style": _inline_source(self._with_accent(NOT_FOUND_STYLES)),
            "script": _inline_source(self._scripts.inline(files.paths.not_found_script)),
        }

    def _with_accent(self, path: str) -> str:
        return self._styles.text(path) + accent_styles(self.sources.settings.accent)

    def _publish(self, names: tuple[str, ...]) -> dict[str, Any]:
        files, known = self.sources.files, self.sources.widgets
        widgets = {name: known[name] for name in names if name in known}
        scripts = self._scripts.for_page(
            {name: w.script for name, w in widgets.items() if w.script in files.text}
        )
        styles = [widget.styles for widget in widgets.values() if widget.styles in files.text]
        return {
            "scripts": [scripts.address],
            "modules": scripts.preloads,
            "styles": [self._site_styles, self._styles.address(*styles)] if styles else [self._site_styles],
            "client_messages": file_messages(self.sources, scripts.entries),
        }

    def _logo_data(self) -> str:
        """The logo as a data: address, or our icon if the logo is too large to stand in a page."""
        file = self.sources.files.static.get(STATIC + self.logo[1:])
        if file and file.stat().st_size <= _LARGEST_INLINE_LOGO:
            return f"data:{picture_type(self.logo)};base64,{base64.b64encode(file.read_bytes()).decode()}"
        return "data:image/svg+xml," + quote(self.sources.files.text.get(ICON, ""))
