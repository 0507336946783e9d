"""Looks through a file of any kind for the position or camera data of a picture inside it.

Raw files, PDFs and most other containers keep Exif and XMP as a JPEG does, so we need no list of kinds.
"""

import binascii
import io
import re
import zlib
from collections.abc import Iterator
from contextlib import suppress

from generator.assets.metadata import Data, Secret, judge_exif, judge_xmp
from generator.assets.picture_parts import split_picture

# Makers of raw files put letters of their own in place of TIFF's 42.
TIFF_LIKE = re.compile(rb"II[*URS][\0OS]|MM[\0O][*R]")
_BASE64 = re.compile(rb"(?:[A-Za-z0-9+/=\s]++|&#\w+;|%\w\w|\\[nr])*+")
_ESCAPE = re.compile(rb"&#\w+;|\\[nr]")
_XMP_END = b"</x:xmpmeta>"
_LONGEST_PART = 2**26  # as much of a packed file as is read
_DEEPEST = 3


def _find_all(data: Data, sign: bytes) -> Iterator[int]:
    at = -1
    while (at := data.find(sign, at + 1)) >= 0:
        yield at


def _unpack(data: Data) -> Iterator[bytes]:
    """What a file holds in another form: data: addresses, and the members of a document or an archive."""
    for at in _find_all(data, b";base64,"):
        from urllib.parse import unquote_to_bytes

        if found := _BASE64.match(data, at + len(b";base64,")):
            with suppress(binascii.Error):
                yield binascii.a2b_base64(unquote_to_bytes(_ESCAPE.sub(b"", found[0])) + b"==")
    if data[:2] in (b"\xff\xfe", b"\xfe\xff"):
        yield data[:_LONGEST_PART].decode("utf-16", "replace").encode()
    elif data[:2] == b"\x1f\x8b":
        with suppress(zlib.error):
            yield zlib.decompressobj(wbits=31).decompress(data[:_LONGEST_PART], _LONGEST_PART)
    elif data[:4] == b"PK\3\4":
        from zipfile import ZipFile

        # A damaged or locked archive fails in many ways, and is the reader's to open.
        with suppress(Exception), ZipFile(io.BytesIO(data)) as archive:
            for member in archive.infolist():
                with suppress(Exception), archive.open(member) as stream:
                    yield stream.read(_LONGEST_PART)


def judge_embedded(data: Data, depth: int = 0) -> Secret:
    starts = [*_find_all(data, b"II*\0"), *_find_all(data, b"MM\0*")]
    if TIFF_LIKE.match(data):
        starts.append(0)
    secrets = [judge_exif(data, start) for start in starts]
    for start in _find_all(data, b"<x:xmpmeta"):
        if (end := data.find(_XMP_END, start, start + _LONGEST_PART)) < 0:
            break
        secrets.append(judge_xmp(data[start : end + len(_XMP_END)]))
    if depth < _DEEPEST:
        for inner in _unpack(data):
            parts = split_picture(inner)
            secrets += [parts.secret if parts else Secret.NONE, judge_embedded(inner, depth + 1)]
    return max(secrets, default=Secret.NONE)
