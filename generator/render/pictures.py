"""The pictures that pages show, and the sizes in which each is published."""

import posixpath
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from generator.assets.picture_sizes import Size, measure
from generator.assets.redrawing import PhotoError
from generator.render.page_links import files_named
from generator.sources.folder import STATIC
from generator.sources.site import Sources

# The text is about 700 pixels wide, and a sharp screen has two to each.
_WIDTHS = (480, 960, 1440)


class Picture(NamedTuple):
    path: str  # of its source
    file: Path
    size: Size
    copies: dict[int, str]  # the address for each width, if it is wider than any page needs


def find_shown_pictures(sources: Sources) -> dict[str, Picture]:
    """By address. The largest copy takes the original's place, unless a page also links to that."""
    files, pictures = sources.files, {}
    if not (files.attachments or files.static):
        return {}
    named = {each for page in sources.pages for each in files_named(sources, page)}
    for address in sorted(address for address, is_shown in named if is_shown):
        path = STATIC + address[1:] if STATIC + address[1:] in files.static else f"content{address}"
        file = files.static.get(path) or files.attachments[path]
        with suppress(PhotoError):  # reported for the file itself
            if size := measure(file):
                stem, suffix = posixpath.splitext(address)
                is_wide = size.can_shrink and size.width > _WIDTHS[-1]
                copies = {width: f"{stem}.{width}w{suffix}" for width in _WIDTHS if is_wide}
                if copies and (address, False) not in named:
                    copies[_WIDTHS[-1]] = address
                pictures[address] = Picture(path, file, size, copies)
    return pictures
