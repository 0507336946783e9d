"""Keeps the previewed site in step with the sources."""

import threading
import time
from collections.abc import Callable

from generator.build import Options, load_site
from generator.links import faults_in_pages, survey_pages
from generator.preview.changes import survey, watch_sources
from generator.problems import Problem, Stopped
from generator.site_files import Content

_SLICE_SECONDS = 0.025
_QUIET_SECONDS = 0.5


class Watcher:
    """A save reloads the sources at once, and pages render as the browser asks for them.

    The rest of the site is rendered and checked once things are quiet, so that it delays no page.
    """

    def __init__(self, options: Options, report: Callable[[list[Problem]], None]) -> None:
        self.options, self.report = options, report
        self.changed = threading.Condition()  # also guards rendering, which is not thread-safe
        self.version = time.time_ns()
        self._stamps = survey(options.source)[0]
        self.site = load_site(options)
        self._start_over()

    @property
    def errors(self) -> list[Problem]:
        return self.site.sources.placed(problem for problem in self.site.problems if not problem.warning)

    def file(self, path: str) -> Content | None:
        with self.changed:
            if path in self.site.files and path not in self._rendered:
                self._rendered[path] = self.site.files[path]()
            if (
                path.startswith("assets/")
                and path not in self._rendered
                and path not in self.site.assets.files
            ):
                # A page from before the last save may ask for a file that no page since has needed.
                for page in self.site.sources.pages:
                    self.site.assets.for_page(page)
            return self._rendered.get(path, self.site.assets.files.get(path))

    def watch(self, stop: threading.Event) -> None:
        saved = threading.Event()
        arguments = self.options.source, self._stamps, saved.set, stop
        watching = threading.Thread(target=watch_sources, args=arguments)
        watching.start()
        try:
            while not stop.is_set():
                # On Windows, Ctrl+C is noticed only between two waits.
                if saved.wait(min(max(self._check_at - time.monotonic(), _SLICE_SECONDS), _QUIET_SECONDS)):
                    saved.clear()
                    self._load()
                elif time.monotonic() > self._check_at:
                    self._check_a_little()
        finally:
            stop.set()
            watching.join()

    def _load(self) -> None:
        with self.changed:
            try:
                self.site = load_site(self.options)
            except Stopped as stopped:  # the last site stays, to show why there is no new one
                self.site.problems[:] = stopped.problems
            self._start_over()

    def _start_over(self) -> None:
        with self.changed:
            self._rendered: dict[str, Content] = {}
            self._check_at = time.monotonic() + _QUIET_SECONDS
            self._errors_at_load = self.errors
            self._announce()

    def _announce(self) -> None:
        self.version += 1
        self.changed.notify_all()

    def _check_a_little(self) -> None:
        until = time.monotonic() + _SLICE_SECONDS
        for path in self.site.files:
            self.file(path)
            if time.monotonic() > until:
                return
        with self.changed:
            files = {**self.site.assets.files, **self._rendered}
            self.site.problems.extend(
                list(faults_in_pages(self.site, files, survey_pages(self.site, self._rendered)))
            )
            self._check_at = float("inf")
            if self.errors != self._errors_at_load:
                self._announce()
        self.report(self.site.sources.placed(self.site.problems))
