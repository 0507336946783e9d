"""Gathers the files of one build, each named by its content, so that no cache goes stale."""

import hashlib
import posixpath

from generator.assets.photos import without_private_data
from generator.assets.redrawing import PhotoError
from generator.problems import Problem


def content_hash(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:8]


class Publisher:
    """It lives only while `build_assets` runs."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        self.problems: list[Problem] = []

    def publish(self, name: str, content: str | bytes) -> str:
        """Returns the address from the site's root."""
        data = self.clean(name, content)
        stem, suffix = posixpath.splitext(posixpath.basename(name))
        path = f"assets/{stem}.{content_hash(data)}{suffix}"
        self.files[path] = data
        return f"/{path}"

    def clean(self, name: str, content: str | bytes) -> bytes:
        try:
            return without_private_data(content.encode() if isinstance(content, str) else content)
        except PhotoError as error:
            self.problems.append(Problem(name, 0, str(error), error.fix))
            return b""
