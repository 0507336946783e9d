import json
import subprocess

from tests.conftest import ROOT
from tests.tiny import write

CHECK = f"""
import {{ readFileSync }} from "node:fs";
import {{ checkText }} from "{(ROOT / "widgets/check/check-text.js").as_uri()}";
import {{ decodeFile }} from "{(ROOT / "widgets/check/parser/decode.js").as_uri()}";
const check = (name) => checkText(decodeFile(readFileSync(name)).replaceAll("\\r", ""));
const reports = process.argv.slice(1).map(check);
console.log(JSON.stringify(reports.map(({{ verdict, read }}) => [verdict.kind, read])));
"""


def test_the_checker_reads_the_downloads_of_every_language(built, tmp_path):
    files = {name: built[name] for name in built if "/5-disks/moves." in name}
    assert len(files) == 2 * (1 + len([*ROOT.glob("locales/*.po")]))
    command = ["node", "--input-type=module", "-e", CHECK, *files]
    verdicts = json.loads(subprocess.check_output(command, cwd=write(tmp_path, files)))
    assert dict(zip(files, verdicts, strict=True)) == {name: ["optimal", 31] for name in files}
