"""All that a source folder holds, parsed: its sources, its code and the text of its pages."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from pathlib import Path

from generator.assets.checks import check_code, find_unimported
from generator.assets.code import Code, read_code
from generator.assets.widgets import WidgetFiles, defines_widget, find_widgets
from generator.frozen import Frozen
from generator.markup.document import Document, read_document
from generator.problems import Problem, Stopped, suggest
from generator.sources.copies import find_stale_copies, read_record
from generator.sources.files import Files
from generator.sources.pages import Page
from generator.sources.site import Sources, load_sources


@dataclass(frozen=True, eq=False)
class Project(Frozen):
    sources: Sources
    code: Code
    widgets: Mapping[str, WidgetFiles]
    documents: Mapping[str, Document]  # by path, for the published and the spare pages
    problems: tuple[Problem, ...] = ()

    def widgets_of(self, page: Page) -> tuple[WidgetFiles, ...]:
        names = dict.fromkeys(widget.name for widget in self.documents[page.path].widgets)
        return tuple(self.widgets[name] for name in names if name in self.widgets)


def read_project(source: Path, own: Files | None = None) -> Project:
    """`own` stands in for the files of the source folder. Raises Stopped if nothing can be built."""
    return parse_sources(load_sources(source, own))


def parse_sources(sources: Sources) -> Project:
    files, problems = sources.files, [*sources.problems]
    code = read_code(files)
    widgets = find_widgets(code, files.bundled, problems)
    in_use = [each for each in widgets.values() if defines_widget(code, each.template)]
    if sources.folder and files.bundled:
        _require_upgraded(sources.folder, files, code)
    documents = {page.path: read_document(page) for page in sources.pages + sources.spare_pages}
    project = Project(sources, code, widgets, documents)
    problems += (problem for document in documents.values() for problem in document.problems)
    problems += [
        *check_code(code, files, in_use),
        *_unknown_widgets(project, [each.name for each in in_use]),
    ]
    return replace(project, problems=tuple(problems))


def _require_upgraded(source: Path, files: Files, code: Code) -> None:
    """One line stands for all that could go wrong with a copy from another release."""
    if stale := find_stale_copies(read_record(source), files, find_unimported(code, files.bundled)):
        cause = "this may be a copy from another release: run `hanoi-site upgrade`"
        raise Stopped(Problem(min(stale), 0, cause, "it keeps all your edits; --dry-run shows its plan"))


def _unknown_widgets(project: Project, known: list[str]) -> Iterator[Problem]:
    for path, document in project.documents.items():
        for widget in document.widgets:
            if (name := widget.name) not in project.widgets:
                fix = suggest(name, known, f"create widgets/{name}/{name}.html")
                yield Problem(path, widget.line, f"unknown widget {name}", fix)
