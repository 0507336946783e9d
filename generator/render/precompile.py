"""Compiles our templates on a spare core, while the sources load on the other."""

import marshal
import os
import signal
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from typing import IO

from generator.render.parallel import is_worth_forking
from generator.render.templates import COMPILED, environment
from generator.sources.folder import CODE_FOLDERS, Files, bundled_source, decode


@contextmanager
def precompiling(workers: int) -> Iterator[None]:
    """Nothing is waited for: what is not ready when the block ends is compiled when it is needed."""
    if not is_worth_forking(workers):
        yield
        return
    with tempfile.TemporaryFile() as results:
        helper = get_context("fork").Process(target=_compile_into, args=(results,))
        helper.start()
        try:
            yield
        finally:
            helper.kill()
            helper.join()
        results.seek(0)
        with suppress(EOFError, ValueError):  # the last one may be cut short
            while True:
                path, text, code = marshal.load(results)
                COMPILED[path, text] = code


def _compile_into(results: IO[bytes]) -> None:
    """What every worker would need comes first."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is the parent's to report
    jinja, root = environment(Files({}, {})), bundled_source()
    for folder in sorted(CODE_FOLDERS, key="widgets".__eq__):
        for file in sorted((root / folder).rglob("*.html")):
            with suppress(Exception):  # the build reports it, if it uses this template
                path, text = file.relative_to(root).as_posix(), decode(file.read_bytes())
                os.write(results.fileno(), marshal.dumps((path, text, jinja.compile(text, path, path))))
