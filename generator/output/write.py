"""Writes the new site beside the old one, then swaps the two."""

import os
import shutil
from collections.abc import Mapping
from pathlib import Path

from generator.disk import copy_access, disk_name, naming_errors, real_path, remove_tree
from generator.output.lock import can_rename, locked
from generator.output.manifest import MANIFEST, format_manifest, read_manifest
from generator.site_files import Content

INNER_STAGING = ".hanoi-site.new"


def write_output(out: Path, files: Mapping[str, Content]) -> None:
    out = real_path(out)
    files = {disk_name(name): content for name, content in files.items()}
    with locked(out):
        # A rename would strand a shell that stands in the folder.
        in_place = not can_rename(out) or real_path(Path.cwd()).is_relative_to(out)
        new, old = out.with_name(f".{out.name}.new"), out.with_name(f".{out.name}.old")
        if read_manifest(old) is not None:  # the last build was killed during its swap
            remove_tree(new)
            old.rename(new if out.exists() else out)
        for leftover in (new, out / INNER_STAGING):
            remove_tree(leftover)
        new = out / INNER_STAGING if in_place else new
        try:
            access_kept = _stage(new, out, {**files, MANIFEST: format_manifest(files)})
            if in_place or not access_kept or not _swap(new, out, old):
                _replace_files(new, out, list(files))
        finally:
            remove_tree(new)


def _make_folder(folder: Path, like: Path) -> bool:
    """False if the new folder cannot have the owner, group and mode of the one that it replaces."""
    folder.mkdir(parents=True)
    return not like.is_dir() or copy_access(like, folder)


def _stage(new: Path, out: Path, files: Mapping[str, Content]) -> bool:
    """Folders come first, so that files inherit a group from them. False if their access differs."""
    folders = sorted({parent for name in files for parent in Path(name).parents})
    access_kept = [_make_folder(new / folder, out / folder) for folder in folders]
    for name, content in files.items():
        with naming_errors(out / name):
            if isinstance(content, Path):
                shutil.copyfile(content, new / name)
            else:
                (new / name).write_bytes(content)
    return all(access_kept)


def _swap(new: Path, out: Path, old: Path) -> bool:
    """False if the folder cannot be swapped, as on Windows while a program has it open."""
    if not out.exists():
        new.rename(out)
        return True
    try:
        if not _carry_over(out, new):
            return False
        out.rename(old)
        new.rename(out)
    except OSError:
        return False
    finally:
        if not out.exists():
            old.rename(out)
    old.rename(new)  # under this name even a half-removed folder is known to be ours
    return True


def _carry_over(out: Path, new: Path) -> bool:
    """Links the owner's files, never moves them, so an interruption loses none."""
    ours = read_manifest(out) or set()
    our_folders = {parent for name in ours for parent in Path(name).parents}
    for path in out.rglob("*"):
        name = path.relative_to(out)
        target, is_folder = new / name, path.is_dir() and not path.is_symlink()
        if is_folder and not os.access(path, os.R_OK | os.X_OK):
            return False
        if target.exists() and target.is_dir() != is_folder:
            return False
        if target.exists() or name.as_posix() in ours or (is_folder and name in our_folders):
            continue
        folders = reversed([name, *name.parents] if is_folder else name.parents)
        if not all((new / each).exists() or _make_folder(new / each, out / each) for each in folders):
            return False
        if path.is_symlink():
            target.symlink_to(path.readlink(), path.is_dir())
        elif not is_folder:
            os.link(path, target)
    return True


def _replace_files(new: Path, out: Path, names: list[str]) -> None:
    """Assets go first and stale files last, so every page works at every moment."""
    stale = (read_manifest(out) or set()) - {*names, MANIFEST}
    # If this build is killed, the next must know both its files and the stale ones.
    with naming_errors(out / MANIFEST):
        (new / ".interim").write_bytes(format_manifest([*names, *stale]))
        (new / ".interim").replace(out / MANIFEST)
    for name in sorted(names, key=lambda name: not name.startswith("assets/")):
        with naming_errors(out / name):
            (out / name).parent.mkdir(parents=True, exist_ok=True)
            (new / name).replace(out / name)
    for path in sorted(out.rglob("*"), reverse=True):
        if path.relative_to(out).as_posix() in stale:
            path.unlink()
            for folder in path.parents:
                if folder == out or any(folder.iterdir()):
                    break
                folder.rmdir()
    (new / MANIFEST).replace(out / MANIFEST)
