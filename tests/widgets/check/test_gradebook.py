import subprocess
import sys

from playwright.sync_api import expect

from tests.browser.hooks import act, download, state, widget
from tests.conftest import ROOT
from tests.widgets.check.classes import DETOUR, ILLEGAL, KEYED, LOG, PAGE, RIGHT, SHEET, link


def settled(page):
    page.wait_for_selector("[data-hanoi=check][data-verdict][data-status=ready]")
    return state(page, "verdict", "sure")


def paste(page, text):
    page.locator("textarea[name=moves]").fill(text)
    act(page, "check")
    return settled(page)


def table(page):
    settled(page)
    return page.locator("[data-answer]").evaluate_all(
        "rows => rows.map(({ dataset }) => `${dataset.name} ${dataset.verdict} ${dataset.sure}`)"
    )


def test_a_handed_in_link_opens_with_its_name_verdict_and_review(visit, site):
    page = visit(link("<b>Ann", "AC CB AC BC", site=site), phone=True)
    assert settled(page) == "solved yes"
    expect(page.locator(".pupil")).to_have_text("<b>Ann")
    expect(page.locator(".pupil")).to_be_in_viewport()
    expect(page.locator(".review .summary")).to_contain_text("1 move, marked ✕, was wasted")
    page.goto(link("Bo", "AB", site=site))
    expect(page.locator(".pupil")).to_have_text("Bo")
    page.go_back()
    expect(page.locator(".pupil")).to_have_text("<b>Ann")
    page.reload()
    assert settled(page) == "solved yes"
    assert paste(page, RIGHT) == "optimal yes"
    assert page.url == f"{site}check/"


def test_a_link_that_was_cut_off_says_so(visit, site):
    whole = link("Ann", "AB AC BC", site=site)
    for address in [whole[:-9], whole.split("#")[0], whole.replace("disks=2", "disks=99")]:
        page = visit(address)
        assert settled(page) == "unreadable no"
        expect(page.locator(".reasons")).to_contain_text("cut off or changed")


def test_the_table_sorts_opens_a_row_and_points_out_another_puzzle(visit):
    page = visit("check/", phone=True)
    paste(page, SHEET)
    assert table(page)[:3] == ["Ann optimal yes", "007 solved yes", "Line 4 unreadable yes"]
    assert page.locator("[data-answer]:has(.odd)").get_attribute("data-name") == "花子"
    page.locator(".answers thead").get_by_text("Moves made").dblclick(delay=300)
    page.locator("[data-name='007'] td").first.click()
    assert settled(page) == "solved yes"
    expect(page.locator(".review")).to_be_visible()
    page.locator(".answers thead").get_by_text("Verdict").click()
    assert [row.split()[-2] for row in table(page)] == ["optimal"] * 2 + ["solved", "unfinished"] + [
        "unreadable"
    ] * 2
    assert page.evaluate("document.documentElement.scrollWidth") <= 360


def test_many_files_download_as_the_csv_that_grade_writes(visit, tmp_path):
    files = {
        "class.csv": SHEET,
        "log.csv": LOG,
        "ann.html": PAGE,
        "bo.txt": f"Maybe so:\n{DETOUR}",
        "cy.txt": "",
    }
    for name, text in files.items():
        (tmp_path / name).write_text(text, "utf-8")
    page = visit("ja/check/?disks=2")
    page.locator("[type=file]").set_input_files([tmp_path / name for name in files])
    assert table(page)[-3:] == ["ann.html optimal yes", "bo.txt solved no", "cy.txt unreadable yes"]
    words = [sys.executable, "-m", "hanoi_site", "grade", *files, "--disks", "2", "--format", "csv"]
    written = subprocess.run(words, capture_output=True, cwd=tmp_path, env={"PYTHONPATH": str(ROOT)}).stdout
    assert download(page, "csv") == written
    page.locator("[data-name='bo.txt'] button").click()
    assert settled(page) == "solved no"
    act(page, "confirm")
    page.locator("[data-name='bo.txt'][data-sure=yes]").wait_for()
    assert b"bo.txt,solved,yes" in download(page, "csv")


def test_a_file_in_another_encoding_has_its_row_until_that_is_chosen(visit):
    page = visit("check/?disks=2")
    text = "AからBへ\nAからCへ\nBからCへ"
    files = [
        {"name": name, "mimeType": "text/plain", "buffer": text.encode(name)} for name in ("utf-8", "cp932")
    ]
    page.locator("[type=file]").set_input_files(files)
    assert table(page) == ["utf-8 optimal yes", "cp932 unreadable no"]
    page.locator("[name=encoding]").select_option("shift_jis")
    assert table(page) == ["utf-8 optimal yes", "cp932 optimal yes"]


def test_the_column_is_asked_for_and_kept_through_a_reload(visit):
    page = visit("check/?disks=2", phone=True)
    assert (paste(page, KEYED), table(page)) == ("unreadable no", [])
    menu = page.locator("select[name=field]")
    expect(menu).to_be_focused()
    menu.select_option("output")
    assert table(page) == ["Line 1 unreadable yes", "Line 2 illegal yes"]
    page.reload()
    assert table(page) == ["Line 1 unreadable yes", "Line 2 illegal yes"]
    expect(menu).to_have_value("output")
    page.locator("textarea[name=moves]").press("x")
    expect(menu).to_be_hidden()
    expect(page.locator(".answers")).to_be_hidden()


def test_a_split_is_offered_and_loses_nobody(visit):
    page = visit("check/?disks=2", phone=True)
    answers = {"Ann": RIGHT, "Bo": ILLEGAL, "Cy": "", "Di": DETOUR, "Ed": RIGHT}
    text = "\n".join(f"{name}:\n{answer.replace(', ', chr(10))}\n" for name, answer in answers.items())
    assert paste(page, text).endswith(" no")
    expect(widget(page).locator("[data-action=split]")).to_have_text("Mark it as 5 answers")
    act(page, "split")
    assert table(page) == [
        "Ann optimal yes",
        "Bo illegal yes",
        "Cy unreadable yes",
        "Di solved yes",
        "Ed optimal yes",
    ]
