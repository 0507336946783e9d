"""Solves Tower of Hanoi puzzles and marks answers, exactly as the site does.

>>> solve(Puzzle.tower(2)).move(1)
Move(disk=1, source='A', target='B')
"""

from generator.puzzle.tower import Move
from hanoi_site.errors import EngineError
from hanoi_site.game import Game
from hanoi_site.puzzle import Puzzle
from hanoi_site.solution import Solution, solve
from hanoi_site.verdict import Verdict, grade, verify

__all__ = ["EngineError", "Game", "Move", "Puzzle", "Solution", "Verdict", "grade", "solve", "verify"]
