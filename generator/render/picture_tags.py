"""Gives each picture of a page its size, so that nothing jumps, and its smaller copies."""

import re
from html import unescape

from generator.render.addresses import relative
from generator.render.linker import Linker
from generator.render.pictures import Picture

# As generator/markup/prose_reader.py writes it.
_TAG = re.compile(
    r'(<img alt="[^"]*"(?: title="[^"]*")?) src="([^"]*)"(?: width="([\d%]+)")?(?: height="([\d%]+)")? ?/?>'
)
_FIRST_SCREEN = 1500  # characters of HTML
_TEXT_WIDTH = 704


def _sides(picture: Picture, width: str, height: str) -> tuple[str, str]:
    """What the author left open follows from the picture's shape."""
    shape = picture.size.width / picture.size.height
    if "%" in width + height or (width and height) or not (picture.size.is_sure or width or height):
        return width, height
    wanted = (
        int(width)
        if width
        else int(height) * shape
        if height
        else max(picture.copies, default=picture.size.width)
    )
    return str(round(wanted)), height or str(max(round(wanted / shape), 1))


def size_pictures(html: str, linker: Linker) -> str:
    first = html.find("<img")

    def add_size(tag: re.Match[str]) -> str:
        opening, source, width, height = tag.groups("")
        more = ' loading="lazy"' if tag.start() > first or first > _FIRST_SCREEN else ""
        if picture := linker.site.pictures.get(linker.targets.get(unescape(source), "")):
            width, height = _sides(picture, width, height)
            if copies := {
                each: relative(linker.address, address) for each, address in picture.copies.items()
            }:
                shown = min(int(width), _TEXT_WIDTH) if width.isdigit() else _TEXT_WIDTH
                source, listed = (
                    copies[max(copies)],
                    ", ".join(f"{href} {each}w" for each, href in copies.items()),
                )
                more += f' srcset="{listed}" sizes="(max-width: {shown}px) 100vw, {shown}px"'
        sides = "".join(f' {name}="{size}"' for name, size in (("width", width), ("height", height)) if size)
        return f'{opening} src="{source}"{sides}{more}>'

    return _TAG.sub(add_size, html) if first >= 0 else html
