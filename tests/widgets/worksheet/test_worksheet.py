import re

import pytest
from playwright.sync_api import expect

from generator.puzzle import finishing_exercises
from tests.browser.hooks import act, enter, state, widget
from tests.browser.pages import OVERFLOWING, ready
from tests.hosting import hosted
from tests.tiny import build, problems

SHEETS = ["board", "counts", "moves", "exercises", "key"]

# Without attribute order, spacing between tags or the way that a number is written.
OUTLINE = """(sheets) => [...sheets.querySelectorAll("*")].map((element) => [
  element.tagName,
  [...element.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
  element.children.length ? "" : element.textContent,
])"""


def exercises(scope):
    return scope.locator("[data-exercise]").evaluate_all(
        "all => all.map(({ dataset }) => [dataset.position, Number(dataset.total)])"
    )


def expected(disks, seed):
    return [[position, len(moves)] for position, moves in finishing_exercises(disks, seed)]


def shown(page):
    return page.locator(".sheet:visible").evaluate_all("all => all.map((sheet) => sheet.dataset.part)")


def played(position, pairs):
    pegs = list(position)
    for source, target in pairs:
        disk = pegs.index(source)
        assert target not in pegs[: disk + 1]
        pegs[disk] = target
    return "".join(pegs)


def pdf_pages(page, paper="A4"):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper)))


@pytest.mark.parametrize("disks", range(3, 9))
def test_the_script_and_the_build_agree_and_the_key_solves_everything(visit, disks):
    page = ready(visit(f"worksheet/?disks={disks}"))
    assert exercises(page) == expected(disks, 1)
    for seed in [0, 7, 20261225, 2**31, 2**32 - 1]:
        enter(page, "seed", str(seed))
        assert exercises(page) == expected(disks, seed)
        answers = page.locator(".finishes code").all_text_contents()
        for (position, total), answer in zip(exercises(page), answers, strict=True):
            assert (played(position, answer.split()), len(answer.split())) == ("C" * disks, total)
        assert page.locator(".set-number").all_text_contents() == [str(seed)] * 2
    tower = page.locator(".tower-moves li").all_text_contents()
    assert (played("A" * disks, tower), len(tower)) == ("C" * disks, 2**disks - 1)
    assert page.locator(".blank-moves li").count() > len(tower)


@pytest.mark.parametrize("language", ["", "ar/"])
def test_without_scripts_the_sheets_are_those_of_the_default_address(visit, language):
    plain = visit(f"{language}worksheet/", java_script_enabled=False)
    scripted = ready(visit(f"{language}worksheet/"))
    assert plain.locator(".sheets").evaluate(OUTLINE) == scripted.locator(".sheets").evaluate(OUTLINE)
    expect(plain.locator(".worksheet form")).to_be_hidden()
    assert pdf_pages(plain) == 6


def test_choices_go_into_the_address_and_survive_a_reload(visit):
    page = ready(visit("worksheet/"))
    page.select_option("[name=disks]", "6")
    act(page, "new")
    assert exercises(page) != expected(6, 1)
    for part in ["board", "key", "lesson"]:
        page.uncheck(f"[value={part}]")
    before, seed = exercises(page), page.input_value("[name=seed]")
    page.wait_for_url(f"**/?disks=6&seed={seed}&parts=counts%2Cmoves%2Cexercises")
    page.reload()
    assert (exercises(ready(page)), shown(page)) == (before, ["counts", "moves", "exercises"])
    expect(page.locator("[value=key]")).not_to_be_checked()


def test_values_are_read_as_people_type_them(visit):
    page = ready(visit("worksheet/?disks=５&seed= ١,٢٣٤&parts=KEY, Board,&other=1"))
    assert (state(page, "status"), exercises(page)) == ("ready", expected(5, 1234))
    assert shown(page) == ["board", "key"]


@pytest.mark.parametrize(
    "query",
    ["disks=2", "disks=9", "seed=-1", "seed=abc", "seed=4294967296", "parts=key,cake", "seed=1&seed=2"],
)
def test_a_bad_address_is_named_and_left_alone_and_the_form_still_works(visit, query):
    page = ready(visit(f"worksheet/?{query}"))
    expect(page.locator("[role=alert]")).to_contain_text(f"“{query.partition('=')[0]}”")
    expect(page.locator("[data-action=print]")).to_have_attribute("aria-disabled", "true")
    assert (state(page, "status"), shown(page)) == ("error", [])
    assert page.url.endswith(query)
    enter(page, "seed", "5")
    assert (state(page, "status"), shown(page), exercises(page)) == ("ready", SHEETS, expected(4, 5))


