"""Holds every link of the finished pages against the files and anchors of the site."""

from collections.abc import Iterator, Mapping

from generator.i18n.locales import Locale
from generator.problems import Problem, suggest
from generator.render.addresses import file_of
from generator.render.places import place_of
from generator.render.rendered import Link, Rendered
from generator.render.site import Site
from generator.sources.folder import STATIC
from generator.sources.pages import Page


def find_dead_links(site: Site, files: Mapping[str, Rendered]) -> Iterator[Problem]:
    for locale in site.locales:
        for address, page in site.pages[locale.tag].items():
            for link in files[file_of(locale.prefix + address)].links:
                target = files.get(file_of(link.target))
                if not target or (link.anchor and target.anchors and link.anchor not in target.anchors):
                    yield from _report(site, page, locale, link, target)


def _report(site: Site, page: Page, locale: Locale, link: Link, target: Rendered | None) -> Iterator[Problem]:
    sources, settings, anchor = site.sources, site.sources.settings, link.anchor
    # Report a dead link once, under its address without a language, not once for each language.
    shown = (
        link.target.removeprefix(locale.prefix)
        if link.target.startswith(f"{locale.prefix}/")
        else link.target
    )
    if link.target.startswith("/.."):
        cause, fix = f"the link {link.href} leaves the site's base path", 'write {{ link("/page/") }}'
    elif link.target in (settings.logo, *settings.styles, *settings.scripts):
        return  # checked with the settings
    elif not target:
        files = [*sources.files.attachments, *sources.files.static]
        known = [
            *site.pages[locale.tag],
            *("/" + each.removeprefix(STATIC).removeprefix("content/") for each in files),
        ]
        otherwise = f"add that {'page' if shown.endswith('/') else 'file'} or remove the link"
        cause, fix = f"dead link to {shown}", suggest(shown, known, otherwise)
    elif page.path in sources.files.inherited:
        return  # the owner has replaced the page that it leads to, and cannot mend ours
    else:
        cause = f"dead link to {shown}#{anchor}: that page has no such anchor"
        fix = suggest(
            f"#{anchor}", [f"#{each}" for each in target.anchors], f"end a heading with {{#{anchor}}}"
        )
    in_prose = f"#{anchor}" if anchor else f"({shown.rstrip('/')}"
    yield Problem(*place_of(sources, page, link.place, in_prose, [f'"{link.href}', f'"{shown}']), cause, fix)
