"""Typing, pasting, menus, taps, reload, Back and other languages, mixed at random."""

import random
import re
from fractions import Fraction
from functools import cache
from itertools import count, permutations

import pytest
from playwright.sync_api import expect

from tests.browser.hooks import settle, state, widget
from tests.widgets.walks import SEEDS, WAYS_TO_LEAVE, edit_text, leave_and_return

SECONDS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
NAMED = {"classic": "AB AC BA BC CA CB", "adjacent": "AB BA BC CB", "cyclic": "AB BC CA"}
MENUS = {"rules": [*NAMED, "custom"], "per": [*SECONDS], "unit": [*SECONDS], "from": "ABC", "to": "ABC"}
PASTES = {
    "disks": ["", "7", "12", "１２", "0", "3x"],
    "pegs": ["", "3", "3", "4", "1", "x"],
    "pace": ["", "2", "0.5", "1,5", "0", "0.", "<b>"],
    "time": ["", "30", "2.5", "0,25", "-1"],
}
SCREEN = """(root) => {
  const field = (name) => root.querySelector(`[name=${name}]`);
  const number = (selector) => {
    const element = root.querySelector(selector);
    return element.checkVisibility() ? element.textContent.replace(/\\D/g, "") : null;
  };
  const names = ["disks", "pegs", "rules", "from", "to", "pace", "per", "time", "unit"];
  const shown = names.map(field).filter((each) => each.checkVisibility());
  const textOf = ({ value, placeholder }) => value.normalize("NFKC") || placeholder;
  return {
    fields: Object.fromEntries(shown.map((each) => [each.name, textOf(each)])),
    allowed: [...root.querySelectorAll("[name=allow]:checked")].map(({ value }) => value).join(" "),
    count: number(".count strong"),
    hasDuration: number(".duration") !== null,
    tallest: number(".reach strong"),
    moves: number(".reach small"),
  };
}"""


@cache
def classic_count(disks, pegs):
    if disks < 2 or pegs == 3:
        return 2**disks - 1
    return min(2 * classic_count(top, pegs) + classic_count(disks - top, pegs - 1) for top in range(1, disks))


@cache
def restricted_count(disks, allowed, source, target):
    """The largest disk goes straight if it may, and else by way of the third peg."""
    if not disks or source == target:
        return 0
    [spare] = set("ABC") - {source, target}
    if source + target in allowed:
        ways = [(source, spare), (spare, target)]
    else:
        ways = [(source, target), (target, source), (source, target)]
    return len(ways) - 1 + sum(restricted_count(disks - 1, allowed, *way) for way in ways)


def read_amount(text):
    """The walk types no text that could be a grouped number."""
    is_number = re.fullmatch(r"\d+[.,]?\d*|[.,]\d+", text)
    amount = Fraction(text.replace(",", ".")) if is_number else 0
    return amount if amount >= Fraction(1, 1000) else None


def read_screen(page):
    """With each value in one spelling, since a reload may write it in another."""
    if page.input_value("[name=rules]") == "custom":
        page.locator(".rules-panel").evaluate("panel => panel.open = true")
        page.wait_for_selector("[name=allow]")
        page.evaluate("new Promise(requestAnimationFrame)")
    shown = widget(page).evaluate(SCREEN)
    fields, allowed = shown["fields"], shown.pop("allowed")
    fields["rules"] = NAMED.get(fields["rules"], allowed)
    for name in ("disks", "pegs"):
        fields[name] = int(fields[name]) if fields[name].isdigit() else fields[name]
    for name in ("pace", "time"):
        fields[name] = read_amount(fields[name]) or fields[name].replace(",", ".")
    return shown


