"""Parts a picture from what it says about itself, without decoding a pixel.

Pillow cannot do that: it writes a picture only by encoding it anew.
"""

import re
import struct
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from generator.assets.metadata import (
    Secret,
    judge_exif,
    judge_field,
    judge_xmp,
    read_orientation,
    write_orientation,
)

_EXIF, _XMP = b"Exif\0\0", b"http://ns.adobe.com/xap/1.0/\0"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\x01\xd0-\xd8\xff]")
_JPEG_DRAWING = (b"JFIF\0", b"ICC_PROFILE\0", b"Adobe")
_JPEG_NOTES = (b"JFXX\0", b"Ducky", b"MPF\0", b"Photoshop ", b"urn:iso:")
_IPTC_PLACE = re.compile(rb"8BIM\x04\x04.*\x1c\x02[\x1b\x5a\x5c\x5f]\x00[^\x00]", re.S)
_PNG = b"\x89PNG\r\n\x1a\n"
_PNG_COLOURS = (b"gAMA", b"cHRM", b"sRGB", b"iCCP", b"cICP", b"mDCV", b"cLLI")
_PNG_DRAWING = (b"IHDR", b"PLTE", b"IDAT", b"IEND", b"tRNS", b"sBIT", b"pHYs", b"acTL", b"fcTL", b"fdAT")
_WEBP_DRAWING = (b"VP8X", b"VP8 ", b"VP8L", b"ALPH", b"ICCP", b"ANIM", b"ANMF")
_LONGEST_NOTE = 2**26


@dataclass
class Parts:
    kind: str  # as Pillow names it
    bare: bytes = b""  # the same picture, with only what it takes to draw it
    secret: Secret = Secret.NONE
    orientation: int = 1
    is_whole: bool = False
    is_animated: bool = False
    is_lossless: bool = False
    is_plain: bool = True  # Pillow can write it again in the same depth and colours
    colours: bytes = b""  # a PNG's chunks about them

    def note(self, secret: Secret) -> None:
        self.secret = max(self.secret, secret)

    def keep_orientation(self, exif: bytes) -> bytes:
        """Notes what the Exif holds, and returns the little of it that stays."""
        exif = exif.removeprefix(_EXIF)
        self.note(judge_exif(exif) if exif[:2] in (b"II", b"MM") else Secret.CAMERA)
        if self.orientation != 1 or (orientation := read_orientation(exif)) == 1:
            return b""
        self.orientation = orientation
        return write_orientation(orientation)


def kind_of(head: bytes) -> str | None:
    """Of the pictures that can be parted, by a file's first 64 bytes."""
    if head.startswith(b"\xff\xd8\xff"):
        return "JPEG"
    if head.startswith(_PNG):
        return "PNG"
    if head[:4] + head[8:12] == b"RIFFWEBP":
        return "WEBP"
    if head[4:8] == b"ftyp" and re.search(b"avi[fs]", head[8 : int.from_bytes(head[:4])]):
        return "AVIF"
    return None


def split_picture(data: bytes) -> Parts | None:
    if not (kind := kind_of(data[:64])):
        return None
    parts = Parts(kind)
    split = {"JPEG": _split_jpeg, "PNG": _split_png, "WEBP": _split_webp, "AVIF": _split_avif}[kind]
    with suppress(struct.error, IndexError, KeyError):  # it breaks off, and so is not whole
        split(data, parts)
    return parts


def _split_jpeg(data: bytes, parts: Parts) -> None:
    kept, at = [data[:2]], 2
    while found := _JPEG_MARKER.search(data, at):
        kept.append(data[at : found.start()])  # the pixels lie between segments
        marker, at = found[0][1], found.end()
        if marker == 0xD9:
            parts.is_whole = True
            # What follows is a further picture, or else a maker's own data, such as a film.
            if (rest := data[at:].strip(b"\0\r\n\xff")) and not rest.startswith(b"\xd8"):
                parts.note(Secret.CAMERA)
            kept.append(found[0])
            break
        at += int.from_bytes(data[at : at + 2])
        body = data[found.end() + 2 : at]
        if marker == 0xFE:  # a comment
            continue
        if not 0xE0 <= marker <= 0xEF or body.startswith(_JPEG_DRAWING):
            kept.append(data[found.start() : at])
        elif body.startswith(_EXIF):
            if exif := parts.keep_orientation(body):
                kept.append(b"\xff\xe1" + (len(exif) + 8).to_bytes(2) + _EXIF + exif)
        elif body.startswith(_XMP):
            parts.note(judge_xmp(body.removeprefix(_XMP)))
        elif _IPTC_PLACE.search(body):
            parts.note(Secret.POSITION)
        elif not body.startswith(_JPEG_NOTES):
            parts.note(Secret.CAMERA)
    parts.bare = b"".join(kept)


def _split_png(data: bytes, parts: Parts) -> None:
    kept, at = [_PNG], len(_PNG)
    parts.is_lossless, parts.is_plain = True, data[24] <= 8
    while at + 12 <= len(data) and not parts.is_whole:
        length, name = struct.unpack_from(">I4s", data, at)
        chunk, at = data[at : at + length + 12], at + length + 12
        if name in _PNG_DRAWING + _PNG_COLOURS:
            kept.append(chunk)
        if name in _PNG_COLOURS:
            parts.colours += chunk
        elif name == b"eXIf" and (exif := parts.keep_orientation(chunk[8:-4])):
            kept.append(len(exif).to_bytes(4) + name + exif + zlib.crc32(name + exif).to_bytes(4))
        elif name in (b"tEXt", b"zTXt", b"iTXt"):
            parts.note(_judge_png_text(name, chunk[8:-4]))
        parts.is_animated |= name == b"acTL"
        parts.is_whole = name == b"IEND"
    parts.bare = b"".join(kept)


