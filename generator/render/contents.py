"""Every file of the site, each with the function that renders it."""

from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path, PurePosixPath

from generator.assets.photos import clean_file
from generator.assets.picture_sizes import measure, shrink
from generator.assets.redrawing import PhotoError
from generator.figures.card import draw_card
from generator.problems import Problem
from generator.render.addresses import file_of
from generator.render.page_links import linked_attachments
from generator.render.rendered import Rendered
from generator.render.renderer import Renderer
from generator.sources.folder import STATIC, picture_type
from generator.sources.pages import Kind, Page

Render = Callable[[str], Rendered]  # it is given the path that it is listed under


def list_files(renderer: Renderer, problems: list[Problem]) -> dict[str, Render]:
    site = renderer.site
    ready = {".nojekyll": b"", **renderer.assets.files}
    files: dict[str, Render] = {path: partial(Rendered, content=data) for path, data in ready.items()}
    if not site.is_portable:  # a host looks for these only at its root
        files |= {"404.html": renderer.render_not_found, "robots.txt": renderer.render_robots}
    if site.base_url:
        files["sitemap.xml"] = renderer.render_sitemap
    for locale in site.locales:
        for page in site.pages[locale.tag].values():
            address = locale.prefix + page.address
            if file_of(address) in files:
                cause = f"{address} is both a page and part of a language"
                problems.append(Problem(page.path, 1, cause, "rename the page"))
            files[file_of(address)] = partial(renderer.render_page, page=page, locale=locale)
            if page.kind is Kind.SOLUTION:
                download = partial(renderer.render_download, page=page, locale=locale)
                files |= {file_of(address + name): download for name in ("moves.txt", "moves.csv")}
            if name := site.card_of(page):
                files[name[1:]] = partial(_render_card, page.disks or 0)
    folders = _folders(files)
    static, attachments = site.sources.files.static, site.sources.files.attachments
    attached = {path: attachments[path] for path in linked_attachments(site.sources, problems)}
    for path, file in {**attached, **static}.items():
        name = path.removeprefix(STATIC if path in static else "content/")
        inside_a_file = any(folder.as_posix() in files for folder in PurePosixPath(name).parents)
        if name in folders or inside_a_file or (name.endswith("index.html") and name in files):
            problems.append(Problem(path, 0, "this would replace a page", "remove one of the two"))
        else:
            files[name] = partial(_copy_file, path, file)
    for address, picture in site.pictures.items():
        for width, copy in picture.copies.items():
            if copy != address and copy[1:] in files:
                problems.append(
                    Problem(picture.path, 0, f"its smaller copy would replace {copy}", "rename one of them")
                )
            files[copy[1:]] = partial(_copy_file, picture.path, picture.file, width=width)
    return files | _list_aliases(renderer, files, problems)


def _folders(names: Iterable[str]) -> set[str]:
    parents = {name.rpartition("/")[0] for name in names} - {""}
    return parents | _folders(parents) if parents else parents


def _list_aliases(renderer: Renderer, files: dict[str, Render], problems: list[Problem]) -> dict[str, Render]:
    aliases: dict[str, Render] = {}
    # Some disks take no notice of capitals.
    owners: dict[str, Page | None] = dict.fromkeys(map(str.casefold, files))
    folders = _folders(owners)
    for locale in renderer.site.locales:
        for page in renderer.site.pages[locale.tag].values():
            for address, line in page.aliases:
                name = file_of(locale.prefix + address)
                if address.casefold() == page.address:
                    continue
                is_in_a_file = any(
                    each.as_posix() in owners for each in PurePosixPath(name.casefold()).parents
                )
                if (
                    owners.setdefault(name.casefold(), page) is not page
                    or name.casefold() in folders
                    or is_in_a_file
                ):
                    cause = f"the alias {address} is the address of another page or file"
                    problems.append(Problem(page.path, line, cause, "remove it, or rename the other"))
                else:
                    aliases[name] = partial(renderer.render_moved, page=page, locale=locale)
    return aliases


def _render_card(disks: int, path: str) -> Rendered:
    return Rendered(path, draw_card(disks))


def _copy_file(source_path: str, file: Path, path: str, width: int = 0) -> Rendered:
    try:
        if picture_type(path):
            measure(file)  # refuses an absurd one before its pixels are read
        return Rendered(path, shrink(file, width) if width else clean_file(file))
    except PhotoError as error:
        return Rendered(path, b"", (Problem(source_path, 0, str(error), error.fix),))
    except OSError as error:
        problem = Problem(
            source_path, 0, f"this file cannot be read: {error.strerror}", "check its permissions"
        )
        return Rendered(path, b"", (problem,))
