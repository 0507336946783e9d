"""The content security policy, and what it would block."""

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser

from generator.assets.css import read_sheet
from generator.problems import Problem
from generator.project import Project
from generator.sources.folder import STATIC
from generator.sources.setting_values import origin
from generator.sources.settings import Settings

_DIRECTIVES = {
    "img": "img-src",
    "script": "script-src",
    "link": "style-src",
    "iframe": "frame-src",
    **dict.fromkeys(("video", "audio", "source"), "media-src"),
}


def content_policy(settings: Settings, *script_hashes: str) -> str:
    allowed = " ".join(["'self'", *settings.origins])
    hashes = " ".join(f"'{each}'" for each in script_hashes)
    return (
        f"default-src {allowed}; script-src {allowed} {hashes}; img-src {allowed} data:;"
        " object-src 'none'; base-uri 'none'; form-action 'self'"
    )


def _refusal(url: str, allowed: list[str]) -> tuple[str, str] | None:
    """The cause and the fix, if this is an address elsewhere that is not allowed."""
    if not re.match(r"(?i)(https?:)?//", url):
        return None
    try:
        needed = origin(url if urlsplit(url).scheme else f"https:{url}")
    except ValueError:
        return f"browsers will block {url}", f"use an https address, or copy the file to {STATIC}"
    if any(fnmatchcase(needed, each) or each in ("*", "https:") for each in allowed):
        return None
    return (
        f"browsers will block {url}",
        f'add allow = ["{needed}"] to site.toml, or copy the file to {STATIC}',
    )


def find_blocked_in_page(tree: LexborHTMLParser) -> Iterator[tuple[str, str, str]]:
    """What to look for in the sources, the cause and the fix. It goes by the page's own policy."""
    meta = tree.css_first("meta[http-equiv=Content-Security-Policy]")
    if not meta:
        return
    rules = [rule.split() for rule in (meta.attributes["content"] or "").split(";")]
    policy = {rule[0]: rule[1:] for rule in rules if rule}
    for node in tree.css("[src], link[rel=stylesheet][href]"):
        if directive := _DIRECTIVES.get(node.tag or ""):
            url = node.attributes.get("src") or node.attributes.get("href") or ""
            if refusal := _refusal(url, policy.get(directive, policy.get("default-src", ["*"]))):
                yield url, *refusal
    if "'unsafe-inline'" not in policy.get("script-src", []):
        for node in tree.css("script:not([src], [type*=json], [data-failure], [data-too-old])"):
            yield (
                node.text().strip().partition("\n")[0],
                "browsers will block this inline script",
                "move it to a file, and list that in scripts in site.toml",
            )
    if "'unsafe-inline'" not in policy.get("style-src", []):
        for node in tree.css("style, [style]"):
            text = node.attributes.get("style") or node.text().strip().partition("\n")[0]
            yield (
                text,
                "browsers will block this inline style",
                "move it to a file, and list that in styles in site.toml",
            )


def find_blocked_in_files(project: Project) -> Iterator[Problem]:
    """Addresses elsewhere in stylesheets and in the imports of scripts."""
    settings, sheets = project.sources.settings, dict(project.code.sheets)
    for address in settings.styles:
        if file := project.sources.files.static.get(path := STATIC + address[1:]):
            sheets[path] = read_sheet(file.read_text("utf-8", "replace"))
    named = [
        (path, part.address, part.line)
        for path, sheet in sheets.items()
        for part in sheet.parts
        if not isinstance(part, str)
    ]
    for path, module in project.code.modules.items():
        named += [(path, each.specifier, each.line) for each in module.references]
    for path, url, line in named:
        if refusal := _refusal(url, settings.origins):
            yield Problem(path, line, *refusal, warning=True)
