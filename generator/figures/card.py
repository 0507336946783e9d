"""The picture for a shared link to a disk count. It has no words, so one serves every language."""

import io

from generator.figures.board import FLOOR, PEG_HEIGHT, WIDTH, disk_colour, disk_size

_SIZE = 1200, 630
_FINER = 2  # it is drawn larger and then reduced, for smooth edges
_ZOOM, _LEFT, _TOP = 1.6, 120, 140  # of the board
_PAPER, _INK, _WOOD = "#faf6ee", "#241f1a", "#c2ad8e"


def draw_card(disks: int) -> bytes:
    from coloraide import Color  # slow to import, and the preview needs neither
    from PIL import Image, ImageDraw, ImageFont

    image = Image.new("RGB", (_SIZE[0] * _FINER, _SIZE[1] * _FINER), _PAPER)
    draw = ImageDraw.Draw(image)

    def draw_bar(centre: float, bottom: float, width: float, height: float, colour: str) -> None:
        corners = ((centre - width / 2, bottom - height), (centre + width / 2, bottom))
        box = [((_LEFT + x * _ZOOM) * _FINER, (_TOP + y * _ZOOM) * _FINER) for x, y in corners]
        draw.rounded_rectangle(box, min(width, height, 30) * 0.4 * _ZOOM * _FINER, colour)

    draw_bar(WIDTH / 2, FLOOR + 10, WIDTH, 10, _WOOD)
    for peg in range(3):
        draw_bar(WIDTH / 3 * (peg + 0.5), FLOOR + 5, 8, PEG_HEIGHT + 5, _WOOD)
    for disk in range(1, disks + 1):
        width, height = disk_size(disk, disks, 3)
        colour = Color(disk_colour(disk, disks)).convert("srgb").to_string(hex=True)
        draw_bar(WIDTH / 6, FLOOR - height * (disks - disk + 0.03), width, height * 0.94, colour)

    size = (110 if disks < 20 else 68) * _FINER
    pieces = [("2", size, 0), (f"{disks}", size * 0.6, size * 0.4), (f" - 1 = {2**disks - 1}", size, 0)]
    fonts = [ImageFont.load_default(height) for _, height, _ in pieces]
    widths = [font.getlength(text) for font, (text, _, _) in zip(fonts, pieces, strict=True)]
    x = (image.width - sum(widths)) / 2
    for (text, _, rise), font, width in zip(pieces, fonts, widths, strict=True):
        draw.text((x, 145 * _FINER - rise), text, _INK, font, "ls")
        x += width
    file = io.BytesIO()
    image.reduce(_FINER).save(file, "PNG", compress_level=3)
    return file.getvalue()
