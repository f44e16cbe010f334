"""Short ways to find things on the pages around the table."""

import re
from collections.abc import Callable

from playwright.sync_api import Locator, Page, expect

from harness.axe import assert_accessible

MARKUP = "<img src=x><b>Bold"
_EXPECT_CLICK = """() => {
  window.clicked_ = new Promise((resolve) =>
    addEventListener("click", () => resolve(), { capture: true, once: true }));
}"""

expect.set_options(timeout=20_000)


def button(scope: Page | Locator, name: str) -> Locator:
    return scope.get_by_role("button", name=name, exact=True)


def dialog(page: Page) -> Locator:
    """The topmost one."""
    return page.locator("dialog[open]").last


def double_tap(target: Locator, between: Locator) -> None:
    """The second half comes once `between` shows, and lands on whatever is there by then."""
    target.hover()
    mouse = target.page.mouse
    for count in (1, 2):
        mouse.down(click_count=count)
        mouse.up(click_count=count)
        expect(between).to_be_visible()


def finger_over(target: Locator) -> Callable[[], None]:
    """Taps where `target` is now, whatever is there by then, and waits until the click has come."""
    target.scroll_into_view_if_needed()
    page, box = target.page, target.bounding_box()
    assert box is not None

    def tap() -> None:
        page.evaluate(_EXPECT_CLICK)
        page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        page.evaluate("clicked_")

    return tap


def room_code(page: Page) -> str:
    """Waits until the page is a room's, with the seat gone from its address."""
    expect(page).to_have_url(re.compile(r"/t/(\?code=)?\w+$"))
    return re.split("[/=]", page.url)[-1]


def open_form(page: Page, url: str, name: str) -> Locator:
    page.goto(url)
    page.get_by_role("button", name=name).click()
    return dialog(page)


def sheet_rows(scope: Page | Locator) -> list[list[str]]:
    rows = scope.locator(".score-table tr").all()
    return [row.locator("th, td").all_text_contents() for row in rows]


def transfers(scope: Page | Locator) -> list[list[str]]:
    return [row.all_text_contents() for row in _cells(scope.locator(".settlement li"))]


def _cells(rows: Locator) -> list[Locator]:
    return [row.locator("> :not([role=img])") for row in rows.all()]


def assert_sound(page: Page) -> None:
    """Accessible, no wider than the screen, and with no name turned into markup."""
    assert_accessible(page)
    too_wide = """(width) => [document.documentElement, ...document.querySelectorAll(
        '.dialog-body, .end-panel')].filter((e) => e.scrollWidth > Math.min(width, e.clientWidth))
        .map((e) => e.className || e.tagName)"""
    assert page.viewport_size is not None
    overflowing = page.evaluate(too_wide, page.viewport_size["width"])
    assert not overflowing, overflowing
    assert page.locator("img[src=x]").count() == 0


def open_from_menu(page: Page, name: str) -> Locator:
    button(page, "Menu").click()
    button(dialog(page), name).click()
    expect(dialog(page).get_by_role("heading", level=2)).not_to_have_text("Menu")
    return dialog(page)
