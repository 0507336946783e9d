import os
import stat
import subprocess
import sys
import tracemalloc
from pathlib import Path

import pytest

from generator.build import Options, publish
from generator.output import lock, refuse_unsafe_output, write_output
from generator.problems import Stopped
from hanoi_site.cli import main
from tests.tiny import contents, needs_links, posix_only, tiny, write


@pytest.mark.parametrize("out", [".", "..", "content/out", "../other", "../other/notes"])
def test_a_folder_that_is_not_ours_is_refused(tmp_path, out):
    source = tiny(write(tmp_path, {"other/notes": "mine"}) / "source")
    before = contents(tmp_path)
    with pytest.raises(Stopped, match="refusing") as stopped:
        publish(Options(source), source / out)
    assert [problem.line for problem in stopped.value.problems] == [0]
    assert contents(tmp_path) == before


@pytest.mark.parametrize("standing_in", [".", "site"])
def test_stale_files_go_and_the_owners_stay(tmp_path, monkeypatch, standing_in):
    out = write(tmp_path / "site", {".git/HEAD": "a", "CNAME": "b"})
    monkeypatch.chdir(tmp_path / standing_in)
    refuse_unsafe_output(out, tmp_path / "source")
    write_output(out, {"old/index.html": b"1", "index.html": b"1"})
    write(out, {"mine/notes": "c"})
    write_output(out, {"index.html": b"2"})
    files = contents(out)
    del files[".hanoi-site"]
    assert files == {".git/HEAD": b"a", "CNAME": b"b", "mine/notes": b"c", "index.html": b"2"}
    assert not (out / "old").exists()


def test_a_killed_first_build_does_not_block_the_next(tmp_path, monkeypatch):
    monkeypatch.chdir(out := write(tmp_path / "site", {".hanoi-site.new/index.html": "half"}))
    publish(Options(tiny(tmp_path / "source")), out)
    assert not (out / ".hanoi-site.new").exists()


def test_a_failed_build_leaves_the_last_site(tmp_path):
    write_output(out := tmp_path / "site", {"index.html": b"1"})
    with pytest.raises(Stopped, match="unknown widget"):
        publish(Options(tiny(tmp_path / "source", {"content/a.md": "::: no"})), out)
    assert (out / "index.html").read_bytes() == b"1"


@pytest.mark.parametrize("method", ["write_bytes", "rename"])
@pytest.mark.parametrize("call", [1, 2])
def test_an_interrupted_build_leaves_the_last_site(tmp_path, monkeypatch, method, call):
    write_output(tmp_path / "site", {"index.html": b"1"})
    before, real, calls = contents(tmp_path), getattr(Path, method), iter(range(1, 99))

    def interrupted(*args):
        if next(calls) == call:
            raise KeyboardInterrupt
        return real(*args)

    monkeypatch.setattr(Path, method, interrupted)
    with pytest.raises(KeyboardInterrupt):
        write_output(tmp_path / "site", {"index.html": b"2"})
    assert contents(tmp_path) == before


WRITER = """
import sys
from pathlib import Path
from generator.output import refuse_unsafe_output, write_output
out, mark = Path(sys.argv[1]), sys.argv[2].encode()
for _ in range(5):
    refuse_unsafe_output(out, out.with_name("source"))
    write_output(out, {f"{number}/index.html": mark for number in range(60)})
"""


def test_builds_started_together_take_turns(tmp_path):
    out = tmp_path / "site"
    builds = [subprocess.Popen([sys.executable, "-c", WRITER, out, mark]) for mark in "abcd"]
    assert [build.wait() for build in builds] == [0] * 4
    pages = [data for name, data in contents(out).items() if name.endswith(".html")]
    assert (len(pages), len(set(pages))) == (60, 1)


def test_a_stuck_build_is_named_and_a_killed_one_blocks_nothing(tmp_path, monkeypatch):
    out = tmp_path / "site"
    code = """
import sys
from pathlib import Path
from generator.output.lock import locked
with locked(Path(sys.argv[1])):
    print(flush=True)
    input()
"""
    with subprocess.Popen([sys.executable, "-c", code, out], stdin=-1, stdout=-1) as stuck:
        stuck.stdout.readline()
        with monkeypatch.context() as patch, pytest.raises(Stopped, match="another build"):
            patch.setattr(lock, "LONGEST_WAIT_SECONDS", 0.1)
            write_output(out, {"index.html": b"1"})
        stuck.kill()
    write_output(out, {"index.html": b"2"})
    assert (out / "index.html").read_bytes() == b"2"


