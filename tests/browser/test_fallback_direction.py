"""English that stands in for a translation keeps its order on a right-to-left page."""

import pytest

from generator.build import Options, build_site
from tests.hosting import hosted
from tests.tiny import write

# Each text of the page is laid out as it stands. A title, an option and a tooltip are laid out in a copy.
MISORDERED = """() => {
  const outside = [document.title, ...[...document.querySelectorAll("option")].map((each) => each.text)];
  for (const name of ["title", "placeholder"])
    for (const each of document.querySelectorAll(`[${name}]:not([dir=ltr])`))
      outside.push(each.getAttribute(name));
  for (const textContent of outside)
    document.body.append(Object.assign(document.createElement("p"), { textContent }));
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const found = { seen: 0, wrong: [] };
  for (let text; (text = texts.nextNode()); ) {
    const pair = /[a-z][.?!:]\\u2069?\\s*$|(?<=^\\u2066?\\d*)\\d [a-z]/d.exec(text.data);
    if (!pair) continue;
    const [first, second] = [pair.index, pair.index + 1].map((index) => {
      const range = new Range();
      range.setStart(text, index);
      range.setEnd(text, index + 1);
      return range.getBoundingClientRect();
    });
    if (!first.width || !second.width) continue;
    found.seen += 1;
    if (second.left < first.left) found.wrong.push(text.data);
  }
  return found;
}"""


@pytest.mark.usefixtures("no_bundled_catalogs")
def test_no_full_stop_or_number_goes_to_the_wrong_end(visit, source):
    write(source, {"locales/he.po": "", "content/why.md": "# Why?\n\nBecause."})
    files = build_site(Options(source, locales=["he"])).files
    with hosted(files) as site:
        for address in ("", "why/", "history/", "solver/", "play/", "calculator/", "check/", "worksheet/"):
            page = visit(f"{site}he/{address}")
            page.wait_for_load_state("networkidle")
            found = page.evaluate(MISORDERED)
            assert (address, found["wrong"], found["seen"] > 1) == (address, [], True)
