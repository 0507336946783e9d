"""The way to the engine, whose module is slow to import and is loaded at the first question."""

from typing import Any

from hanoi_site.forking import no_fork


def ask(task: str, *values: object) -> Any:
    with no_fork:
        from hanoi_site import engine

    return engine.ask(task, *values)
