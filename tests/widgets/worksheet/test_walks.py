"""Typing, pasting, menus, taps, reload, Back and other languages, mixed at random."""

import random

import pytest

from generator.puzzle import finishing_exercises
from tests.browser.hooks import act, settle, state, widget
from tests.widgets.walks import SEEDS, WAYS_TO_LEAVE, edit_text, leave_and_return

PASTES = ["", "0", "77", "４２", "12o", "-1", "4294967295", "4294967296"]
SCREEN = """(root) => {
  const all = (selector) => [...root.querySelectorAll(selector)];
  const shown = (selector) => all(selector).filter((each) => each.checkVisibility());
  const [seed] = all("[name=seed]");
  return {
    disks: Number(all("[name=disks]")[0].value),
    seed: (seed.value.normalize("NFKC") || seed.placeholder).replace(/^0+(?=\\d+$)/, ""),
    parts: all("[name=parts]:checked").map(({ value }) => value),
    sheets: shown(".sheet").map(({ dataset }) => dataset.part),
    numbers: shown(".set-number").map(({ textContent }) => textContent),
    positions: shown("[data-exercise]").map(({ dataset }) => dataset.position),
    answers: shown(".finishes code").map(({ textContent }) => textContent.split(" ").length),
    tower: shown(".tower-moves li").length,
    canPrint: all("[data-action=print]")[0].ariaDisabled === "false",
  };
}"""


def assert_agrees(shown):
    is_sound = shown["seed"].isdigit() and int(shown["seed"]) < 2**32
    parts = shown["parts"] if is_sound else []
    exercises = finishing_exercises(shown["disks"], int(shown["seed"])) if is_sound else []
    assert shown["sheets"] == [part for part in parts if part != "lesson"]
    assert shown["canPrint"] == bool(parts)
    assert set(shown["numbers"]) <= {shown["seed"]}
    if "exercises" in parts:
        assert shown["positions"] == [position for position, _ in exercises]
    if "key" in parts:
        assert shown["answers"] == [len(moves) for _, moves in exercises]
        assert shown["tower"] == 2 ** shown["disks"] - 1


def take_step(page, chance):
    match chance.choice(["seed", "seed", "seed", "disks", "part", "new"]):
        case "seed":
            edit_text(page.locator("[name=seed]"), chance, "0123789x", PASTES)
        case "disks":
            page.select_option("[name=disks]", chance.choice("345678"))
        case "part":
            page.locator("[name=parts]").nth(chance.randrange(6)).click()
        case "new":
            act(page, "new")


@pytest.mark.parametrize("seed", SEEDS)
def test_the_sheets_are_those_of_the_fields_and_nothing_is_lost(visit, site, seed):
    chance = random.Random(seed)
    page = settle(visit("worksheet/"))
    for way in chance.sample(WAYS_TO_LEAVE, 3):
        for _ in range(5):
            take_step(page, chance)
            assert_agrees(shown := widget(page).evaluate(SCREEN))
        leave_and_return(page, site, chance, way)
        assert widget(page).evaluate(SCREEN) == shown, way


def test_halfway_through_a_seed_or_a_word_there_are_no_sheets_and_no_scolding(visit):
    page = settle(visit("worksheet/"))
    page.fill("[name=seed]", "1,0")
    keyboard = page.context.new_cdp_session(page)
    for text in ("", "あ"):
        keyboard.send("Input.imeSetComposition", {"text": text, "selectionStart": 0, "selectionEnd": 0})
        assert state(page, "status") == "ready"
        assert_agrees(widget(page).evaluate(SCREEN))
    keyboard.send("Input.insertText", {"text": "００"})
    assert (state(page, "seed"), page.input_value("[name=seed]")) == ("1000", "1,0００")


def test_enter_accepts_the_fields_after_a_refused_address(visit):
    page = settle(visit("worksheet/?disks=80"), "error")
    page.press("[name=seed]", "Enter")
    assert state(page, "status", "disks") == "ready 4"
