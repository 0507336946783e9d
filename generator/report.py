"""Prints problems for the person at the terminal, and for GitHub Actions."""

import os
import sys
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from generator.problems import Problem

_IN_MESSAGE = {"%": "%25", "\r": "%0D", "\n": "%0A"}
_IN_PROPERTY = {**_IN_MESSAGE, ":": "%3A", ",": "%2C"}


def print_problems(problems: Iterable[Problem], source: Path) -> None:
    """Paths are given from the current folder, so that an editor can open them."""
    for problem in problems:
        print(_make_relative(problem, source, Path.cwd()), file=sys.stderr, flush=True)
        if os.environ.get("GITHUB_ACTIONS") == "true":
            print(
                _annotation(
                    _make_relative(problem, source, Path(os.environ.get("GITHUB_WORKSPACE") or Path.cwd()))
                )
            )


def _make_relative(problem: Problem, source: Path, seen_from: Path) -> Problem:
    path = source / problem.path
    return replace(
        problem, path=(path.relative_to(seen_from) if path.is_relative_to(seen_from) else path).as_posix()
    )


def _annotation(problem: Problem) -> str:
    path = problem.path.translate(str.maketrans(_IN_PROPERTY))
    message = f"{problem.cause}\nfix: {problem.fix}".translate(str.maketrans(_IN_MESSAGE))
    return f"::{'warning' if problem.warning else 'error'} file={path},line={problem.line or 1}::{message}"


def summarise_stop(problems: Sequence[Problem], is_strict: bool) -> str:
    """A warning stops a command only under --strict."""
    warnings = sum(problem.warning for problem in problems)
    errors = len(problems) - warnings
    if not warnings:
        return f"Stopped by {format_count(errors, 'problem')}."
    if not errors:
        return f"Stopped by {format_count(warnings, 'warning')}."
    if is_strict:
        return f"Stopped by {format_count(errors, 'problem')} and {format_count(warnings, 'warning')}."
    return f"Stopped by {format_count(errors, 'problem')}. The {format_count(warnings, 'warning')} can wait."


def format_count(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
