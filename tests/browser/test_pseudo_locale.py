"""In en-XA every message is accented and longer, so a plain word was never a message."""

import re

import pytest

from generator.build import Options, build_site
from tests.browser.pages import KINDS, OVERFLOWING, STATES, ready
from tests.conftest import ROOT
from tests.hosting import hosted

# These come from CLDR through Babel and Intl, in every language.
FROM_CLDR = re.compile(r"\b((second|minute|hour|day|year)s?|[mb]illion|trillion|and|or|sec|min|hrs?|yrs?)\b")

VISIBLE_TEXT = """() => {
  const exempt = "script, noscript, code, pre, textarea, .formula, [translate=no], [lang]:not([lang=en-XA])";
  const texts = [document.title];
  for (const element of document.body.querySelectorAll("*")) {
    if (element.closest(exempt)) continue;
    for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
    for (const name of ["aria-label", "aria-valuetext", "title", "alt", "placeholder"]) {
      texts.push(element.getAttribute(name) ?? "");
    }
  }
  return texts;
}"""


def outside_messages(text):
    """One message can fill a slot of another, so the innermost goes first."""
    while (shorter := re.sub("⟦[^⟦⟧]*⟧", "", text)) != text:
        text = shorter
    return text


def test_text_between_two_messages_is_seen():
    assert outside_messages("⟦á ⟦ƀ⟧ value⟧ plain ⟦ç⟧") == " plain "


@pytest.fixture(scope="module")
def pseudo_site():
    with hosted(build_site(Options(ROOT, locales=["en-XA"])).files) as site:
        yield site + "en-xa/"


@pytest.mark.parametrize("address", KINDS + STATES)
def test_no_text_is_hard_coded_and_nothing_overflows(visit, pseudo_site, address):
    page = ready(visit(pseudo_site + address, phone=True, viewport={"width": 320, "height": 640}))
    for action in ("next", "hint", "check"):
        page.locator(f"[data-action={action}]").evaluate_all("all => all.forEach(button => button.click())")
    texts = ready(page).evaluate(VISIBLE_TEXT)
    assert any("⟦" in text for text in texts)
    outside = (FROM_CLDR.sub("", outside_messages(text)) for text in texts)
    assert [text for text in outside if re.search("[a-z]{2}", text)] == []
    assert page.locator(".missing").count() == 0
    assert page.evaluate(OVERFLOWING) == []
