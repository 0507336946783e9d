"""The whole pipeline: load, translate, render, check, write."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from generator.i18n.checks import check_locale, check_written
from generator.i18n.loading import load_locales
from generator.i18n.messages import all_messages
from generator.links import faults_in_pages
from generator.output import refuse_unsafe_output, write_output
from generator.problems import Problem, Stopped
from generator.render.parallel import render_files
from generator.render.site import Site
from generator.site_files import SiteFiles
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


def load_site(options: Options) -> Site:
    """Reads and checks the sources. Nothing is rendered yet; problems gather in `Site.problems`."""
    problems: list[Problem] = []
    sources = load_sources(options.source, problems, options.files)
    messages = all_messages(sources, problems)
    problems += check_written(sources, messages)
    locales = load_locales(sources, options.locales, problems)
    for locale in locales:
        problems += check_locale(locale, messages)
    base_url = sources.settings.base_url if options.base_url is None else options.base_url
    return Site(sources, locales, base_url, problems)


def build_site(options: Options) -> Build:
    """Every file of the site, known to be good. Raises Stopped with all the problems otherwise."""
    site = load_site(options)
    files = render_files(site, options.workers)
    problems = site.sources.placed([*site.problems, *faults_in_pages(site, files)])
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
