"""Whether a film or a sound recording says where it was made. MediaInfo knows the formats."""

import io
from pathlib import Path
from xml.etree.ElementTree import ParseError

from generator.assets.metadata import Data, Secret, judge_field
from generator.assets.redrawing import PhotoError

# The tracks in which action cameras, drones and 360° cameras log their way.
_ROUTE_TRACKS = {"gpmd", "camm", "djmd"}
# 3GPP's box, with its version and flags. FFmpeg writes a position into it, and MediaInfo passes over it.
_PLACE_BOX = b"loci\0\0\0\0"


def tells_position(data: Data, source: bytes | Path) -> bool:
    """`source` is where `data` comes from."""
    if data[4:8] == b"ftyp" and data.find(_PLACE_BOX) >= 0:
        return True
    from pymediainfo import MediaInfo  # slow to load, and few sites have films

    if not MediaInfo.can_parse():
        raise PhotoError(
            "this file may say where it was made, and the library that can tell is missing",
            "install your system's package of MediaInfo (libmediainfo)",
        )
    # As a stream, it cannot lead MediaInfo on to other files or addresses, as a playlist would.
    with source.open("rb") if isinstance(source, Path) else io.BytesIO(source) as stream:
        try:
            tracks = MediaInfo.parse(stream, parse_speed=0, encoding_errors="replace").tracks
        except (ParseError, OSError, ValueError, RuntimeError):
            raise PhotoError(
                "this file is damaged, and may say where it was made", "export it again"
            ) from None
    return any(
        track.codec_id in _ROUTE_TRACKS or Secret.POSITION in map(judge_field, track.to_data())
        for track in tracks
    )