def _judge_png_text(name: bytes, body: bytes) -> Secret:
    key, _, text = body.partition(b"\0")
    if key != b"XML:com.adobe.xmp" and not key.startswith(b"Raw profile type"):
        return judge_field(key.decode("latin-1"))
    is_packed = name == b"zTXt" or (name == b"iTXt" and text[:1] == b"\1")
    if name != b"tEXt":
        text = text[1:] if name == b"zTXt" else text[2:].split(b"\0", 2)[-1]
    try:
        text = zlib.decompressobj().decompress(text, _LONGEST_NOTE) if is_packed else text
        if key.startswith(b"Raw"):  # ImageMagick and GIMP write a name, a length and then hexadecimal digits
            text = bytes.fromhex(text.split(None, 2)[-1].decode())
    except (zlib.error, ValueError, IndexError):
        return Secret.CAMERA
    if key.endswith(b"xmp"):
        return judge_xmp(text)
    if key.endswith((b"exif", b"APP1")):
        return judge_exif(text.removeprefix(_EXIF))
    return Secret.NONE if key.endswith((b"icc", b"icm")) else Secret.CAMERA


def _split_webp(data: bytes, parts: Parts) -> None:
    kept, at, end = bytearray(b"WEBP"), 12, 8 + int.from_bytes(data[4:8], "little")
    while at + 8 <= min(end, len(data)):
        name, length = struct.unpack_from("<4sI", data, at)
        body = data[at + 8 : at + 8 + length]
        if name in _WEBP_DRAWING:
            kept += data[at : at + 8 + length + length % 2]
        elif name == b"EXIF" and (exif := parts.keep_orientation(body)):
            kept += name + struct.pack("<I", len(exif)) + exif
        elif name == b"XMP ":
            parts.note(judge_xmp(body))
        parts.is_animated |= name == b"ANIM"
        parts.is_lossless |= name == b"VP8L"
        at += 8 + length + length % 2
    if kept[4:8] == b"VP8X":  # its flags announce XMP (4) and Exif (8)
        kept[12] &= ~12 if parts.orientation == 1 else ~4
    parts.bare, parts.is_whole = b"RIFF" + struct.pack("<I", len(kept)) + kept, end <= len(data)


def _list_boxes(data: bytes) -> Iterator[tuple[bytes, bytes]]:
    at = 0
    while at + 8 <= len(data):
        length, name = struct.unpack_from(">I4s", data, at)
        end = at + length if length >= 8 else len(data)  # only the last has no length, or a very great one
        yield name, data[at + 8 : end]
        at = end


def _locate_items(table: bytes) -> dict[int, slice]:
    """Reads an iloc box (ISO 14496-12, 8.11.3), and gives the items that lie in the file in one piece."""
    version, at, places = table[0], 6, {}
    offset_size, length_size = divmod(table[4], 16)
    base_size, index_size = divmod(table[5], 16)

    def take(size: int) -> int:
        nonlocal at
        at += size
        if at > len(table):
            raise IndexError
        return int.from_bytes(table[at - size : at])

    for _ in range(take(4 if version == 2 else 2)):
        item, method = take(4 if version == 2 else 2), take(2 if version else 0)
        _, base, count = take(2), take(base_size), take(2)
        for _ in range(count):
            take(index_size if version else 0)
            start, length = base + take(offset_size), take(length_size)
            if count == 1 and not method:
                places[item] = slice(start, start + length)
    return places


def _split_avif(data: bytes, parts: Parts) -> None:
    """Its parts are found by their offsets, so the notes are blanked where they lie."""
    boxes = dict(_list_boxes(data))
    parts.is_animated = b"moov" in boxes
    meta = dict(_list_boxes(boxes[b"meta"][4:]))
    places, bare, turns = _locate_items(meta[b"iloc"]), bytearray(data), 0
    for _, entry in _list_boxes(meta[b"iinf"][8 if meta[b"iinf"][0] else 6 :]):
        item, kind = struct.unpack_from(">H2x4s" if entry[0] == 2 else ">I2x4s", entry, 4)
        if kind == b"Exif":
            body = data[places[item]]
            parts.note(judge_exif(body, 4 + int.from_bytes(body[:4])))
            bare[places[item]] = b"\0\0\0\0MM\0*\0\0\0\x08".ljust(len(body), b"\0")[: len(body)]
        elif kind == b"mime":
            parts.note(judge_xmp(body := data[places[item]]))
            bare[places[item]] = b" " * len(body)
        parts.is_plain &= kind != b"tmap"  # a gain map
    for name, body in _list_boxes(dict(_list_boxes(meta[b"iprp"]))[b"ipco"]):
        if name == b"irot":
            turns = body[0] % 4
        elif name == b"av1C":
            parts.is_plain &= not body[2] & 0x40  # more than eight bits
        elif name == b"colr" and body.startswith(b"nclx"):
            primaries, curve, matrix = struct.unpack_from(">3H", body, 4)
            # sRGB or unstated. Without a matrix it is lossless, which Pillow cannot write.
            parts.is_plain &= primaries in (1, 2) and curve in (2, 13) and matrix != 0
        parts.is_plain &= name not in (b"imir", b"clap")
    parts.orientation, parts.bare = (1, 8, 3, 6)[turns], bytes(bare)
    parts.is_whole = all(place.stop <= len(data) for place in places.values())
