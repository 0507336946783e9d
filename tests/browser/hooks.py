"""Reads and works a page through the hooks of its main widget."""

from playwright.sync_api import expect


def widget(page):
    return page.locator("[data-hanoi]").first


def state(page, *names):
    return " ".join(str(widget(page).get_attribute(f"data-{name}")) for name in names)


def settle(page, status="ready"):
    expect(widget(page)).to_have_attribute("data-status", status, timeout=20_000)
    return page


def act(page, action):
    widget(page).locator(f"[data-action={action}]").first.click()


def enter(page, name, text):
    field = widget(page).locator(f"[name={name}]")
    field.fill(text)
    field.press("Enter")


def rows(page):
    return page.locator("table[data-moves] tbody tr").evaluate_all(
        "rows => rows.map(row => [...row.cells].map(cell => cell.textContent.trim()).join())"
    )


def drag_finger(page, *points):
    browser = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        touch = {"type": "touchMove" if index else "touchStart", "touchPoints": [{"x": x, "y": y}]}
        browser.send("Input.dispatchTouchEvent", touch)
    browser.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def download(page, action):
    with page.expect_download() as started:
        act(page, action)
    return started.value.path().read_bytes()
