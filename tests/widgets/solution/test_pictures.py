import gzip
import io
import re

import pytest
from PIL import Image
from selectolax.lexbor import LexborHTMLParser

from tests.browser.hooks import download
from tests.hosting import BASE_URL


def moves(disks, source="A", target="C", spare="B"):
    if disks:
        yield from moves(disks - 1, source, spare, target)
        yield disks, source, target
        yield from moves(disks - 1, spare, target, source)


def test_every_step_has_its_picture(built):
    position, html = ["A"] * 8, built["solutions/8-disks/pictures/index.html"]
    start, *others = LexborHTMLParser(html.decode()).css("[data-position]")
    assert start.attributes["data-position"] == "AAAAAAAA"
    for step, (picture, (disk, source, target)) in enumerate(zip(others, moves(8), strict=True), 1):
        position[disk - 1] = target
        assert picture.attributes["data-position"] == "".join(position)
        assert picture.text() == f"{step} Disk {disk}: {source} → {target}"
        moved = picture.css_first(".moved").attributes
        assert (moved["href"], moved["x"]) == (f"#p-{disk}", str(100 + 200 * "ABC".index(target)))
    assert len(gzip.compress(built["ja/solutions/8-disks/pictures/index.html"])) < 60_000


def test_only_small_counts_have_pictures(built):
    linked = [
        disks for disks in range(3, 11) if b'pictures/"' in built[f"ja/solutions/{disks}-disks/index.html"]
    ]
    assert linked == [3, 4, 5, 6, 7, 8]
    assert "solutions/9-disks/pictures/index.html" not in built


def test_each_count_has_its_own_card(built):
    cards = set()
    for disks in (*range(3, 11), 64):
        page = LexborHTMLParser(built[f"ja/solutions/{disks}-disks/index.html"].decode())
        card = built[page.css_first("[property='og:image']").attributes["content"].removeprefix(BASE_URL)]
        assert Image.open(io.BytesIO(card)).size == (1200, 630)
        cards.add(card)
    assert len(cards) == 9


def test_a_player_downloads_the_board_on_show(visit):
    page = visit("solver/?disks=3&rules=cyclic&to=C&pos=CCC", color_scheme="dark")
    picture = Image.open(io.BytesIO(download(page, "picture"))).convert("RGBA")
    white = (255, 255, 255, 255)
    assert [picture.getpixel((x, 790)) == white for x in (250, 850, 1450)] == [True, True, False]


NUMERAL_IN_POINTS = """(board) => {
  const size = parseFloat(getComputedStyle(document.querySelector("#p-1 text")).fontSize);
  const scale = getComputedStyle(board).getPropertyValue("--numeral-scale");
  return size * scale * board.getScreenCTM().a * 0.75;
}"""


@pytest.mark.parametrize(
    ("address", "sheets", "points"),
    [
        ("solutions/3-disks", 1, 12),
        ("de/solutions/3-disks", 1, 12),
        ("th/solutions/4-disks", 2, 12),
        ("ja/solutions/5-disks", 4, 12),
        ("solutions/6-disks", 5, 7),
    ],
)
def test_printed_pictures_fill_their_sheets_with_large_numbers(visit, address, sheets, points):
    page = visit(f"{address}/pictures/", viewport={"width": 703, "height": 960})  # 186 mm
    page.emulate_media(media="print")
    assert page.locator(".pictures li svg").first.evaluate(NUMERAL_IN_POINTS) >= points
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) <= sheets
