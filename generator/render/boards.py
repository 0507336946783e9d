"""A board with its label. Each is drawn once for a language, however many pages show it."""

from functools import lru_cache

from jinja2 import Environment
from markupsafe import Markup

from generator.figures.board import board_svg
from generator.i18n.locales import Locale
from generator.markup.text import plain
from generator.puzzle import PEGS, allowed_moves
from generator.render.translator import gettext_in
from generator.sources.paths import BOARD_LABEL


@lru_cache(maxsize=2048)
def draw_board(
    jinja: Environment, locale: Locale, position: str, pegs: int = 3, rules: str = "classic"
) -> Markup:
    gettext, allowed = gettext_in(locale), ""
    label = jinja.get_template(BOARD_LABEL).render(_=gettext, position=position, pegs=PEGS[:pegs])
    if rules != "classic":
        # client/components/board/arrows.js has this message, and brings it into the catalogs.
        moves = ", ".join(map(" → ".join, allowed_moves(pegs, rules)))
        allowed = plain(gettext("Allowed moves: {moves}", moves=moves))
    return board_svg(position, pegs, " ".join(label.split()), rules, allowed)
