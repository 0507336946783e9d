from playwright.sync_api import expect

from generator.build import Options, build_site
from tests.browser.hooks import act, state
from tests.browser.pages import KINDS, ready
from tests.hosting import hosted
from tests.tiny import SETTINGS, build, write

LESSON = """# Lesson
::: replay pos=CBBAA step=2
::: replay pegs=4 pos=ABCA goal=DDDA
::: board disks=3 from=b to=1 step=4
::: board pegs=4 disks=3 step=5
::: play pos=ＣＢＡ goal=AAB
"""


def test_boards_replays_and_games_start_where_the_page_says(visit, tmp_path):
    with hosted(build(tmp_path, {"content/index.md": LESSON})) as site:
        page = visit(site)
        widgets = page.locator("[data-hanoi]:not([data-hanoi=review])")
        expect(widgets.and_(page.locator("[data-status=ready]"))).to_have_count(5)
        positions = widgets.evaluate_all("all => all.map((each) => each.dataset.position)")
        assert positions[1:] == ["ABCA", "CCA", "DDD", "CBA"]
        assert state(page, "total", "step") == "30 2"
        expect(widgets.nth(1)).to_have_attribute("data-total", "3")
        act(page, "first")
        page.wait_for_url("**?step=0")
        page.reload()
        assert state(ready(page), "position") == "CBBAA"


def test_every_page_works_without_the_solver(visit, tmp_path):
    write(tmp_path, {SETTINGS: 'inherit = true\nlanguages = ["ja"]\ndrop = ["solver"]'})
    with hosted(build_site(Options(tmp_path)).files) as site:
        page = visit(site)
        for address in set(KINDS) - {"solver/"}:
            page.goto(site + address)
            assert ready(page).locator("[data-status=error], .from-here[href*=solver]").count() == 0


def test_each_takes_other_rules(visit, tmp_path):
    lesson = """# Lesson
::: play disks=2 rules="A>B, B>C, C>A"
::: board disks=2 rules=adjacent step=4
::: board disks=2 pegs=4 rules=cyclic step=10
::: replay disks=2 rules=AB,BC,CA step=7
"""
    with hosted(build(tmp_path, {"content/index.md": lesson})) as site:
        widgets = visit(site).locator("[data-hanoi]:not([data-hanoi=review])")
        for index, position in enumerate(["AA", "BB", "DD", "CC"]):
            expect(widgets.nth(index)).to_have_attribute("data-position", position)
            expect(widgets.nth(index).locator(".ways").first).to_be_visible()
        expect(widgets.first).to_have_attribute("data-total", "7")
