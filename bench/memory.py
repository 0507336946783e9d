"""The peak memory of a script in Node."""

import subprocess

from bench.figure import ROOT

_REPORT = "console.log(process.resourceUsage().maxRSS * 1024);"
# Started from this large process, Node would inherit its peak memory as its own.
_NODE = ["sh", "-c", 'node --input-type=module -e "$0" "$@"; exit $?']


def measure_peak(script: str, *arguments: str) -> int:
    """In bytes."""
    return int(subprocess.check_output([*_NODE, script + _REPORT, *arguments], cwd=ROOT))
