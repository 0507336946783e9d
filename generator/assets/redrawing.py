"""All that Pillow does to an author's picture: opening it, and encoding it anew."""

import io
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any

from generator.assets.picture_parts import Parts

if TYPE_CHECKING:
    from PIL.Image import Image

MOST_PIXELS = 120_000_000  # some phones take 108 million
LONGEST_SIDE = 30_000
SIDEWAYS = (5, 6, 7, 8)  # of Exif's orientations
_PNG_HEADER = 33  # bytes
_BITS, _RAW_TAGS = 258, {330, 50706}  # of TIFF; a raw file has folders under its preview, or DNG's version
_FORMATS = ("JPEG", "PNG", "WEBP", "AVIF", "GIF", "BMP", "ICO", "TIFF")


class PhotoError(ValueError):
    def __init__(self, cause: str, fix: str = "export it as JPEG or PNG") -> None:
        super().__init__(cause)
        self.fix = fix


class DamagedError(PhotoError):
    def __init__(self, reason: object) -> None:
        super().__init__(f"this picture is damaged: {reason}")


@contextmanager
def open_picture(source: bytes | Path) -> Iterator["Image"]:
    """Only its header is read so far. Whatever fails while it is open raises PhotoError."""
    from PIL import Image, UnidentifiedImageError  # slow to import, and most pages have no pictures

    limits = f"{MOST_PIXELS // 10**6} million pixels and {LONGEST_SIDE:,} a side"
    absurd = PhotoError(f"this picture is too large: the limits are {limits}", "export it at a smaller size")
    try:
        with (
            warnings.catch_warnings(action="ignore"),
            Image.open(source if isinstance(source, Path) else io.BytesIO(source), formats=_FORMATS) as image,
        ):
            if image.width * image.height > MOST_PIXELS or max(image.size) > LONGEST_SIDE:
                raise absurd
            yield image
    except PhotoError:
        raise
    except Image.DecompressionBombError:
        raise absurd from None
    except UnidentifiedImageError:
        raise DamagedError("its header cannot be read") from None
    except Exception as error:  # each of Pillow's decoders fails in its own way
        raise DamagedError(error) from None


def redraw(parts: Parts, width: int = 0, quality: int = 82) -> bytes:
    """A plain still picture the right way up, in its own format and colours, and at `width` if given."""
    from PIL import ImageOps, JpegImagePlugin
    from PIL.Image import Resampling

    with open_picture(parts.bare) as original:
        options: dict[str, Any] = {"quality": quality, "optimize": True}
        if parts.kind == "PNG":
            options = {}
        else:
            options["icc_profile"] = original.info.get("icc_profile")
        if parts.kind == "WEBP" and parts.is_lossless:
            options |= {"lossless": True, "exact": True}
        if width:
            original.draft(None, (width, width))  # a JPEG decodes much faster at a fraction of its size
        elif isinstance(original, JpegImagePlugin.JpegImageFile):
            del options["quality"]
            options |= {
                "qtables": original.quantization,
                "subsampling": JpegImagePlugin.get_sampling(original),
            }
        image = ImageOps.exif_transpose(original)
        if width:
            if "transparency" in image.info:  # one colour stands for it, and resizing blends colours
                image = image.convert("LA" if image.mode == "L" else "RGBA")
            height = max(round(image.height * width / image.width), 1)
            image = image.resize((width, height), Resampling.LANCZOS)
        image.info = {key: value for key, value in image.info.items() if key == "transparency"}
        image.save(written := io.BytesIO(), parts.kind, **options)
    data = written.getvalue()
    return data[:_PNG_HEADER] + parts.colours + data[_PNG_HEADER:]


def redraw_tiff(data: bytes) -> bytes | None:
    """Without its tags. None unless it is one page that Pillow writes back exactly, as a raw file is not."""
    from PIL import ImageOps

    try:
        with open_picture(data) as original:
            tags, packing = original.getexif(), original.info["compression"]
            if (
                getattr(original, "n_frames", 1) > 1
                or tags.keys() & _RAW_TAGS
                or tags.get(_BITS, 1) not in (1, 8, (8, 8), (8, 8, 8), (8, 8, 8, 8))
                or "jpeg" in packing
            ):
                return None
            image = ImageOps.exif_transpose(original)
            image.info, profile = {}, original.info.get("icc_profile")
            image.save(written := io.BytesIO(), "TIFF", compression="tiff_adobe_deflate", icc_profile=profile)
            return written.getvalue()
    except DamagedError:
        return None
