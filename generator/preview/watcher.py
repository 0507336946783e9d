"""Keeps the previewed site in step with the sources."""

import threading
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace

from generator.build import Options, carry_out, conclude, plan_site
from generator.preview.changes import scan_sources, watch_sources
from generator.problems import Problem, Stopped
from generator.render.rendered import Rendered

_QUIET_SECONDS = 0.5


class _Superseded(Exception):
    """The sources changed, or the preview stopped, while the site was being checked."""


class Watcher:
    """A save makes a new plan at once, and pages render as the browser asks for them.

    The rest of the build's steps run once things are quiet, so that they delay no page.
    """

    def __init__(self, options: Options, report: Callable[[list[Problem]], None]) -> None:
        self.options, self.report = options, report
        self.changed = threading.Condition()  # also guards rendering, which is not thread-safe
        self.version = time.time_ns()
        self._stamps = scan_sources(options.source)[0]
        self._saved = threading.Event()
        self.plan = plan_site(options)
        self.errors = self._errors_among(self.plan.problems)

    def render(self, path: str) -> Rendered:
        """With the errors of the whole site as its problems, beside its own."""
        with self.changed:
            file = self.plan.render(path)
            return file._replace(problems=tuple(self._errors_among((*self.errors, *file.problems))))

    def report_errors(self, problems: Iterable[Problem]) -> None:
        """Those of a photo, which is read only when a page asks for it."""
        if errors := self._errors_among(problems):
            self.report(errors)

    def watch(self, stop: threading.Event) -> None:
        arguments = self.options.source, self._stamps, self._saved.set, stop
        watching, is_checked = threading.Thread(target=watch_sources, args=arguments), False
        watching.start()
        try:
            while not stop.is_set():
                # On Windows, Ctrl+C is noticed only between two waits.
                if self._saved.wait(_QUIET_SECONDS):
                    self._saved.clear()
                    is_checked = not self._plan_again()
                elif not is_checked:
                    is_checked = self._check(stop)
        finally:
            stop.set()
            watching.join()

    def _errors_among(self, problems: Iterable[Problem]) -> list[Problem]:
        return self.plan.site.sources.locate(problem for problem in problems if not problem.warning)

    def _plan_again(self) -> bool:
        """Without a new plan the last one stays, to show why there is none."""
        with self.changed:
            try:
                self.plan = plan_site(replace(self.options, bundled=self.plan.site.sources.base))
            except Stopped as stopped:
                self._announce(self._errors_among(stopped.problems))
                self.report(stopped.problems)
                return False
            self._announce(self._errors_among(self.plan.problems))
            return True

    def _announce(self, errors: list[Problem]) -> None:
        with self.changed:
            self.errors = errors
            self.version += 1
            self.changed.notify_all()

    def _check(self, stop: threading.Event) -> bool:
        try:
            _, problems = conclude(
                self.plan, self._between_requests(carry_out(self.plan, photos=False), stop)
            )
        except _Superseded:
            return False
        if (errors := self._errors_among(problems)) != self.errors:
            self._announce(errors)
        self.report(problems)
        return True

    def _between_requests(
        self, results: Iterator[Rendered | Problem], stop: threading.Event
    ) -> Iterator[Rendered | Problem]:
        while not (self._saved.is_set() or stop.is_set()):
            with self.changed:
                result = next(results, None)
            if result is None:
                return
            yield result
            time.sleep(0)  # a waiting request takes the lock
        raise _Superseded
