import pytest
from playwright.sync_api import expect


def preferring(*tags):
    return f"Object.defineProperty(navigator, 'languages', {{ value: {list(tags)} }});"


def test_a_preferred_language_is_offered_in_that_language_and_keeps_the_puzzle(visit, site):
    page = visit("solver/?disks=4#how", locale="ja-JP")
    assert page.url == site + "solver/?disks=4#how"
    page.get_by_role("link", name="日本語で読む").click()
    expect(page).to_have_url(site + "ja/solver/?disks=4#how")


@pytest.mark.parametrize(
    ("tags", "offered"),
    [
        (["en-GB", "ja"], []),
        (["is", "ja", "en"], ["ja"]),
        (["zh-TW"], ["zh-Hant"]),
        (["pt-PT"], ["pt-BR"]),
        (["zh-CN"], ["zh-Hans"]),
        (["not a tag", "ja-JP"], ["ja"]),
    ],
)
def test_the_first_available_preference_decides(visit, tags, offered):
    page = visit("solutions/", before=preferring(*tags))
    assert page.locator(".offer:visible").evaluate_all("all => all.map(offer => offer.lang)") == offered


def test_a_declined_offer_stays_away(visit):
    page = visit("", locale="ja")
    page.locator(".offer:visible button").click()
    page.reload()
    assert page.locator(".offer:visible").count() == 0


def test_blocked_storage_does_no_harm(visit):
    blocked = "Object.defineProperty(window, 'localStorage', { get() { throw new Error('blocked'); } });"
    page = visit("", locale="ja", before=blocked)
    page.locator(".offer:visible button").click()
    assert page.locator(".offer:visible").count() == 0
