"""The app fetches and keeps only the languages that are read on the device."""

import re

from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import button, dialog
from harness.site import build_site
from tilerummy.words.catalogue import browser_messages


def fetched(site):
    return {tag for path in site.requests for tag in re.findall(r"/words/([\w-]+)\.json", path)}


def test_one_language_is_kept_offline_and_through_an_update(site, new_page, tmp_path):
    tag, words = "de", browser_messages("de")
    page = new_page(PHONE, locale=tag)
    page.goto(site.url)
    page.wait_for_function("navigator.serviceWorker.controller !== null", timeout=60_000)
    site.folder = build_site(tmp_path / "newer", "--server", "https://tiles.example")
    page.evaluate("navigator.serviceWorker.ready.then((worker) => worker.update()).then(() => {})")
    expect(button(page, words["app.update"])).to_be_visible(timeout=60_000)
    assert fetched(site) == {tag}

    site.stop()
    with page.expect_navigation():
        button(page, words["app.update"]).tap()
    expect(page.locator("html")).to_have_attribute("data-server", "https://tiles.example")
    button(page, words["language.title"]).tap()
    button(dialog(page), "English").tap()
    expect(page.get_by_role("alert")).to_have_text(words["app.download-failed"])

    page.add_init_script("Object.defineProperty(navigator, 'languages', {value: ['en']})")
    page.reload()
    expect(button(page, words["language.title"])).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", tag)
