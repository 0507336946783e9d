"""Builds the Tower of Hanoi site."""

__version__ = "1.3.0"
