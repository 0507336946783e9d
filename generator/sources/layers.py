"""Lays an owner's files over the bundled ones, one file at a time."""

import posixpath
from dataclasses import replace
from pathlib import Path

from generator.disk import real_path
from generator.sources.files import Files, read_files
from generator.sources.folder import GLOSSARY, bundled_source, is_page

_BUNDLED = ".bundled"


def original_of(path: str) -> str:
    """The name under which an owner's file can import the bundled file that it replaces."""
    stem, suffix = posixpath.splitext(path)
    return stem + _BUNDLED + suffix


def replaced_by(path: str) -> str:
    """The reverse of `original_of`. Any other path stays as it is."""
    stem, suffix = posixpath.splitext(path)
    return stem.removesuffix(_BUNDLED) + suffix


def is_original(path: str) -> bool:
    return replaced_by(path) != path


def bundled_files() -> Files:
    return read_files(bundled_source(), [])


def is_bundled(source: Path) -> bool:
    return real_path(source) == real_path(bundled_source())


def with_bundled_content(files: Files, base: Files) -> Files:
    """For a site that inherits. A bundled page that is replaced stays under another name."""
    own = {*files.text, *files.static}
    text = {
        original_of(path) if path in own else path: text
        for path, text in base.under("content/").items()
        if path not in own or (is_page(path) and "/_" not in path)
    }
    static = {path: file for path, file in base.static.items() if path not in own}
    root = bundled_source()
    return replace(
        files,
        text=dict(sorted({**files.text, **text}.items())),
        static={**files.static, **static},
        inherited=frozenset({*text, *static}),
        origins={**files.origins, **{path: str(root / replaced_by(path)) for path in text | static}},
    )


def with_bundled_code(files: Files, base: Files) -> Files:
    own = files.text
    inherited = {**base.code, GLOSSARY: base.text[GLOSSARY]}
    originals = {original_of(path): text for path, text in base.code.items() if own.get(path, text) != text}
    root = bundled_source()
    return replace(
        files,
        text=dict(sorted({**inherited, **originals, **own}.items())),
        binary={**base.binary, **files.binary},
        bundled=frozenset(inherited),
        bundled_catalogs=base.catalogs,
        origins={path: f"{root}/{path}" for path in inherited if path not in own},
    )
