"""Pictures and tables that the build draws. Templates see the names listed here."""

from generator.figures.board import disk_colour, disks_on
from generator.figures.growth import growth_chart
from generator.figures.map import map_line, map_shapes, map_spot
from generator.figures.pictures import picture_shapes, tower_pictures
from generator.figures.piles import piles_svg
from generator.figures.rows import tower_lines, tower_rows
from generator.puzzle.piles import Family, write_piles

__all__ = [
    "Family",
    "disk_colour",
    "disks_on",
    "growth_chart",
    "map_line",
    "map_shapes",
    "map_spot",
    "picture_shapes",
    "piles_svg",
    "tower_lines",
    "tower_pictures",
    "tower_rows",
    "write_piles",
]
