import pytest
from playwright.sync_api import expect

from tests.browser.hooks import act, download, enter, rows, state


def test_answers_come_with_their_outline_and_formula(visit):
    page = visit("solver/?pos=CCA&goal=AAC")
    assert state(page, "status", "total", "optimal") == "ready 5 proven"
    assert rows(page) == ["1,3,A,B", "2,1,C,B", "3,2,C,A", "4,1,B,A", "5,3,B,C"]
    expect(page.locator(".outline")).to_contain_text("At move 5, disk 3 crosses from B to C.")
    expect(page.locator(".answer .formula")).to_be_hidden()
    enter(page, "pos", "AAA")
    page.locator("[name=to]").select_option("B")
    expect(page.locator(".answer .formula")).to_have_text("23 − 1 = 7")
    page.locator("[name=to]").select_option("A")
    assert (state(page, "status", "total"), rows(page)) == ("ready 0", [])


@pytest.mark.parametrize(("query", "name"), [("disks=65", "disks"), ("pos=<b>", "pos"), ("step=32", "step")])
def test_a_bad_address_is_named_and_kept_and_the_form_still_works(visit, query, name):
    page = visit(f"solver/?{query}")
    expect(page.get_by_role("alert")).to_contain_text(f"“{name}”")
    assert state(page, "status") == "error"
    assert f"?{name}=" in page.url
    assert "from=" not in page.url
    enter(page, "pos", "AAA")
    assert state(page, "status", "total") == "ready 7"


def test_a_long_table_is_paged_and_follows_the_player(visit):
    page = visit("solver/?disks=12")
    assert page.locator("[data-moves] tbody tr").count() == 4095
    enter(page, "disks", "64")
    act(page, "later")
    assert rows(page)[0].startswith("21,")
    act(page, "last")
    assert rows(page)[-1] == f"{2**64 - 1},1,B,C"


@pytest.mark.parametrize("language", ["", "ja/"])
def test_downloads_and_copies_equal_the_precomputed_files(visit, built, language):
    page = visit(f"{language}solver/?disks=10", permissions=["clipboard-read", "clipboard-write"])
    folder = f"{language}solutions/10-disks"
    for kind in ["txt", "csv"]:
        assert download(page, kind) == built[f"{folder}/moves.{kind}"]
    act(page, "copy")
    assert page.evaluate("navigator.clipboard.readText()") == built[f"{folder}/moves.txt"].decode()
    act(page, "next")
    act(page, "link")
    assert page.evaluate("navigator.clipboard.readText()").endswith("?disks=10&from=A&to=C&step=1")


def test_a_large_download_can_be_cancelled_and_a_larger_one_takes_a_range(visit):
    page = visit("solver/?disks=24")
    saved = []
    page.on("download", lambda file: saved.append(file.suggested_filename))
    act(page, "txt")
    assert state(page, "status") == "working"
    page.locator("[data-action=cancel]").press("Enter")
    assert state(page, "status") == "ready"
    enter(page, "disks", "64")
    page.locator("[name=first]").fill(str(2**63))
    act(page, "csv")
    expect(page.get_by_role("alert")).to_contain_text("Last move")
    page.locator("[name=last]").fill(str(2**63))
    assert download(page, "csv").decode() == f"\ufeffMove,Disk,From,To\r\n{2**63},64,A,C\r\n"
    assert saved == [f"hanoi-64-disks-{2**63}-{2**63}.csv"]


def test_a_paged_table_catches_up_when_the_scrubber_rests(visit):
    page = visit("solver/?disks=20")
    page.locator("[name=scrubber]").fill("50000")
    expect(page.locator("tr[aria-current] td").first).to_have_text(str(2**19))
