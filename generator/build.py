"""The whole pipeline: load, translate, render, check, write."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import partial
from pathlib import Path

from generator.i18n.checks import check_locale, check_written
from generator.i18n.loading import load_locales
from generator.i18n.messages import all_messages
from generator.links import Survey, faults_in_pages, survey_pages
from generator.output import refuse_unsafe_output, write_output
from generator.problems import Place, Problem, Stopped
from generator.render.parallel import run_jobs
from generator.render.precompile import precompiling
from generator.render.site import Site
from generator.site_files import Content, SiteFiles
from generator.sources.folder import Files
from generator.sources.site import load_sources


@dataclass(frozen=True)
class Options:
    source: Path
    base_url: str | None = None  # None leaves it to site.toml
    locales: list[str] = field(default_factory=list)  # empty means all
    strict: bool = False
    workers: int = 1
    is_check: bool = False
    files: Files | None = None  # stands in for those of the source folder


@dataclass(frozen=True)
class Build:
    site: Site
    files: SiteFiles
    warnings: list[Problem]


@dataclass(frozen=True)
class _Work:
    """What one job gives back."""

    problems: list[Problem]
    files: dict[str, Content] = field(default_factory=dict)
    link_places: dict[tuple[str, str], Place] = field(default_factory=dict)
    surveys: dict[str, Survey] = field(default_factory=dict)


def _load(options: Options) -> tuple[Site, list[Callable[[], list[Problem]]]]:
    """The site, and the checks of its catalogs."""
    problems: list[Problem] = []
    sources = load_sources(options.source, problems, options.files)
    messages = all_messages(sources, problems)
    problems += check_written(sources, messages)
    locales = load_locales(sources, options.locales, problems)
    base_url = sources.settings.base_url if options.base_url is None else options.base_url
    return Site(sources, messages, locales, base_url, problems), [
        partial(check_locale, each, messages) for each in locales
    ]


def load_site(options: Options) -> Site:
    """Reads and checks the sources. Nothing is rendered yet; problems gather in `Site.problems`."""
    site, checks = _load(options)
    site.problems.extend(problem for check in checks for problem in check())
    return site


def _batches(site: Site) -> list[list[str]]:
    """A page goes to one worker in all its languages, so only that worker compiles its templates."""
    prefixes = {locale.prefix[1:] for locale in site.locales}
    batches = defaultdict(list)
    for path in site.files:
        folders = path.split("/")[:-1]
        batches[tuple(folders[1:] if folders and folders[0] in prefixes else folders)].append(path)
    return list(batches.values())


def _render(site: Site, paths: list[str]) -> _Work:
    known, published = len(site.problems), {*site.assets.files}
    site.build.link_places.clear()
    files = {path: site.files[path]() for path in paths}
    assets = {path: data for path, data in site.assets.files.items() if path not in published}
    return _Work(
        site.problems[known:], assets | files, dict(site.build.link_places), survey_pages(site, files)
    )


def build_site(options: Options) -> Build:
    """Every file of the site, known to be good. Raises Stopped with all the problems otherwise."""
    with precompiling(options.workers):
        site, checks = _load(options)
    jobs: list[Callable[[], _Work]] = [partial(_render, site, paths) for paths in _batches(site)]
    # In the middle, these small jobs go to whichever worker is done first.
    jobs[len(jobs) // 2 : len(jobs) // 2] = [partial(lambda check: _Work(check()), each) for each in checks]
    whole = _Work([*site.problems], {**site.assets.files})
    for work in run_jobs(jobs, options.workers):
        whole.problems.extend(work.problems)
        whole.files.update(work.files)
        whole.link_places.update(work.link_places)
        whole.surveys.update(work.surveys)
    site.build.link_places.update(whole.link_places)
    files = dict(sorted(whole.files.items()))
    problems = site.sources.placed([*whole.problems, *faults_in_pages(site, files, whole.surveys)])
    if options.is_check:
        problems = [replace(each, warning=False) if each.fails_check else each for each in problems]
    if any(options.strict or not problem.warning for problem in problems):
        raise Stopped(*problems)
    return Build(site, SiteFiles(files), problems)


def publish(options: Options, out: Path) -> Build:
    refuse_unsafe_output(out, options.source)
    build = build_site(options)
    write_output(out, build.files.contents)
    return build
