"""`new`, `init` and `eject`: each copies files into an owner's folder, and never overwrites one."""

import os
from collections.abc import Iterable, Mapping
from importlib.resources import files as package_files
from pathlib import Path

from generator.disk import disk_name, replace_file
from generator.owner.requirements_file import record_versions
from generator.problems import Problem, Stopped, suggest
from generator.sources.copies import Record, read_record, write_record
from generator.sources.files import digest
from generator.sources.folder import FOLDERS, SETTINGS, bundled_source
from generator.sources.layers import bundled_files
from generator.sources.walk import walk


def _shipped(name: str) -> bytes:
    return package_files(__package__).joinpath("files", name).read_bytes()


def deploy_files() -> dict[str, bytes]:
    return {
        **record_versions().files,
        ".github/workflows/pages.yml": _shipped("pages.yml"),
        ".gitignore": _shipped("gitignore"),
    }


def _refuse_if_taken(folder: Path, names: Iterable[str], fix: str) -> None:
    if taken := [folder.absolute() / name for name in names if os.path.lexists(folder / name)]:
        raise Stopped(
            *(Problem(str(path), 0, "this exists already, so nothing was written", fix) for path in taken)
        )


def _write(folder: Path, files: Mapping[str, bytes]) -> list[str]:
    """Returns the names that were free, and so were written."""
    free = [name for name in files if not os.path.lexists(folder / disk_name(name))]
    record = read_record(folder)
    for name in free:
        replace_file(folder / disk_name(name), files[name])
    code = bundled_files().code
    copied = {name: digest(code[name]) for name in free if name in code}
    write_record(folder, Record({**record.originals, **copied}, {**record.fits, **copied}))
    return free


def write_small_site(folder: Path) -> list[str]:
    _refuse_if_taken(folder, FOLDERS, "name a new folder, or move this one away")
    return _write(
        folder,
        {SETTINGS: _shipped("site.toml"), "content/lesson.md": _shipped("lesson.md"), **deploy_files()},
    )


def write_starter(folder: Path) -> list[str]:
    """A full copy of the bundled sources."""
    _refuse_if_taken(folder, FOLDERS, "name a new folder, or move this one away")
    return _write(
        folder,
        {name: path.read_bytes() for name, path in walk(bundled_source(), []).items()} | deploy_files(),
    )


def ejectable() -> dict[str, Path]:
    return {name: path for name, path in walk(bundled_source(), []).items() if name != SETTINGS}


def eject(source: Path, typed: str) -> tuple[list[str], list[str]]:
    """Copies a bundled file or folder. Returns the files written, and those that were there already."""
    name, known = typed.replace("\\", "/").removeprefix("./").strip("/"), ejectable()
    chosen = {path: file for path, file in known.items() if path == name or path.startswith(name + "/")}
    if not chosen:
        folders = {folder.as_posix() for path in known for folder in Path(path).parents}
        namesakes = [path for path in (*known, *folders) if path.endswith("/" + name)]
        fix = suggest(min(namesakes, default=name), [*known, *folders], "run `hanoi-site eject` to list them")
        raise Stopped(Problem(str(source), 0, f"there is no bundled file or folder {typed}", fix))
    if not (written := _write(source, {path: file.read_bytes() for path, file in chosen.items()})):
        _refuse_if_taken(source, [name], "edit your copy, or move it away to get a new one")
    return written, [path for path in chosen if path not in written]
