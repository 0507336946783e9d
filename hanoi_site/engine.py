"""Asks the site's own checker and search, which run in a child process. Each calling process has its own.

V8 survives neither a fork nor every limit on memory, so the caller never loads it.
"""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from hanoi_site.errors import EngineError
from hanoi_site.forking import no_fork

_CHUNK = 2**16
_PACKAGES = str(Path(__file__).resolve().parents[1])
# This copy of the library comes first, and the caller's folders last, so that its queue.py hides nothing.
_START = """import sys
sys.path[:] = sys.argv[1], *sys.path, *sys.argv[2:]
from hanoi_site.engine_process import serve
serve()"""


class _Engine:
    def __init__(self) -> None:
        self._child: subprocess.Popen[bytes] | None = None
        self._turn = threading.Lock()

    def _start(self) -> "subprocess.Popen[bytes]":
        if find_spec("py_mini_racer") is None:
            needs = "checking moves, and searching on four pegs or more, need the mini-racer package"
            raise ImportError(f"{needs}: pip install mini-racer", name="py_mini_racer")
        try:
            with no_fork:  # it would keep pipes that it does not know of, and hold them open
                self._child = subprocess.Popen(
                    [sys.executable, "-P", "-c", _START, _PACKAGES, *map(os.path.abspath, sys.path)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    bufsize=0,  # a buffer has a lock, which a fork could inherit while it is held
                    start_new_session=True,  # Ctrl+C is for the caller
                )
                return self._child
        except (OSError, TypeError) as error:
            raise EngineError(f"the engine's process could not start: {error}") from None

    def _let_go(self) -> None:
        child, self._child = self._child, None
        if child and child.stdin and child.stdout:
            child.stdin.close()
            child.stdout.close()
            child.poll()

    def stop(self) -> None:
        if self._child:
            self._child.kill()
            self._child.wait()
        self._let_go()

    def resume_fork(self) -> None:
        """The child process stays the parent's."""
        self._let_go()
        self._turn = threading.Lock()

    def exchange(self, question: bytes) -> bytes:
        with self._turn:
            if self._child and self._child.poll() is not None:
                self._let_go()
            child = self._child or self._start()
            try:
                return _exchange_lines(child, question)
            except BaseException:
                # It may be deep in a search, and its late answer must not pass for the next one.
                self.stop()
                raise


def _exchange_lines(child: "subprocess.Popen[bytes]", question: bytes) -> bytes:
    assert child.stdin and child.stdout
    unsent, chunks = memoryview(question + b"\n"), []
    with suppress(OSError):  # it has stopped, as reading will show
        while unsent:
            unsent = unsent[child.stdin.write(unsent) :]
    while chunk := child.stdout.read(_CHUNK):
        chunks.append(chunk)
        if chunk.endswith(b"\n"):
            return b"".join(chunks)
    status = child.wait()
    how = f"by signal {-status}" if status < 0 else f"with status {status}"
    raise EngineError(
        f"the engine's process was stopped {how}. It may have run out of memory, or have met a limit on "
        "address space (ulimit -v), of which V8 reserves far more than it uses."
    )


_engine = _Engine()
atexit.register(_engine.stop)
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_engine.resume_fork)


def ask(task: str, *values: object) -> Any:
    """Calls a function of engine.js. Values reach it as a line of JSON, never as code."""
    reply = json.loads(_engine.exchange(json.dumps([task, *values], default=vars).encode()))
    if "error" in reply:
        raise EngineError(f"the engine failed: {reply['error']}")
    return reply["answer"]
