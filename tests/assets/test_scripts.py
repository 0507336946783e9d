import re
import shutil
import subprocess

import pytest
from rcssmin import cssmin

from generator.assets.minify import minify
from generator.assets.rename import with_short_names
from tests.conftest import ROOT
from tests.tiny import attributes, build, contents, write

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
        True,
    ),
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
    files = build(tmp_path / "source", modules)
    assert run(tmp_path / "site", files, entry_of(files)) == run(tmp_path / "as-written", modules, MAIN) != ""
    assert any("modules." in name for name in files) != joined


def test_every_shipped_page_has_one_joined_script(built):
    assert not [name for name in built if "modules." in name]


def test_a_stylesheet_brings_its_imports_and_pictures(tmp_path):
    style = '@import url(more.css) print;\n/* @import "no.css"; */\n'
    style += 'a { background: url(dot.png), url("/logo.png"); }'
    files = build(
        tmp_path,
        {
            "content/index.md": "# Home\n\n::: mine",
            "content/static/logo.png": "logo",
            "widgets/mine/mine.html": "{% macro widget() %}{% endmacro %}",
            "widgets/mine/mine.css": style,
            "widgets/mine/more.css": "b { color: red; }",
            "widgets/mine/dot.png": "dot",
        },
    )
    sheet = files[attributes(files["index.html"], "[rel=stylesheet]", "href")[-1]].decode()
    dot = re.fullmatch(r'@media print{b{color:red}}a{background:url\("(.+)"\),url\("../logo.png"\)}', sheet)[
        1
    ]
    assert files[f"assets/{dot}"] == b"dot"


@pytest.mark.parametrize(
    ("folder", "suffix"),
    [("client", ".js"), ("widgets", ".js"), ("templates", ".css"), ("client", ".css"), ("widgets", ".css")],
)
def test_minifying_changes_no_meaning(tmp_path, folder, suffix):
    sources = {name: data.decode() for name, data in contents(ROOT / folder).items() if name.endswith(suffix)}

    def reprinted(name, texts):
        command = [
            shutil.which("esbuild", path=ROOT / "node_modules/.bin"),
            *texts,
            "--minify-whitespace",
            "--outdir=out",
        ]
        subprocess.run(command, cwd=write(tmp_path / name, texts), check=True)
        # esbuild keeps the optional spaces in the values of custom properties.
        optional = rb"(--[\w-]+:|,) " if suffix == ".css" else rb"(^)"
        printed = contents(tmp_path / name / "out")
        return {path: re.sub(optional, rb"\1", data) for path, data in printed.items()}

    smaller = minify if suffix == ".js" else cssmin
    ours = reprinted("ours", {name: smaller(text) for name, text in sources.items()})
    assert ours == reprinted("source", sources)


def test_short_names_bind_as_the_long_ones_did():
    """esbuild names variables by their scopes alone, so it gives both copies the same names."""
    bodies = [
        "async()=>{" + re.sub(r"(?m)^import [^;]*;|^export ", "", data.decode()) + "\n}"
        for folder in ("client", "widgets")
        for name, data in contents(ROOT / folder).items()
        if name.endswith(".js")
    ]

    long, short = (",".join(map(rename, bodies)) for rename in (str, with_short_names))
    assert len(short) < 0.95 * len(long)
    command = [
        shutil.which("esbuild", path=ROOT / "node_modules/.bin"),
        "--minify-whitespace",
        "--minify-identifiers",
    ]
    both = subprocess.check_output(command, input=f"copy({long});copy({short});", encoding="utf-8").strip()
    before, after = both.removeprefix("copy(").removesuffix(";").split(";copy(async")
    assert before.split(";") == f"async{after}".split(";")
