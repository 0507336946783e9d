"""No file goes out with its position. A still photo is cleaned; any other file stays whole, or is refused."""

import re
from functools import lru_cache
from mmap import ACCESS_READ, mmap
from pathlib import Path

from generator.assets.embedded import TIFF_LIKE, judge_embedded
from generator.assets.films import tells_position
from generator.assets.metadata import Data, Secret
from generator.assets.picture_parts import Parts, kind_of, split_picture
from generator.assets.redrawing import DamagedError, PhotoError, redraw, redraw_tiff

_HEAD = 1024  # bytes
_QUALITIES = (92, 80, 70, 50, 25)
# HEIF and Canon's raw files have further places for a position, which we cannot read.
_CLOSED = re.compile(rb"....ftyp(he[iv]|m[is]f|crx)", re.S)
# GIFs, icons, fonts, PDFs and archives, for which MediaInfo need not be loaded.
_NO_FILM = (b"GIF8", b"\0\0\1\0", b"wOF", b"OTTO", b"\0\1\0\0", b"%PDF", b"PK\3\4", b"\x1f\x8b")
_WORDS = {Secret.POSITION: "where it was taken", Secret.CAMERA: "what camera took it"}


def is_photo(name: str) -> bool:
    """A guess at which files are slow to publish. What is done to a file follows from its content."""
    return name.lower().endswith((".jpg", ".jpeg", ".png", ".webp", ".avif", ".tif", ".tiff"))


def stamp_of(file: Path) -> tuple[int, int]:
    status = file.stat()
    return status.st_mtime_ns, status.st_size


def clean_file(file: Path) -> bytes | Path:
    """The file itself if it may go out as it is. Raises PhotoError."""
    with file.open("rb") as stream:
        head = stream.read(_HEAD)
    if kind_of(head) or TIFF_LIKE.match(head):
        data = file.read_bytes()
        cleaned = without_private_data(data)
        return file if cleaned is data else cleaned
    if head:
        _check_file(file, stamp_of(file))
    return file


@lru_cache(maxsize=4096)  # the preview checks the site after every save
def _check_file(file: Path, _when: object) -> None:
    # A film may be larger than the memory.
    with file.open("rb") as stream, mmap(stream.fileno(), 0, access=ACCESS_READ) as data:
        _check(data, file)


def without_private_data(data: bytes) -> bytes:
    """Raises PhotoError."""
    if parts := split_picture(data):
        secret = max(parts.secret, judge_embedded(data))
        return _clean_photo(parts, secret, len(data)) if secret else data
    if TIFF_LIKE.match(data) and (secret := judge_embedded(data)):
        if (cleaned := redraw_tiff(data)) and len(cleaned) <= len(data):
            return cleaned
        raise PhotoError(f"this picture says {_WORDS[secret]}, and that cannot be removed without harm")
    _check(data, data)
    return data


def _clean_photo(parts: Parts, secret: Secret, room: int) -> bytes:
    if parts.is_animated:
        raise PhotoError(
            f"this animation says {_WORDS[secret]}",
            "export it without metadata, or run: exiftool -all= --icc_profile:all FILE",
        )
    if not parts.is_whole or judge_embedded(parts.bare) == Secret.POSITION:
        raise DamagedError(f"it cannot be read to its end, and it says {_WORDS[secret]}")
    # Not every program heeds an orientation, so the pixels are turned where that does no harm.
    if parts.orientation != 1 and parts.is_plain:
        # Chromium ignores a WebP's, so that is worth a lower quality.
        is_lossy_webp = parts.kind == "WEBP" and not parts.is_lossless
        for quality in _QUALITIES if is_lossy_webp else _QUALITIES[:1]:
            if len(upright := redraw(parts, quality=quality)) <= room:
                return upright
    return parts.bare


def _check(data: Data, source: bytes | Path) -> None:
    """Of a file that we cannot rewrite."""
    head = data[:_HEAD]
    if _CLOSED.match(head):
        raise PhotoError("this kind of picture may hold where it was taken, and that cannot be removed")
    is_recording = b"\0" in head and not head.startswith(_NO_FILM)
    if is_recording and tells_position(data, source):
        raise PhotoError(
            "this recording says where it was made",
            "export it without its location, or run: ffmpeg -i FILE -map_metadata -1 -c copy NEW-FILE",
        )
    if judge_embedded(data) == Secret.POSITION:
        raise PhotoError(
            "this file, or a photo inside it, says where it was taken",
            "export the photo as JPEG or PNG and publish that, or put it in again without its location",
        )
