"""The whole pipeline. `build`, `check` and `serve` all run these steps: plan, carry out, conclude."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path

from generator.assets.photos import is_photo
from generator.assets.site_assets import build_assets
from generator.frozen import Frozen
from generator.i18n.checks import Uses, check_locale, check_written
from generator.i18n.loading import check_page_languages, load_locales
from generator.i18n.locales import Locale
from generator.i18n.messages import all_messages
from generator.i18n.untranslated import check_untranslated
from generator.output import refuse_unsafe_output, refuse_unsafe_zip, write_output, write_zip
from generator.parallel import Job, run_jobs, run_side_by_side
from generator.problems import Problem, Stopped
from generator.project import parse_sources
from generator.render.contents import Render, list_files
from generator.render.link_check import find_dead_links
from generator.render.policy import find_blocked_in_files
from generator.render.rendered import Rendered
from generator.render.renderer import Renderer
from generator.render.site import Site
from generator.site_files import SiteFiles
from generator.sources.files import Files
from generator.sources.site import Sources, load_sources


@dataclass(frozen=True)
class Options:
    source: Path
    base_url: str | None = None  # None leaves it to site.toml
    locales: Sequence[str] = ()  # empty means all
    strict: bool = False
    workers: int = 1
    is_portable: bool = False
    drafts: bool = False  # for the preview alone
    translating: str = ""  # the language whose messages the preview can edit
    files: Files | None = None  # stands in for those of the source folder
    bundled: Files | None = None  # our own files, if they have been read already


@dataclass(frozen=True, eq=False)
class Plan(Frozen):
    """All is read and the assets are built. No page is rendered yet."""

    site: Site
    uses: Uses
    locales_to_check: tuple[Locale, ...]
    files: Mapping[str, Render]
    problems: tuple[Problem, ...]

    def render(self, path: str) -> Rendered:
        return self.files[path](path)


@dataclass(frozen=True)
class Build:
    site: Site
    files: SiteFiles
    warnings: list[Problem]


def plan_site(options: Options) -> Plan:
    sources = load_sources(options.source, options.files, options.drafts, options.bundled)
    project, loaded = run_side_by_side(
        partial(parse_sources, sources), partial(load_locales, sources, options.locales), options.workers
    )
    locales, problems = loaded
    problems += [*project.problems, *check_page_languages(project)]
    uses = all_messages(project, problems)
    locales = [replace(each, is_marked=True) if each.tag == options.translating else each for each in locales]
    widget_sets = frozenset(map(project.widgets_of, sources.pages))
    assets = build_assets(
        project.code,
        widget_sets,
        frozenset(sources.files.static),
        sources.settings.accent,
        options.is_portable,
    )
    base_url = sources.settings.base_url if options.base_url is None else options.base_url
    site = Site(project, tuple(locales), base_url, options.is_portable)
    files = list_files(Renderer(site, assets), problems)
    to_check = tuple(each for each in locales if _needs_check(each, sources))
    return Plan(site, uses, to_check, files, (*problems, *assets.problems))


def _needs_check(locale: Locale, sources: Sources) -> bool:
    """Our tests check the catalogs that we ship, so a site checks only those that differ from them."""
    data = sources.files.catalogs.get(locale.path)
    if data is None:
        return False
    return sources.files is sources.base or data != sources.base.catalogs.get(locale.path)


def carry_out(plan: Plan, workers: int = 1, photos: bool = True) -> Iterator[Rendered | Problem]:
    """Renders every file and checks every text. With one worker, it works only as it is read.

    Without `photos`, each of those is taken to be sound and left empty.
    """

    def render(path: str) -> Rendered:
        return plan.render(path) if photos or not is_photo(path) else Rendered(path, b"")

    checks: list[Job[Rendered | Problem]] = [
        partial(check_written, plan.site.project, plan.uses),
        partial(find_blocked_in_files, plan.site.project),
        *(partial(check_locale, locale, plan.uses) for locale in plan.locales_to_check),
        partial(check_untranslated, plan.site.project, plan.site.locales, plan.uses),
    ]
    pages: list[Job[Rendered | Problem]] = [partial(map, render, paths) for paths in _batches(plan)]
    # In the middle, the small jobs go to whichever worker is done first.
    return run_jobs([*pages[: len(pages) // 2], *checks, *pages[len(pages) // 2 :]], workers)


def _batches(plan: Plan) -> Iterable[list[str]]:
    """A page goes to one worker in all its languages, so only that worker compiles its templates."""
    prefixes = {locale.prefix[1:] for locale in plan.site.locales}
    batches = defaultdict(list)
    for path in plan.files:
        folders = path.split("/")[:-1]
        page = tuple(folders[1:] if folders and folders[0] in prefixes else folders)
        batches[(path,) if is_photo(path) else page].append(path)
    return batches.values()


def conclude(plan: Plan, results: Iterable[Rendered | Problem]) -> tuple[SiteFiles, list[Problem]]:
    """The files and all the problems, once the links between the pages are checked."""
    files, problems = {}, [*plan.problems]
    for result in results:
        if isinstance(result, Problem):
            problems.append(result)
        else:
            files[result.path] = result
            problems += result.problems
    problems += find_dead_links(plan.site, files)
    contents = {path: files[path].content for path in sorted(files)}
    return SiteFiles(contents), plan.site.sources.locate(problems)


def build_site(options: Options) -> Build:
    """Every file of the site, known to be good. Raises Stopped with all the problems otherwise."""
    plan = plan_site(options)
    files, problems = conclude(plan, carry_out(plan, options.workers))
    if any(options.strict or not problem.warning for problem in problems):
        raise Stopped(*problems)
    return Build(plan.site, files, problems)


def publish(options: Options, out: Path) -> Build:
    """A zip is for handing out, so it is always portable."""
    is_zip = out.suffix.lower() == ".zip" and not out.is_dir()
    (refuse_unsafe_zip if is_zip else refuse_unsafe_output)(out, options.source)
    build = build_site(replace(options, is_portable=options.is_portable or is_zip))
    (write_zip if is_zip else write_output)(out, build.files.contents)
    return build
