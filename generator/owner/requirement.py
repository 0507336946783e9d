"""The line of requirements.txt that installs the running copy again."""

import json
import re
from importlib.metadata import PackageNotFoundError, distribution
from ipaddress import ip_address
from typing import Any
from urllib.parse import unquote, urlsplit

from generator import __version__

NAME = "hanoi-site"
ADVICE = (
    f"Put the public address of {NAME} in its place, like this:\n"
    f"  {NAME} @ git+https://github.com/OWNER/REPOSITORY@COMMIT\n"
    "Or copy a wheel of it into this folder, and name that file."
)
# A commit, a version or a built package: 4f2a9c1.zip, v1.3.0.tar.gz, hanoi_site-1.3.0-py3-none-any.whl.
_FIXED_FILE = re.compile(r"([0-9a-f]{7,64}|(hanoi[-_]site-)?v?\d+(\.\d+)+\w*)(\.zip|\.tar\.\w+)?|.+\.whl")


def installed_from() -> dict[str, Any]:
    """What pip recorded in direct_url.json, if anything."""
    try:
        return dict(json.loads(distribution(NAME).read_text("direct_url.json") or "{}"))
    except (PackageNotFoundError, ValueError):
        return {}


def requirement(record: dict[str, Any]) -> tuple[str, bool]:
    """The line, and whether GitHub could install it. The bare name would fetch a stranger's package."""
    if "url" not in record:
        return f"# {NAME} {__version__}", False
    parts = urlsplit(record["url"])
    # A password must not reach a public repository.
    host = parts.netloc.rpartition("@")[2] if parts.scheme.startswith("http") else parts.netloc
    url = record["url"].replace(parts.netloc, host, 1)
    extras = [f"subdirectory={record['subdirectory']}"] if "subdirectory" in record else []
    if control := record.get("vcs_info"):
        url = f"{control['vcs']}+{url}@{control['commit_id']}"
    elif digest := record.get("archive_info", {}).get("hashes", {}).get("sha256"):
        extras.append(f"sha256={digest}")
    if extras:
        url += f"#{'&'.join(extras)}"
    return f"{NAME} @ {url}", host == parts.netloc and is_lasting(url)


def is_lasting(url: str) -> bool:
    """Whether GitHub can install from this address, and still can after our next commit."""
    try:
        parts = urlsplit(url)
    except ValueError:
        return False
    control, _, scheme = parts.scheme.rpartition("+")
    if scheme not in ("http", "https") or not _is_public(parts.hostname or ""):
        return False
    if control:
        return True
    # The archive of a branch changes under its address. One that does not say what it holds may be such.
    *folders, file = unquote(parts.path).split("/")
    if {"heads", "latest"} & {*folders}:
        return False
    return "tags" in folders or bool(_FIXED_FILE.fullmatch(file))


def _is_public(host: str) -> bool:
    try:
        return ip_address(host).is_global
    except ValueError:
        return "." in host and not host.endswith((".local", ".localhost", ".internal", ".lan"))
