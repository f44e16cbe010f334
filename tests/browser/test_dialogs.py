"""What every dialog does."""

from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import button, dialog, finger_over, open_form

AS_ON_IOS = """Object.defineProperty(UIEvent.prototype, "detail", { get: () => 1 })"""
# Over plain HTTP there is no clipboard object, and Safari gives a clicked button no focus.
AS_IN_SAFARI_OVER_HTTP = """
    window.readClipboard = navigator.clipboard.readText.bind(navigator.clipboard);
    delete Navigator.prototype.clipboard;
    addEventListener("click", () => document.activeElement.blur(), true);
"""


def test_a_double_tap_that_the_browser_does_not_count_stops_at_a_dialog(new_page, server):
    page = new_page(PHONE)
    page.add_init_script(AS_ON_IOS)
    page.clock.install()
    page.goto(server.seed(["Host", "Guest"]).link(0))
    expect(page.locator(".area-rack .tile")).to_have_count(14)
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    tap = finger_over(button(page, "Menu"))
    tap()
    expect(dialog(page)).to_be_visible()
    tap()
    expect(dialog(page)).to_be_visible()
    page.clock.run_for(500)
    tap()
    expect(dialog(page)).to_be_hidden()


def test_a_link_is_copied_from_a_dialog_in_which_nothing_has_the_focus(new_page, server):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.add_init_script(AS_IN_SAFARI_OVER_HTTP)
    form = open_form(page, server.url, "Play with friends")
    form.get_by_label("Points to open").fill("40")
    button(form, "Copy their link").click()
    expect(page.locator(".toast")).to_have_text("Copied")
    assert page.evaluate("readClipboard()").startswith(server.url)


def test_a_refusal_is_shown_though_its_form_was_closed(new_page, server):
    room = server.seed(["Host", "Guest"], start=False)
    page, waiting = new_page(), []
    page.route(f"**/{room.code}/rules", lambda route: waiting.append(route))
    form = open_form(page, room.link(0), "Change the rules")
    with page.expect_request(f"**/{room.code}/rules"):
        button(form, "Use these rules").click()
    button(form, "Close").click()
    expect(page.locator("dialog")).to_have_count(0)
    waiting[0].abort()
    expect(page.locator(".toast[role=alert]")).not_to_be_empty()
