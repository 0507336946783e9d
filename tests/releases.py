"""Folders that earlier releases wrote, and an owner's edits to them.

1.0 (7b0d084): `init`, with Japanese alone.
1.1 (3bbec71): `new`, then `eject` of the footer, the theme, client/runtime and three features.
1.2 (457fcba): `new`, then `eject` of the footer, the theme, the player, the puzzle form and the checker.
"""

import tarfile

from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.tiny import attributes, write

WIDGET_1_0 = {
    "content/club.md": "# Club\n\n::: club disks=2\n",
    "templates/widgets/club.html": """{% from "parts/player.html" import alert, player with context %}
{% macro widget(disks=3) %}
<div class="club" data-hanoi="club">{{ alert() }}{{ player("A" * disks, tower_length(disks)) }}</div>
{% endmacro %}""",
    "templates/styles/widgets/club.css": '@import "../parts/chips.css";\n.club { outline: 3px solid teal; }',
    "client/pages/club.js": """import { towerSolution } from "../puzzle/three-pegs.js";
import { mountPlayer } from "../ui/replay.js";
import { widgets } from "../ui/widget.js";
for (const root of widgets("club")) mountPlayer(root, towerSolution(2));""",
}
# As the manual of 1.1 shows.
WIDGET_1_1 = {
    "content/club.md": "# Club\n\n::: club disks=2\n",
    "widgets/club/club.html": """\
{% from "client/components/player/player.html" import alert, player with context %}
{% macro widget(disks=3) %}
<div class="club" data-hanoi="club" data-disks="{{ disks }}">
{{ alert() }}{{ player("A" * disks, tower_length(disks)) }}
</div>
{% endmacro %}""",
    "widgets/club/club.css": ".club { outline: 3px solid teal; }",
    "widgets/club/club.js": """import { mountPlayer } from "../../client/components/player/player-view.js";
import { towerSolution } from "../../client/puzzle/solvers/three-pegs.js";
export function mount(root) {
  mountPlayer(root, towerSolution(Number(root.dataset.disks)));
}""",
}


def edit(folder, name, old, new):
    text = (folder / name).read_text("utf-8")
    assert old in text
    write(folder, {name: text.replace(old, new)})


def _unpacked(name, folder):
    with tarfile.open(ROOT / f"tests/vectors/{name}.tar.xz") as archive:
        archive.extractall(folder, filter="data")
    edit(folder, "templates/parts/footer.html", "</footer>", "<p>Room 4</p></footer>")
    return folder


def site_of_1_0(folder):
    edit(_unpacked("init-release-1.0", folder), "templates/styles/paper.css", "#a23a1d", "#123456")
    edit(folder, "locales/ja.po", 'msgstr "ハノイの塔"', 'msgstr "数学部の塔"')
    return write(folder, WIDGET_1_0)


def site_of_1_1(folder):
    edit(_unpacked("new-release-1.1", folder), "templates/styles/theme.css", "#a23a1d", "#123456")
    edit(folder, "content/site.toml", '# languages = ["ja", "en"]', 'languages = ["en", "ja"]')
    return write(folder, {**WIDGET_1_1, "locales/ja.po": 'msgid "Tower of Hanoi"\nmsgstr "数学部の塔"'})


def site_of_1_2(folder):
    edit(_unpacked("new-release-1.2", folder), "templates/styles/theme.css", "#a23a1d", "#123456")
    edit(folder, "content/site.toml", '# languages = ["ja", "en"]', 'languages = ["en", "ja"]')
    edit(folder, "client/components/player/player.html", "[10, 5, 3]", "[20, 10]")
    edit(folder, "widgets/check/check.html", 'rows="8"', 'rows="4"')
    return write(folder, {**WIDGET_1_1, "locales/ja.po": 'msgid "Tower of Hanoi"\nmsgstr "数学部の塔"'})


def upgrade(source, *words):
    return main(["upgrade", "--source", str(source), *words])


def assert_has_the_edits(files):
    page = files["ja/club/index.html"]
    styles = b"".join(files[name.lstrip("./")] for name in attributes(page, "[rel=stylesheet]", "href"))
    assert styles.rindex(b"--accent:#123456") > styles.rfind(b"--accent:#a23a1d")
    assert b".club{" in styles
    assert b"Room 4" in page
    assert "数学部の塔" in page.decode()