def test_one_bad_value_does_not_lose_the_others(visit):
    page = ready(visit("worksheet/?disks=80&seed=77&parts=exercises"))
    page.select_option("[name=disks]", "8")
    assert (exercises(page), shown(page)) == (expected(8, 77), ["exercises"])


def test_a_typo_stays_in_the_field_until_it_is_corrected(visit):
    page = ready(visit("worksheet/?disks=5&seed=3"))
    enter(page, "seed", "12o")
    expect(page.locator("[role=alert]")).to_contain_text("“Exercise set”")
    expect(page.locator("[name=seed]")).to_have_value("12o")
    assert page.url.endswith("seed=12o")
    enter(page, "seed", "120")
    expect(page.locator("[role=alert]")).to_be_hidden()
    assert exercises(page) == expected(5, 120)
    page.wait_for_url("**/?disks=5&seed=120")


def test_print_applies_once_something_is_chosen(visit):
    page = ready(visit("worksheet/?parts=none", before="window.prints = 0; window.print = () => prints++"))
    page.locator("[data-action=print]").dispatch_event("click")
    page.check("[value=key]")
    act(page, "print")
    assert page.evaluate("prints") == 1


@pytest.mark.parametrize("language", ["", "ja/", "de/", "fr/", "ar/"])
def test_each_part_prints_as_one_page(visit, language):
    page = ready(visit(f"{language}worksheet/"))
    for disks in ["3", "5", "7", "8"]:
        page.select_option("[name=disks]", disks)
        assert [pdf_pages(page, paper) for paper in ("A4", "Letter")] == [6, 6], disks


@pytest.mark.parametrize("parts", ["key", "lesson", "board,exercises", "counts,lesson"])
def test_a_part_that_is_left_out_leaves_no_page(visit, parts):
    assert pdf_pages(ready(visit(f"worksheet/?parts={parts}"))) == len(parts.split(","))


@pytest.mark.parametrize("disks", range(3, 9))
def test_printed_disks_are_apart_and_easy_to_tell_and_fit_their_places(visit, disks):
    page = ready(visit(f"worksheet/?disks={disks}"))
    page.emulate_media(media="print")
    circles = """(all) => all.map((circle) =>
      [circle.cx, circle.cy, circle.r].map(({ baseVal }) => baseVal.value * circle.getCTM().a * 25.4 / 96))"""
    cut = page.locator(".paper-disks:visible circle").evaluate_all(circles)
    widths = sorted(2 * radius for _x, _y, radius in cut)
    place = 2 * page.locator(".places circle").evaluate_all(circles)[0][2]
    assert len(widths) == disks
    assert 19.5 < widths[0] < widths[-1] < place
    assert all(widths[index] - widths[index - 1] > 4.5 for index in range(1, disks))
    for index, (x, y, radius) in enumerate(cut):
        assert radius < x < 180 - radius
        assert all(abs(complex(x - u, y - v)) > radius + other + 2 for u, v, other in cut[:index])


@pytest.mark.parametrize("language", ["", "de/", "ar/"])
def test_a_phone_has_the_controls_in_its_first_screen_and_nothing_shifts(visit, language):
    watch = """window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (shift += value)))
        .observe({ type: "layout-shift", buffered: true })"""
    address, size = f"{language}worksheet/?disks=8", {"width": 320, "height": 640}
    page = ready(visit(address, phone=True, viewport=size, locale=language[:2] or "en", before=watch))
    box = widget(page).locator("[data-action=print]").bounding_box()
    assert box["y"] + box["height"] <= 640
    assert page.evaluate(OVERFLOWING) == []
    assert page.evaluate("shift") < 0.01


def test_two_on_a_page_keep_apart(visit, tmp_path):
    text = "# Home\n\n::: worksheet\n\n::: worksheet disks=7 seed=9\n"
    with hosted(build(tmp_path, {"content/index.md": text})) as site:
        page = ready(visit(f"{site}?disks=3"))
        first, second = page.locator("[data-hanoi]").all()
        assert (exercises(first), exercises(second)) == (expected(3, 1), expected(7, 9))
        second.locator("[name=disks]").select_option("5")
        assert (exercises(first), exercises(second)) == (expected(3, 1), expected(5, 9))
        assert page.url.endswith("?disks=3")


@pytest.mark.parametrize("argument", ["disks=9", "seed=abc", "text=poem"])
def test_the_build_refuses_a_bad_argument(tmp_path, argument):
    [problem] = problems(tmp_path, {"content/index.md": f"# Home\n\n::: worksheet {argument}\n"})
    assert f"{argument.partition('=')[0]} must be" in problem.cause
