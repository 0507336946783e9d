"""What the random walks through the forms share. `WALKS=40` tries that many seeds."""

import os

SEEDS = range(int(os.environ.get("WALKS", 2)))
WAYS_TO_LEAVE = ["reload", "back", "language"]
_LANGUAGES = ["en", "de", "ja", "ar"]
# The links to other languages change at once, and the address as often as browsers allow.
_IS_WRITTEN = "() => document.querySelector('a[hreflang]').search === location.search"


def edit_text(field, chance, keys, pastes):
    match chance.choice(["key", "key", "key", "erase", "paste", "enter"]):
        case "key":
            field.press(chance.choice(["End", "End", "ControlOrMeta+a"]))
            field.press(chance.choice(keys))
        case "erase":
            field.press("End")
            field.press("Backspace")
        case "paste":
            field.fill(chance.choice(pastes))
        case "enter":
            field.press("Enter")


def leave(page, site, way, choose_language):
    if way == "reload":
        page.reload()
    elif way == "back":
        page.goto(f"{site}history/")
        page.go_back()
    else:
        link = page.locator(f"a[hreflang={choose_language()}]").first
        page.goto(link.evaluate("link => link.href"))


def leave_and_return(page, site, chance, way):
    page.wait_for_function(_IS_WRITTEN)
    leave(page, site, way, lambda: chance.choice(_LANGUAGES))
    page.wait_for_selector("[data-hanoi]:is([data-status=ready], [data-status=error])")
