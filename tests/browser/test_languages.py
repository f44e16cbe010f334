"""Which language a page takes, and that every screen can be given in another."""

import pytest
from playwright.sync_api import expect

from harness import pseudo_languages
from harness.axe import violations
from harness.browser import PHONE
from harness.games import state_of
from harness.pages import button, dialog
from harness.pseudo_languages import MIRRORED, STRETCHED, catalogue
from harness.screens import Walk, latin_words, read_page
from harness.server import NO_CLOCK, bot
from harness.table_driver import TableDriver

MIRRORED_WORDS = catalogue(MIRRORED)


@pytest.fixture
def server(start_server):
    with pseudo_languages.offered():
        yield start_server()


def catalogues_fetched(page):
    fetched = []
    page.on("request", lambda request: fetched.extend(request.url.split("/words/")[1:]))
    return fetched


@pytest.mark.parametrize(
    ("wishes", "tag"),
    [
        (["el-CY", "en"], STRETCHED),
        (["sw", "HE-xb"], MIRRORED),
        (["en-GB", "el"], "en"),
        ([], "en"),
    ],
)
def test_a_page_fetches_only_the_first_of_the_browsers_languages_that_it_has(
    server, new_page, wishes, tag
):
    page = new_page(PHONE)
    page.add_init_script(f"Object.defineProperty(navigator, 'languages', {{value: {wishes}}})")
    fetched = catalogues_fetched(page)
    page.goto(server.url)
    words = catalogue(tag)
    expect(button(page, words["home.join"])).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", tag)
    expect(page.locator("html")).to_have_attribute("dir", words["language.direction"])
    assert fetched == [f"{tag}.json"]
    manifest = server.http.get(page.locator("[rel=manifest]").get_attribute("href")).json()
    assert (manifest["lang"], manifest["description"]) == (tag, words["page.description"])


def test_the_words_and_the_notices_wait_for_no_other_file(server, new_page):
    page = new_page(PHONE, locale=MIRRORED)
    page.route("**/*.js", lambda _route: None)
    with page.expect_response(f"**/words/{MIRRORED}.json"):
        page.goto(server.url, wait_until="commit")
    expect(page.locator("#not-loaded")).to_have_text(MIRRORED_WORDS["page.not-loaded"])
    page.unroute_all(behavior="ignoreErrors")
    page.add_init_script("delete Array.prototype.findLast")
    page.reload()
    expect(page.locator("#too-old")).to_have_text(MIRRORED_WORDS["page.too-old"])


def test_a_change_of_language_in_a_turn_keeps_the_draft_and_is_remembered(server, sit):
    state = state_of(NO_CLOCK, ["r1 r2 r3 k9", "b1 b5"])
    driver = sit(server.seed(["Host", bot()], state=state), "tap")
    page = driver.page
    driver.arrange("r1-3")
    button(page, "Menu").tap()
    button(dialog(page), "Language").tap()
    choice = button(dialog(page), MIRRORED_WORDS["language.name"])

    page.route("**/words/*", lambda route: route.abort())
    choice.tap()
    expect(page.get_by_role("alert")).to_contain_text("Check your connection")
    page.unroute("**/words/*")
    choice.tap()
    expect(page.locator(".game-done")).to_have_text(MIRRORED_WORDS["table.done"])
    driver = TableDriver(page, "tap")
    assert (driver.table(), driver.rack()) == ("r1 r2 r3", "k9")
    lefts = [tile.bounding_box()["x"] for tile in page.locator(".area-set .tile").all()]
    assert lefts == sorted(lefts)
    driver.done()

    fetched = catalogues_fetched(page)
    page.goto(server.url)
    expect(page.locator(".my-games")).to_contain_text(MIRRORED_WORDS["level.name.casual"])
    assert fetched == [f"{MIRRORED}.json"]


def test_no_text_is_hard_coded_cut_or_overlapping_on_a_phone(server, new_page):
    page = new_page(PHONE, locale=STRETCHED, reduced_motion="reduce")
    found = []
    for screen in Walk(page, server, STRETCHED).screens():
        texts, faults = read_page(page)
        found += [f"{screen}: {fault}" for fault in faults]
        found += [f"{screen}: {word} is hard-coded" for word in sorted(latin_words(texts))]
    assert not found, "\n".join(found)


def test_axe_finds_nothing_serious_from_right_to_left(server, new_page):
    page = new_page(PHONE, locale=MIRRORED, reduced_motion="reduce")
    checked = {"waiting-host", "home", "table-draft", "end", "review", "solver", "score"}
    found = []
    for screen in Walk(page, server, MIRRORED).screens():
        found += [f"{screen}: {fault}" for fault in read_page(page)[1]]
        found += [f"{screen}: {fault}" for fault in (violations(page) if screen in checked else [])]
        checked.discard(screen)
    assert not found, "\n".join(found)
    assert not checked


def test_the_reading_of_a_page_finds_each_kind_of_fault(new_page):
    page = new_page(PHONE)
    page.set_content("""<meta name="viewport" content="width=device-width">
      <p class="a" style="width: 20px; overflow: hidden">κομμένο</p>
      <button class="b" style="width: 20px" aria-label="Spoken">έξω</button>
      <p class="c" style="height: 0; margin: 0">πάνω</p><p class="d" style="margin: 0">κάτω</p>
      <select class="e" style="width: 30px"><option>επιλογή</select>
      <p>Written <bdi style="display: block; width: 9px; overflow: hidden">όνομα</bdi></p>
      <bdi class="f" style="display: block">נועה</bdi>""")
    texts, faults = read_page(page)
    assert latin_words(texts) == {"Spoken", "Written"}
    assert faults == [
        '"κομμένο" in .a is cut',
        '"έξω" in .b sticks out of its box',
        '"πάνω" in .c overlaps "κάτω" in .d',
        '"נועה" in .f stands at the wrong side',
        '"επιλογή" in .e is cut in its list',
    ]
