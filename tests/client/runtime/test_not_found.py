import pytest
from playwright.sync_api import expect

from tests.hosting import BASE_URL, hosted
from tests.tiny import build


@pytest.mark.parametrize("has_base_url", [True, False])
def test_the_404_page_finds_its_language_and_root_at_any_depth(visit, tmp_path, has_base_url):
    with hosted(build(tmp_path, {"locales/ja.po": ""}, BASE_URL if has_base_url else "")) as site:
        page = visit(f"{site}ja/no-such/page/here/")
        assert bool(page.locator("body").get_attribute("data-base")) == has_base_url
        expect(page.locator("html")).to_have_attribute("lang", "ja")
        expect(page.locator("section:visible")).to_have_count(1)
        page.get_by_role("link").first.click()
        page.wait_for_url(f"{site}ja/")
