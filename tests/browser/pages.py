"""Every kind of page, for tests that walk the whole site."""

from generator.sources.site import load_sources
from tests.conftest import ROOT

# The pages for 3 to 10 disks share one layout, and the longest stands for them all.
KINDS = [
    page.address[1:]
    for page in load_sources(ROOT).pages
    if (page.disks == 4 if page.kind == "pictures" else page.kind != "solution" or page.disks == 10)
]

# Addresses that bring out text and layouts that no page opens with.
STATES = [
    "solver/?disks=64&step=9223372036854775808",
    "solver/?disks=9&pegs=5&step=12",
    "solver/?pegs=4&pos=DBDBACAB&goal=CCBBAADD",
    "solver/?disks=99",
    "calculator/?disks=10000",
    "play/?mode=study",
    "play/?mode=study&trials=AAA-CCC,BCA-CCC",
    "solver/?disks=3&pegs=8#setup",
    "embed/?mode=play&goal=ABC",
    "embed/?disks=0",
    f"solver/?disks=64&rules=adjacent&step={3**63}",
    "calculator/?disks=64&rules=cyclic",
    "london/?mode=play&moves=AC",
    "magnetic/?disks=10&step=9000",
    "bicolour/?pos=1r2b,2r1b,",
    "iterative/?pos=ABCAB",
    "strategies/?strategy=pattern&after=8&pos=BBBA",
]

_GAME = [f"[data-peg={peg}]" for peg in "AC AB BA AB CB AC BA BC AC".replace(" ", "")]

# What only shows after something is done: an address, what to click there, and what then appears.
SCENES = {
    "checked list": ("check/", [".positions summary", "[data-action=example]"], ".review"),
    "hint": ("play/?disks=3&goal=ABC", ["[data-action=hint]", "[data-peg=A]"], "[data-tone=hinted]"),
    "finished study": ("play/?disks=3&mode=study", _GAME, ".review"),
    "following": ("solutions/5-disks/", ["[data-action=follow]"], ".following[open]"),
    "rules": ("solver/?pegs=5&disks=3&rules=cyclic", [".rules-panel summary"], ".rules-diagram svg"),
    "other pegs": ("solutions/5-disks/", [".other-pegs summary"], ".other-pegs select"),
    "drill answer": ("how-to-solve/", [".choices button"], "[data-mark=right]"),
    "link for a class": (
        "play/?mode=study",
        [".class-link summary", "[data-action=add-trial]"],
        ".class-link a",
    ),
    "menu of pages": ("history/", [".menu summary"], ".menu .sections"),
    "menu of languages": ("history/", [".languages summary"], ".languages ul"),
    "error": ("solutions/3-disks/", [".go-to button"], "[role=alert]"),
}

OVERFLOWING = """() => {
  const width = document.documentElement.clientWidth;
  const scrolls = (box) =>
    box && (getComputedStyle(box).overflowX !== "visible" || scrolls(box.parentElement));
  const sticksOut = (element) => {
    const { left, right } = element.getBoundingClientRect();
    return (right > width + 1 || left < -1) && !scrolls(element.parentElement);
  };
  const spills = (element) =>
    element.matches("button, .button") && element.scrollWidth > element.clientWidth + 2;
  const found = [...document.body.querySelectorAll(":not(svg *)")]
    .filter((element) => element.checkVisibility() && (sticksOut(element) || spills(element)))
    .map((element) => element.outerHTML.slice(0, 120));
  return document.documentElement.scrollWidth > width ? ["the page", ...found] : found;
}"""

# A word that is cut between two lines, in a script that puts spaces between its words.
BROKEN_WORDS = """() => {
  const broken = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  for (let text; (text = texts.nextNode()); ) {
    const holder = text.parentElement;
    if (!holder.closest("button, .button, label, legend, summary, th, dt, h1, h2")) continue;
    if (holder.closest(".unseen, .menu, code")) continue;
    for (const word of text.data.matchAll(/[\\p{sc=Latn}\\p{sc=Cyrl}\\p{sc=Arab}]{2,}/gu)) {
      const range = new Range();
      range.setStart(text, word.index);
      range.setEnd(text, word.index + word[0].length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) broken.push(word[0]);
    }
  }
  return broken;
}"""


def ready(page):
    page.wait_for_function(
        "() => [null, 'ready', 'error'].includes(document.querySelector('[data-hanoi]')?.dataset.status ??"
        " (document.querySelector('[data-hanoi]') ? 'loading' : null))"
    )
    return page


def stage(page, scene):
    """Brings about one of SCENES, on a page that is at its address."""
    _, clicks, result = SCENES[scene]
    ready(page).evaluate("all => all.forEach((each) => document.querySelector(each).click())", clicks)
    page.wait_for_selector(result, timeout=10000)
    return ready(page)
