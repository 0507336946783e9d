"""Edited copies from before release 1.3 that would build, but then fail in the browser."""

import re
from collections.abc import Mapping

from generator.migrate.changes import Changes
from generator.sources.files import digest

# Today's scripts call these in new ways, or look in them for new elements.
_REBUILT = re.compile(
    r"(client/components/puzzle-form|widgets/(calculator|check|embed|map|play|worksheet))/.*\.js"
    r"|widgets/solver/solver\.js|client/components/board/piles\.js"
    r"|.*/(calculator|check|embed|map|play|puzzle-form|rules-field)\.html"
)
_PLAYER = "client/components/player/player.html"
_PILES = '<ul class="piles" dir="ltr" aria-hidden="true" hidden></ul>\n'
_CALLER = "{{ caller()"
_MESSAGES = "client/runtime/messages.js"
_HASHED_KEYS = "0x811c9dc5"  # release 1.1 looked messages up by a hash


def set_aside_rebuilt_parts(changes: Changes, bundled: Mapping[str, str]) -> None:
    for path, text in changes.code().items():
        original = changes.record.get(path)
        is_older = original not in (None, digest(bundled.get(path, ""))) and path not in changes.fits
        if path == _MESSAGES and _HASHED_KEYS in text:
            changes.set_aside(path, "today's pages give their messages in another form")
        elif is_older and path.startswith(("client/", "widgets/")) and _REBUILT.fullmatch(path):
            changes.set_aside(
                path, "release 1.3 rebuilt this part, and its other files cannot work with yours"
            )
        elif path == _PLAYER and 'class="piles"' not in text:
            changes.rewrite(path, text.replace(_CALLER, _PILES + _CALLER, 1), "it has the list of piles")
