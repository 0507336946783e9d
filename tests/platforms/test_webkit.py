"""The main paths in WebKit, the engine of Safari."""

import os
import subprocess
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.webdriver.support.wait import WebDriverWait

pytestmark = pytest.mark.platforms
WIDGET = "document.querySelector('[data-hanoi]')"


@pytest.fixture(scope="module")
def webkit():
    with subprocess.Popen(["Xvfb", "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        options = webdriver.WebKitGTKOptions()
        options.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        options.add_argument("--automation")
        environment = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
        service = webdriver.WebKitGTKService("/usr/bin/WebKitWebDriver", env=environment)
        try:
            with webdriver.WebKitGTK(options=options, service=service) as driver:
                yield driver
        finally:
            screen.terminate()


def wait_for(driver, hook, value):
    WebDriverWait(driver, 30).until(
        lambda _: driver.execute_script(f"return {WIDGET}.dataset.{hook}") == value
    )


def open_page(driver, address):
    driver.get(address)
    wait_for(driver, "status", "ready")


def click(driver, selector):
    driver.find_element("css selector", selector).click()


def test_a_solution_replays(webkit, site):
    open_page(webkit, f"{site}ja/solutions/3-disks/")
    click(webkit, "[data-action=next]")
    wait_for(webkit, "position", "CAA")


def test_a_search_runs(webkit, site, index=""):
    open_page(webkit, f"{site}solver/{index}?pegs=4&pos=BAAAAAAA")
    wait_for(webkit, "optimal", "proven")
    click(webkit, "[data-action=last]")
    wait_for(webkit, "position", "D" * 8)


def test_a_game_outlasts_a_reload(webkit, site, index=""):
    open_page(webkit, f"{site}play/{index}?disks=3")
    for peg in "AC":
        click(webkit, f"[data-peg={peg}]")
    webkit.refresh()
    wait_for(webkit, "position", "CAA")


def test_magnetic_disks_are_played_to_the_end(webkit, site, index=""):
    open_page(webkit, f"{site}magnetic/{index}?disks=2&mode=play")
    for peg in "ABACBAAC":
        click(webkit, f"[data-peg={peg}]")
    wait_for(webkit, "verdict", "optimal")


def test_a_paste_is_judged(webkit, site, index=""):
    open_page(webkit, f"{site}check/{index}")
    webkit.find_element("name", "moves").send_keys("A to B, A to C, B to C")
    click(webkit, "[data-action=check]")
    wait_for(webkit, "verdict", "optimal")


def test_the_stepper_shows_one_listing(webkit, site):
    open_page(webkit, f"{site}algorithm/")
    assert sum(each.is_displayed() for each in webkit.find_elements("css selector", "[data-code]")) == 1


def test_a_portable_site_works_from_a_folder(webkit, portable):
    test_a_search_runs(webkit, portable, "index.html")
    test_a_game_outlasts_a_reload(webkit, portable, "index.html")
    test_magnetic_disks_are_played_to_the_end(webkit, portable, "index.html")
    test_a_paste_is_judged(webkit, portable, "index.html")
