"""The versions of the libraries that the running copy uses, as a constraints file for pip."""

import tomllib
from collections.abc import Iterable, Iterator
from importlib.metadata import PackageNotFoundError, distribution

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

from generator import __version__
from generator.owner.requirement import NAME
from generator.sources.folder import bundled_source

WORKFLOW_PYTHON = "3.13"  # as in files/pages.yml
_WORKFLOW = {
    "os_name": "posix",
    "sys_platform": "linux",
    "platform_system": "Linux",
    "platform_machine": "x86_64",
    "python_version": WORKFLOW_PYTHON,
    "python_full_version": f"{WORKFLOW_PYTHON}.0",
}
_HEADER = f"""\
# The libraries that {NAME} {__version__} ran with. A later release of one cannot break this site.
# `{NAME} upgrade` writes this file anew, so put lines of your own in requirements.txt.
"""


def libraries_in_use() -> dict[str, Version]:
    """Those that the workflow will need too, and that are installed here."""
    found: dict[str, Version] = {}
    wanted = [*_for_workflow(_own_requirements(), ())]
    for requirement in wanted:
        try:
            library = distribution(requirement.name)
        except PackageNotFoundError:
            continue
        name, version = canonicalize_name(requirement.name), Version(library.version)
        # What only the workflow needs may be here for another reason, in a version that is of no use.
        if name not in found and requirement.specifier.contains(version, prereleases=True):
            found[name] = version
            wanted += _for_workflow(library.requires or (), requirement.extras)
    return dict(sorted(found.items()))


def format_limits(versions: dict[str, Version]) -> str:
    """Upper limits, not pins. pip takes that very version where it can. Where the version needs a newer
    Python than the workflow's, or is a build that was never published, pip takes the one before it."""
    return _HEADER + "".join(f"{name}<={version.public}\n" for name, version in versions.items())


def _own_requirements() -> list[str]:
    """A checkout may have changed since pip recorded them."""
    if (project := bundled_source() / "pyproject.toml").is_file():
        return list(tomllib.loads(project.read_text("utf-8"))["project"]["dependencies"])
    return distribution(NAME).requires or []


def _for_workflow(lines: Iterable[str], extras: Iterable[str]) -> Iterator[Requirement]:
    for requirement in map(Requirement, lines):
        marker = requirement.marker
        if not marker or any(marker.evaluate({**_WORKFLOW, "extra": extra}) for extra in ("", *extras)):
            yield requirement