def expected_results(fields):
    disks, pegs, allowed, pace, time = (fields[name] for name in ("disks", "pegs", "rules", "pace", "time"))
    results = {"count": None, "hasDuration": False, "tallest": None, "moves": None}
    is_classic = allowed == NAMED["classic"]
    is_solvable = all(
        a + c in allowed or (a + b in allowed and b + c in allowed) for a, b, c in permutations("ABC")
    )
    if not (disks in range(1, 10001) and pegs in range(3, 101 if is_classic else 4) and is_solvable):
        return results

    def fewest(height):
        if is_classic:
            return classic_count(height, pegs)
        return restricted_count(height, allowed, fields["from"], fields["to"])

    results |= {"count": str(fewest(disks)), "hasDuration": isinstance(pace, Fraction)}
    if isinstance(pace, Fraction) and isinstance(time, Fraction):
        moves = int(time * SECONDS[fields["unit"]] * pace / SECONDS[fields["per"]])
        tallest = next(height for height in count() if fewest(height + 1) > moves) if fewest(1) else ""
        results |= {"tallest": str(tallest), "moves": str(moves)}
    return results


def take_step(page, chance):
    name = chance.choice([*PASTES, *PASTES, *MENUS, "rules", "allow", "allow"])
    field = page.locator(f"[name={name}]:visible")
    if name in PASTES:
        edit_text(field, chance, "012345x" if name in ("disks", "pegs") else "0125.,x", PASTES[name])
        # Keeps to what the oracle can count.
        text = field.input_value()
        if len(text) > 4 or (text.isdigit() and int(text) > {"disks": 35, "pegs": 4}.get(name, 9999)):
            field.fill("4")
    elif name == "allow":
        if page.input_value("[name=rules]") != "custom":
            page.select_option("[name=rules]", "custom")
        read_screen(page)
        field.nth(chance.randrange(6)).click()
    elif field.count():
        field.select_option(chance.choice(MENUS[name]))


@pytest.mark.parametrize("seed", SEEDS)
def test_the_results_are_those_of_the_fields_and_nothing_is_lost(visit, site, seed):
    chance = random.Random(seed)
    page = settle(visit("calculator/"))
    for way in chance.sample(WAYS_TO_LEAVE, 3):
        for _ in range(5):
            take_step(page, chance)
            shown = read_screen(page)
            expected = {"fields": shown["fields"], **expected_results(shown["fields"])}
            assert_same(shown, expected)
        leave_and_return(page, site, chance, way)
        assert_same(read_screen(page), expected)


def assert_same(shown, expected):
    for name, value in expected.items():
        is_in_words = shown[name] == "" and value in ("0", "1", "2")  # as Arabic has them
        assert is_in_words or shown[name] == value, (name, shown)


@pytest.mark.parametrize(("name", "keys"), [("pace", "0.05"), ("pegs", "12"), ("disks", "1,000")])
def test_halfway_through_a_value_there_is_no_result_and_no_scolding(visit, name, keys):
    page = settle(visit("calculator/"))
    page.locator(f"[name={name}]").select_text()
    for key in keys:
        page.keyboard.press(key)
        assert state(page, "status") == "ready" and not page.locator("[aria-invalid]").count()
    page.keyboard.press("Backspace")
    assert page.locator(".reach").is_hidden() and state(page, "status") == "ready"
    page.keyboard.press("Tab")
    assert state(page, "status") == "error"


def test_the_count_follows_an_input_method(visit):
    page = settle(visit("ja/calculator/"))
    page.locator("[name=disks]").select_text()
    keyboard = page.context.new_cdp_session(page)
    for text, total in [("３", 7), ("３あ", None), ("１０", 1023)]:
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 1, "selectionEnd": 1})
        assert (state(page, "status", "total"), page.input_value("[name=disks]")) == (f"ready {total}", text)


def test_a_faulty_number_stays_faulty_under_another_decimal_mark(visit):
    page = settle(visit("de/calculator/"))
    page.fill("[name=pace]", "1,000,000")
    settle(page, "error").reload()
    expect(settle(page, "error").locator("[name=pace]")).to_have_value("1,000,000")


def test_one_bad_parameter_does_not_lose_the_others(visit):
    page = settle(visit("calculator/?disks=x&rules=cyclic&to=B&per=week"), "error")
    page.fill("[name=disks]", "8")
    assert state(page, "status", "total") == "ready 2447"


def test_rules_for_four_pegs_are_not_counted_as_classic(visit):
    page = settle(visit("calculator/?pegs=4&rules=AB,AC,BA,BC,CA,CB,AD,DA"), "error")
    expect(page.get_by_role("alert")).to_contain_text("three pegs only")
    expect(page.locator(".count")).to_be_hidden()
