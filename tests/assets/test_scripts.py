import shutil
import subprocess

import pytest

from generator.assets.javascript import read_module
from generator.assets.minify import minify
from hanoi_site.cli import main
from tests.conftest import ROOT
from tests.tiny import attributes, build, contents, tiny, write

MAIN = "client/runtime/site.js"
MODULES = {
    MAIN: 'import {\n  one as a, // why\n  seen,\n} from "./one.js";\n'
    'import("./late.js").then(({ late }) => console.log(a, late, seen.length));',
    "client/runtime/one.js": "export const one = 1;\nexport const seen = [];",
    "client/runtime/late.js": 'import { seen } from "./one.js";\nexport const late = seen.push(0) + 1;',
}
# The text of a module that MAIN imports, and whether it can be joined.
VALID = {
    "nested template": ('const n = 2;\nconsole.log(`${n ? `${n} moves  to go` : ""} !`);', True),
    "nested address": ("console.log(`${`https://example.org/ a`} /* b */`);", True),
    "two constants": ("export const a=1,b=2;\nconsole.log(a, b);", True),
    "regular expression": ('if (1) / a  b/.test(" a  b") && console.log("yes");', True),
    "no semicolons": (
        "let a = 1\n~a\nclass A { b = 1\nc() {} }\nlet d = a\n++d\nconsole.log(a, d, new A().b)",
        True,
    ),
    "import in a string": ('console.log(`\nimport x from "./no.js";\nexport const y = 1;`);', True),
    "unused exports": (
        "export function a() {}\nexport const b = () => 1;\nexport const c = console.log(b());",
        True,
    ),
    "late import": ('console.log(one);\nimport { one } from "./one.js";', True),
    "scopes": (
        "const name = 1, key = 'k'; globalThis.Lib = 5;\n"
        "function f(first = name, { second: [third] = [key], fourth = 4, ...rest } = {}) {\n"
        "  const name = 2; return { name, first, third, fourth, rest, Lib }; }\n"
        "const g = function key(n) { return n ? key(n - 1) : typeof key; };\n"
        "const o = { [key](key) { return key; }, name() { return name; } };\n"
        "let value; ({ value } = { value: 3 }); for (value of [value + 1]);\n"
        "switch (value) { case 4: const Math = 7; console.log(Math); }\n"
        "try { throw 8; } catch (name) { console.log(name, `${name}${Math.E}`); }\n"
        "for (const [name] of [[9]]) console.log(name, new (class key { k = typeof key; })().k);\n"
        "console.log(f(), g(2), o.k(6), o.name(), value);",
        True,
    ),
    "short global": ("globalThis.A = 1;\nconst mine = 2;\nconsole.log(A, mine);", True),
    "var and eval": (
        "const a1 = 1; function f() { { var a1 = 2; } return a1; }\nconsole.log(f(), eval('a1'));",
        False,
    ),
    "names": ("class Tower {}\nconst move = () => 1;\nconsole.log(Tower.name, move.name);", True),
    "comment marks": ("let a = 0, b = 1;\nconsole.log(a < !--b, a-- > b);", True),
    "empty loop": ("let i = 0;\n{ while (++i < 3); }\nconsole.log(i, [1, , ].length);", True),
    "closing comment": ("console.log(1) // the end", True),
    "top-level await": ("export const a = await Promise.resolve(1);\nconsole.log(a);", False),
    "default and namespace": (
        'import * as all from "./one.js";\nexport default 1;\nconsole.log(all.one);',
        False,
    ),
    "export list": ('const a = 1;\nexport { a as b };\nexport * from "./one.js";\nconsole.log(a);', False),
    "live binding": ('import { a as b } from "./other.mjs";\nconsole.log(b);', False),
    "cycle": ('import "./site.js";\nconsole.log("once");', False),
    "computed import": ('import(`./${"one"}.js`).then(({ one }) => console.log(one));', False),
    "own address": ('console.log(import.meta.url.split("/").at(-1));', False),
}


def run(folder, files, entry):
    write(folder, {**files, "package.json": '{"type": "module"}'})
    return subprocess.check_output(["node", folder / entry], text=True)


def entry_of(files):
    return attributes(files["index.html"], "script[src]", "src")[0]


def test_joined_files_share_their_modules(tmp_path):
    files = build(tmp_path / "source", MODULES)
    assert run(tmp_path / "site", files, entry_of(files)) == "1 2 1\n"


@pytest.mark.parametrize("path", MODULES)
def test_the_name_changes_when_any_import_does(tmp_path, path):
    before = entry_of(build(tmp_path, MODULES))
    assert entry_of(build(tmp_path, {path: MODULES[path] + "\nconsole.log(3);"})) != before


@pytest.mark.parametrize(("text", "joined"), VALID.values(), ids=VALID)
def test_valid_script_prints_what_node_prints_for_its_source(tmp_path, text, joined):
    modules = {
        **MODULES,
        MAIN: 'import "./mine.js";',
        "client/runtime/mine.js": text,
        "client/runtime/other.mjs": "export let a = 1;\na++;",
    }
    assert main(["eject", MAIN, "--source", str(tiny(tmp_path / "source"))]) == 0
    files = build(tmp_path / "source", modules)
    assert run(tmp_path / "site", files, entry_of(files)) == run(tmp_path / "as-written", modules, MAIN) != ""
    assert any("modules." in name for name in files) != joined


@pytest.mark.parametrize(
    "change",
    [
        "f &&= two",
        "f ||= two; f = two",
        "[f] = [two]",
        "({ f } = { f: two })",
        "for (f of [two]);",
        "(f) = two",
    ],
)
def test_an_export_that_is_given_a_new_value_never_goes_stale(tmp_path, change):
    other = f"export function f() {{ return 1; }}\nconst two = () => 2;\nexport function go() {{ {change} }}"
    modules = {
        MAIN: 'import { f, go } from "./o.js";\ngo();\nconsole.log(f());',
        "client/runtime/o.js": other,
    }
    files = build(tmp_path / "source", modules)
    assert run(tmp_path / "site", files, entry_of(files)) == "2\n"


def test_a_new_script_renames_no_other(tmp_path):
    before = {name for name in build(tmp_path, {"content/a.md": "# A\n\n::: solver"}) if name.endswith(".js")}
    widget = {
        "content/b.md": "# B\n\n::: a",
        "widgets/a/a.html": '{% macro widget() %}<p data-hanoi="a"></p>{% endmacro %}',
        "widgets/a/a.js": "export function mount() {}",
    }
    assert len(before) > 3
    assert before < build(tmp_path, widget).keys()


def test_every_shipped_page_has_one_joined_script(built):
    assert not [name for name in built if "modules." in name]


@pytest.mark.parametrize("folder", ["client", "widgets"])
def test_minifying_changes_no_meaning(tmp_path, folder):
    sources = {name: data.decode() for name, data in contents(ROOT / folder).items() if name.endswith(".js")}

    def reprinted(name, texts):
        esbuild = shutil.which("esbuild", path=ROOT / "node_modules/.bin")
        command = [esbuild, *texts, "--minify-whitespace", "--outdir=out"]
        subprocess.run(command, cwd=write(tmp_path / name, texts), check=True)
        return contents(tmp_path / name / "out")

    ours = reprinted("ours", {name: minify(read_module(text)) for name, text in sources.items()})
    assert ours == reprinted("source", sources)
