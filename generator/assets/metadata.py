"""Whether Exif, XMP or a named field holds a position or camera data."""

import re
import struct
from contextlib import suppress
from enum import IntEnum
from mmap import mmap
from xml.etree.ElementTree import ParseError, fromstring

Data = bytes | mmap


class Secret(IntEnum):
    """The greater is the more private."""

    NONE = 0
    CAMERA = 1  # also what a camera wrote and we cannot read
    POSITION = 2


_ORIENTATION, _EXIF_FOLDER, _GPS_FOLDER = 0x0112, 0x8769, 0x8825
_CAMERA_TAGS = {0x010F, 0x0110, 0xC614, 0xC62F}  # maker, model, and DNG's model and serial number
_PLACE_TAGS = {2, 4, 20, 22, 28}  # the latitude and longitude of camera and subject, and the area's name
# What editors and screenshots write among a camera's settings: versions, dates, a comment, colours and sides.
_EDITORS_TAGS = {0x9000, 0x9003, 0x9004, 0x9010, 0x9101, 0x9286, 0xA000, 0xA001, 0xA002, 0xA003, 0xA005}
_MOST_TAGS = 1000
# Such as GPSLatitude, Recorded_Location or comapplequicktimelocationISO6709, but not ByteAllocation.
_PLACE_NAME = re.compile(r"latitude|longitude|coordinates|(?<!al)(?<!re)location|^(city|xyz)$", re.I)
_CAMERA_NAME = re.compile(r"^(make|model|makernote|lens.*|.*serialnumber|exposuretime|fnumber)$", re.I)


def _read_folder(data: Data, start: int, pointer: int) -> dict[int, int]:
    """Each tag with the place of its entry. `pointer` is the place of the folder's offset.

    No value is decoded, so one mistyped tag cannot hide the others, as it does from Pillow.
    """
    order, entries = _byte_order(data, start), {}
    with suppress(struct.error):
        at = start + struct.unpack_from(order + "I", data, pointer)[0]
        (count,) = struct.unpack_from(order + "H", data, at)
        for entry in range(at + 2, at + 2 + 12 * min(count, _MOST_TAGS), 12):
            tag, kind, _ = struct.unpack_from(order + "HHQ", data, entry)
            if 0 < kind < 19:  # any other is a chance likeness, as in the pixels of a long film
                entries[tag] = entry
    return entries


def _byte_order(data: Data, start: int) -> str:
    return "<" if data[start : start + 2] == b"II" else ">"


def judge_exif(data: Data, start: int = 0) -> Secret:
    """`start` is the place of the TIFF header, with which Exif and most raw files begin."""
    main = _read_folder(data, start, start + 4)

    def list_tags(folder: int) -> set[int]:
        return set(_read_folder(data, start, main[folder] + 8) if folder in main else ())

    if list_tags(_GPS_FOLDER) & _PLACE_TAGS:
        return Secret.POSITION
    if main.keys() & _CAMERA_TAGS or list_tags(_EXIF_FOLDER) - _EDITORS_TAGS:
        return Secret.CAMERA
    return Secret.NONE


def read_orientation(exif: bytes) -> int:
    if entry := _read_folder(exif, 0, 4).get(_ORIENTATION):
        order = _byte_order(exif, 0)
        (kind,) = struct.unpack_from(order + "H", exif, entry + 2)
        (value,) = struct.unpack_from(order + ("I" if kind == 4 else "H"), exif, entry + 8)
        return int(value) if 1 <= value <= 8 else 1
    return 1


def write_orientation(orientation: int) -> bytes:
    """Exif that says nothing else."""
    return b"MM\0*" + struct.pack(">IHHHIHHI", 8, 1, _ORIENTATION, 3, 1, orientation, 0, 0)


def judge_field(name: str) -> Secret:
    name = re.split("[:}]", name)[-1]  # without its namespace
    if _PLACE_NAME.search(name):
        return Secret.POSITION
    return Secret.CAMERA if _CAMERA_NAME.search(name) else Secret.NONE


def judge_xmp(packet: bytes) -> Secret:
    try:
        elements = list(fromstring(packet.strip(b"\0 \r\n")).iter())
    except (ParseError, ValueError, LookupError):
        return Secret.POSITION if b"GPSL" in packet else Secret.CAMERA
    names = [each.tag for each in elements if len(each) or each.attrib or (each.text or "").strip()]
    names += [name for each in elements for name, value in each.items() if value]
    return max(map(judge_field, names), default=Secret.NONE)