KILLED = """
import os, sys
from pathlib import Path
from generator.output import write_output
steps = iter(range(int(sys.argv[2]), -1, -1))
def count(event, _):
    if event in ("os.rename", "os.remove", "os.rmdir", "os.link") and not next(steps):
        os._exit(9)
sys.addaudithook(count)
write_output(Path(sys.argv[1]), {"index.html": b"2", "second/index.html": b"2"})
"""


@pytest.mark.parametrize("standing_in", [".", "site"])
def test_a_build_killed_at_any_step_loses_nothing_and_blocks_nothing(tmp_path, standing_in):
    for step in range(99):
        out = tmp_path / str(step) / "site"
        write_output(out, {"index.html": b"1", "first/index.html": b"1"})
        write(out, {"mine/notes": "mine"})
        killed = subprocess.run([sys.executable, "-c", KILLED, out, str(step)], cwd=out.parent / standing_in)
        refuse_unsafe_output(out, tmp_path / "source")
        write_output(out, {"index.html": b"3"})
        files = {name: data for name, data in contents(out.parent).items() if ".lock" not in name}
        assert files.keys() == {"site/.hanoi-site", "site/index.html", "site/mine/notes"}
        if killed.returncode == 0:
            break
    assert 3 < step < 98


@posix_only
def test_a_rebuild_keeps_the_mode_and_group_of_every_folder(tmp_path):
    write_output(out := tmp_path / "site", {"assets/a.js": b"1"})
    write(out, {"mine/deep/notes": "c"})
    group = 1234 if os.geteuid() == 0 else os.getgroups()[-1]
    modes = {".": 0o2750, "assets": 0o2770, "mine": 0o700, "mine/deep": 0o555}
    for name, mode in modes.items():
        os.chown(out / name, -1, group)
        (out / name).chmod(mode)
    write_output(out, {"assets/b.js": b"2"})
    assert {name: stat.S_IMODE((out / name).stat().st_mode) for name in modes} == modes
    assert {(out / name).stat().st_gid for name in (*modes, "assets/b.js")} == {group}
    assert sorted(contents(out)) == [".hanoi-site", "assets/b.js", "mine/deep/notes"]


@needs_links
def test_the_owners_links_stay_links(tmp_path):
    write_output(out := tmp_path / "site", {"old/index.html": b"1"})
    for name in ("films", "old/films"):
        (out / name).symlink_to(write(tmp_path / "films", {"a.mp4": "a"}))
    write_output(out, {"index.html": b"2"})
    assert (out / "films").readlink() == (out / "old/films").readlink() == tmp_path / "films"
    assert contents(tmp_path / "films") == {"a.mp4": b"a"}


def test_an_edited_cname_reaches_the_output(tmp_path):
    for domain in ("a.example", "b.example"):
        publish(Options(tiny(tmp_path / "source", {"content/static/CNAME": domain})), tmp_path / "site")
        assert (tmp_path / "site/CNAME").read_text() == domain


@pytest.mark.parametrize("name", [".DS_Store", "Thumbs.db", "desktop.ini", ".gitkeep"])
def test_a_folder_that_only_looks_empty_is_accepted(tmp_path, name):
    publish(Options(tiny(tmp_path / "source")), out := write(tmp_path / "site", {name: "x"}))
    assert {name, "index.html"} <= contents(out).keys()


@needs_links
@pytest.mark.parametrize("out", ["loop", "loop/site"])
def test_a_loop_of_links_is_refused(tmp_path, out):
    (tmp_path / "loop").symlink_to("loop")
    with pytest.raises(Stopped, match="form a loop"):
        publish(Options(tiny(tmp_path / "source")), tmp_path / out)


@posix_only
def test_a_failed_write_names_its_file(tmp_path):
    tiny(tmp_path, {"content/static/film.mp4": bytes(300_000)})
    code = "from resource import *; setrlimit(RLIMIT_FSIZE, (200_000,) * 2); import hanoi_site.__main__"
    run = subprocess.run([sys.executable, "-c", code, "build"], cwd=tmp_path, capture_output=True, text=True)
    assert run.stderr.startswith("site/film.mp4: File too large\n    fix: ")


def test_a_static_file_is_never_held_in_memory(tmp_path):
    with (tiny(tmp_path, {"content/static/film.mp4": ""}) / "content/static/film.mp4").open("wb") as film:
        film.truncate(100_000_000)
    tracemalloc.start()
    status = main(["build", "--source", str(tmp_path), "--out", str(tmp_path / "site")])
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert (status, (tmp_path / "site/film.mp4").stat().st_size) == (0, 100_000_000)
    assert peak < 50_000_000


def test_a_shell_that_stands_in_the_folder_sees_the_new_site(tmp_path, monkeypatch):
    write_output(out := tmp_path / "site", {"index.html": b"1"})
    monkeypatch.chdir(out)
    write_output(out, {"index.html": b"2"})
    assert Path("index.html").read_bytes() == b"2"
