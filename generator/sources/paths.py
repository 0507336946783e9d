"""Where the build finds the files that it starts from."""

from dataclasses import dataclass

NOT_FOUND = "templates/404.html"
NOT_FOUND_STYLES = "templates/styles/not-found.css"
SITE_STYLES = "templates/styles/site.css"
ICON = "templates/icon.svg"


@dataclass(frozen=True)
class Paths:
    layout: str = "templates/layouts/page.html"
    board_label: str = "client/components/board/label.txt"
    site_script: str = "client/runtime/site.js"
    mount_script: str = "client/runtime/mount.js"
    refresh_script: str = "client/runtime/refresh.js"
    floor_script: str = "client/runtime/browser-floor.js"
    not_found_script: str = "client/runtime/not-found.js"
    # A pattern for a widget's template, and its styles and script in terms of the pattern's groups.
    widget_template: str = r"(?P<folder>widgets/[^/]+)/(?P<name>[^/.]+)\.html"
    widget_styles: str = "{folder}/{name}.css"
    widget_script: str = "{folder}/{name}.js"
    short_keys: bool = True  # whether its scripts look messages up by a hash
