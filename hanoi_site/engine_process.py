"""The child process of engine.py. It answers each line of JSON with one, and ends when its input does."""

import json
import os
import signal
import sys
import threading
from collections.abc import Callable
from functools import cache
from pathlib import Path
from queue import SimpleQueue
from typing import cast

_ENTRY = "hanoi_site/engine.js"
# This V8 has no Intl, which the messages want only for grouping digits.
_PRELUDE = r"""globalThis.Intl = { NumberFormat: class {
    format = (number) => `${number}`.replace(/\B(?=(\d{3})+$)/g, ",");
} };"""


def _join_script() -> str:
    from generator.assets.code import read_modules
    from generator.assets.join import Joiner, load
    from generator.sources.folder import bundled_source

    def read(path: str) -> str:
        return ((Path(__file__).parents[1] if path == _ENTRY else bundled_source()) / path).read_text("utf-8")

    return _PRELUDE + Joiner(read_modules(_ENTRY, read), str).join([_ENTRY], f"{load(_ENTRY)}.answer")


@cache
def _start_v8() -> tuple[object, Callable[[str], str]]:
    """The context, which closes if it is not kept, and the function that answers."""
    from py_mini_racer import MiniRacer

    context = MiniRacer()
    return context, cast(Callable[[str], str], context.eval(_join_script()))


def _read_questions(questions: SimpleQueue[bytes]) -> None:
    """On its own thread, it sees the parent go even during a search."""
    for line in sys.stdin.buffer:
        questions.put(line)
    os._exit(0)


def serve() -> None:
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # on Windows, its end is what wakes the waiting parent
    questions: SimpleQueue[bytes] = SimpleQueue()
    threading.Thread(target=_read_questions, args=(questions,), daemon=True).start()
    # Whatever else is printed, as by V8, must not pass for an answer.
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    while question := questions.get():
        try:
            _, answer = _start_v8()
            reply = f'{{"answer": {answer(question.decode())}}}'
        except Exception as error:  # the parent raises it
            reply = json.dumps({"error": f"{type(error).__name__}: {error}"[:500]})
        answers.write(reply.encode() + b"\n")
        answers.flush()
