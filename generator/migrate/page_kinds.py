"""Up to release 1.2, a template asked a page `is_precomputed` or `is_pictures`. Today it has a `kind`."""

import re

from generator.assets.jinja import TEMPLATE_SUFFIXES
from generator.migrate.changes import Changes

_KINDS = {"is_precomputed": "solution", "is_pictures": "pictures"}


def rewrite_page_kinds(changes: Changes) -> None:
    for path, text in changes.code().items():
        for name, kind in _KINDS.items():
            text = re.sub(rf"\.{name}\b", f'.kind == "{kind}"', text)
            text = re.sub(rf"""attr\((["']){name}\1\)""", f'attr("kind", "eq", "{kind}")', text)
        if path.endswith(TEMPLATE_SUFFIXES):
            changes.rewrite(path, text, "it asks a page for its kind")
