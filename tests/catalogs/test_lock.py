"""Whoever writes a catalog takes turns, and leaves a read-only one alone."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest

from generator.build import Options, plan_site
from generator.catalogs import lock, update
from generator.catalogs.edit import Unsaved
from generator.i18n.messages import message_id
from generator.preview.translating import Translating
from tests.tiny import contents

# Labelled wrongly, so `upgrade` rewrites it.
MISLABELLED = (
    'msgid ""\nmsgstr "Content-Type: text/plain; charset=ISO-8859-1\\n"\n\nmsgid "Towers"\nmsgstr "塔"\n'
)


def prepare_save(project):
    plan = plan_site(Options(project.folder, locales=["ja"], translating="ja"))
    editor = Translating(project.folder, "ja")
    editor.describe(plan, "/ja/")
    return lambda: editor.save(plan, message_id((None, "Towers")), ["塔"], [], False)


def after_reading(monkeypatch, act):
    """Runs `act` once `locale update` has read the catalogs, and before it writes them."""
    merge = update.merge
    monkeypatch.setattr(update, "merge", lambda *arguments: (act(), merge(*arguments))[1])


def test_a_save_during_an_update_is_kept(project, monkeypatch):
    project.write_catalog("")
    save, saves = prepare_save(project), []
    with ThreadPoolExecutor() as pool:

        def save_meanwhile():
            saves.append(pool.submit(save))
            with pytest.raises(TimeoutError):
                saves[0].result(0.3)

        after_reading(monkeypatch, save_meanwhile)
        assert project.run("locale", "update")[0] == 0
        saves[0].result()
    assert project.entries()["Towers"].forms == ("塔",) and "About towers." in project.entries()
    assert {path.name for path in project.folder.iterdir()} == {"content", "locales"}


def test_an_update_keeps_the_save_of_a_program_that_takes_no_lock(project, monkeypatch):
    project.write_catalog("")
    after_reading(monkeypatch, lambda: project.write_catalog('msgid "Towers"\nmsgstr "塔"'))
    status, printed = project.run("locale", "update")
    assert status == 1 and "locales/ja.po: another program has just changed" in printed
    assert project.entries()["Towers"].forms == ("塔",)


@pytest.mark.parametrize("command", ["locale update", "locale add nl", "upgrade"])
def test_each_command_waits_for_the_lock_and_then_says_so(project, monkeypatch, command):
    monkeypatch.setattr(lock, "LONGEST_WAIT_SECONDS", 0.1)
    with lock.lock_catalogs(project.folder):
        status, printed = project.run(*command.split())
    assert status == 1 and "has been writing the catalogs" in printed
    assert project.run(*command.split())[0] == 0


def test_removing_the_lock_file_never_lets_two_writers_in(tmp_path):
    script = """if True:
        from pathlib import Path
        from generator.catalogs.lock import lock_catalogs
        for _ in range(200):
            with lock_catalogs(Path.cwd()):
                Path("count").write_text(str(int(Path("count").read_text()) + 1))"""
    (tmp_path / "count").write_text("0")
    writers = [subprocess.Popen([sys.executable, "-c", script], cwd=tmp_path) for _ in range(3)]
    assert [writer.wait() for writer in writers] == [0, 0, 0]
    assert contents(tmp_path) == {"count": b"600"}


@pytest.mark.parametrize("command", ["locale update", "upgrade"])
def test_a_read_only_catalog_stops_a_command_before_it_writes_anything(project, command):
    for tag in ("de", "ja"):
        project.write_catalog("", tag)
        if command == "upgrade":
            project.catalog(tag).write_text(MISLABELLED, encoding="utf-8")
    project.catalog().chmod(0o444)
    before = contents(project.folder)
    status, printed = project.run(*command.split())
    assert status == 1 and "locales/ja.po: this file is read-only" in printed
    assert contents(project.folder) == before


def test_the_editor_refuses_a_read_only_catalog(project):
    project.write_catalog("")
    project.catalog().chmod(0o444)
    with pytest.raises(Unsaved, match="read-only"):
        prepare_save(project)()
    assert "Towers" not in project.entries()
