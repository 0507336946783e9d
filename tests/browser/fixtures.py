import pytest

from generator.build import Options, publish
from generator.sources.folder import bundled_source
from tests.browser.tabs import Tab
from tests.hosting import chromium, hosted

PHONE = {"viewport": {"width": 360, "height": 740}, "has_touch": True, "is_mobile": True}
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
MOST_SPARE_TABS = 4


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture(scope="session")
def site(built):
    with hosted(built) as address:
        yield address


@pytest.fixture(scope="session")
def spare_tabs():
    """By what they were opened with, the one that was used last at the end."""
    return {}


@pytest.fixture
def visit(browser, spare_tabs, request):
    """Opens an address of the site. The test fails if the page logs an error or a policy violation."""
    opened = []

    def visit(address, *, phone=False, before=None, **options):
        options = {**(PHONE if phone else DESKTOP), **options}
        kind = repr((options, before))
        tab = spare_tabs.pop(kind, None) or Tab(browser, options, before)
        opened.append((kind, tab))
        # A test that brings its own site does not wait for ours to be built.
        tab.page.goto(address if "://" in address else request.getfixturevalue("site") + address)
        return tab.page

    yield visit
    errors = [error for _, tab in opened for error in tab.errors]
    for kind, tab in opened:
        if kind not in spare_tabs and tab.renew():
            spare_tabs[kind] = tab
        else:
            tab.context.close()
    while len(spare_tabs) > MOST_SPARE_TABS:
        spare_tabs.pop(next(iter(spare_tabs))).context.close()
    assert not errors


@pytest.fixture(scope="session")
def portable(tmp_path_factory):
    """The address of a portable build on disk."""
    folder = tmp_path_factory.mktemp("portable") / "ハノイ の塔"
    publish(Options(bundled_source(), locales=["ja"], is_portable=True), folder)
    return f"{folder.as_uri()}/"
