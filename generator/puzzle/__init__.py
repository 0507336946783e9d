"""The mathematics that the build needs. Templates and `{name = …}` placeholders see these names."""

from generator.puzzle.arguments import read_puzzle
from generator.puzzle.exercises import finishing_exercises
from generator.puzzle.frame_stewart import best_split, length_parking_all_but_two, length_parking_half
from generator.puzzle.legend import UNIVERSE_YEARS, whole_years
from generator.puzzle.map import all_positions, map_route
from generator.puzzle.packing import pack
from generator.puzzle.rules import allowed_moves, rule_kinds
from generator.puzzle.three_pegs import path_length, path_position
from generator.puzzle.tower import PEGS, Move, tower_length, tower_move, tower_moves, tower_position

__all__ = [
    "PEGS",
    "UNIVERSE_YEARS",
    "Move",
    "all_positions",
    "allowed_moves",
    "best_split",
    "finishing_exercises",
    "length_parking_all_but_two",
    "length_parking_half",
    "map_route",
    "pack",
    "path_length",
    "path_position",
    "read_puzzle",
    "rule_kinds",
    "tower_length",
    "tower_move",
    "tower_moves",
    "tower_position",
    "whole_years",
]
