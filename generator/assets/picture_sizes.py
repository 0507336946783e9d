"""How large a picture is, and smaller copies of a photo."""

import re
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple
from xml.etree.ElementTree import ParseError, iterparse

from generator.assets.photos import stamp_of, without_private_data
from generator.assets.picture_parts import split_picture
from generator.assets.redrawing import SIDEWAYS, DamagedError, open_picture, redraw

_PIXELS_IN = {"": 1, "px": 1, "in": 96, "cm": 96 / 2.54, "mm": 96 / 25.4, "pt": 96 / 72, "pc": 16}
_LENGTH = re.compile(rf"\s*(\d{{1,6}}(?:\.\d+)?)({'|'.join(_PIXELS_IN)})\s*")  # such as 12.5cm
# A lossless photo takes several bits a pixel. Fewer mean a screenshot or a diagram, which resizing blurs.
_LEAST_BITS_OF_A_PHOTO = 2


class Size(NamedTuple):
    width: float
    height: float
    can_shrink: bool = False  # a still photo
    is_sure: bool = True  # if not, the browser works it out, unless the author gives a side


def _read_length(text: str) -> float:
    """In pixels, or 0 if that depends on the page."""
    found = _LENGTH.fullmatch(text)
    return float(found[1]) * _PIXELS_IN[found[2]] if found else 0


def _measure_svg(file: Path) -> Size | None:
    try:
        with file.open("rb") as stream:
            root = next(iterparse(stream, ["start"]))[1]
    except (ParseError, ValueError, LookupError):  # browsers know more encodings than expat
        return None
    given = [root.get(name, "") for name in ("width", "height")]
    width, height = map(_read_length, given)
    box = [_read_length(each) for each in root.get("viewBox", "").replace(",", " ").split()[2:]]
    if min(width, height) >= 1:
        return Size(width, height)
    if len(box) != 2 or not all(box):
        return None
    if width >= 1 and not given[1]:
        return Size(width, width * box[1] / box[0])
    if height >= 1 and not given[0]:
        return Size(height * box[0] / box[1], height)
    return None if any(given) else Size(box[0], box[1], is_sure=False)


def measure(file: Path) -> Size | None:
    """As it is shown, the right way up. None if that is left to the browser. Raises PhotoError."""
    with suppress(OSError, DamagedError):
        return _measure(file, stamp_of(file))
    return None


@lru_cache(maxsize=4096)
def _measure(file: Path, _when: object) -> Size | None:
    if file.suffix.lower() == ".svg":  # a browser, too, knows a drawing only by its name
        return _measure_svg(file)
    parts = split_picture(file.read_bytes())
    with open_picture(parts.bare if parts else file) as image:
        if not parts:
            return Size(*image.size)
        width, height = image.size[::-1] if parts.orientation in SIDEWAYS else image.size
        is_flat = parts.is_lossless and len(parts.bare) * 8 < width * height * _LEAST_BITS_OF_A_PHOTO
        is_photo = image.mode not in ("P", "1") and not is_flat and not parts.is_animated
        is_sure = parts.kind != "WEBP" or parts.orientation == 1  # browsers differ on turning a WebP
        return Size(width, height, is_photo and parts.is_plain, is_sure)


def shrink(file: Path, width: int) -> bytes:
    """With no private data. It keeps its size if fewer pixels would take more bytes. Raises PhotoError."""
    return _shrink(file, stamp_of(file), width)


@lru_cache(maxsize=256)  # the preview is asked for it again after every save
def _shrink(file: Path, _when: object, width: int) -> bytes:
    data = file.read_bytes()
    if (parts := split_picture(data)) and len(smaller := redraw(parts, width)) < len(data):
        return smaller
    return without_private_data(data)
