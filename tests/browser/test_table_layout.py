"""The table fits every screen, and everyone can use it."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect

from harness.axe import assert_accessible
from harness.big_tables import EIGHTY, HUNDRED, crowded
from harness.browser import PHONE
from harness.games import play, state_of
from harness.pages import button, dialog
from harness.screens import read_page
from harness.server import bot
from harness.table_driver import sets_of
from tilerummy.game import Draw, Rules

SCREENS = [(360, 640), (844, 390), (768, 1024), (1366, 768)]
LINES_OF_EACH_WORD = """(element) => {
  const text = document.createTreeWalker(element, NodeFilter.SHOW_TEXT).nextNode();
  return [...text.data.matchAll(/\\S+/g)].map((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return [...range.getClientRects()].map(({ left, right }) => [left, right]);
  });
}"""
SIX = ["Host", "A guest with a long name", "Guest", bot(), bot(), bot()]

MEASURE = """() => {
  for (const animation of document.getAnimations()) animation.finish();
  const boxes = (selector) => [...document.querySelectorAll(selector)]
    .filter((element) => element.checkVisibility({visibilityProperty: true}))
    .map((element) => element.getBoundingClientRect());
  const felt = document.querySelector(".area-felt");
  const [laid, held] = [boxes(".area-felt .tile"), boxes(".area-rack .tile")];
  const parts = [...held, ...boxes(".game .button, .game-player, .game-banner, .area-cloth")];
  const overlaps = (all) => all.some((a, i) => all.slice(0, i).some((b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1));
  return {
    counts: [laid.length, held.length],
    narrowest: Math.min(...[...laid, ...held].map(({width}) => width)),
    sideways: [felt, document.documentElement].some((box) => box.scrollWidth > box.clientWidth),
    scrolls: felt.scrollHeight > felt.clientHeight,
    overlaps: overlaps(laid) || overlaps(parts),
    cutOff: parts.some((box) => box.right > innerWidth || box.bottom > innerHeight || box.left < 0),
  };
}"""


def measured(page, size):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    page.evaluate(
        "async () => { for (let n = 4; n--; ) await new Promise(requestAnimationFrame); }"
    )
    return page.evaluate(MEASURE)


def test_eighty_tiles_and_a_rack_of_twenty_are_readable_on_every_screen(server, sit):
    page = sit(server.seed(["Host", bot()], state=crowded(EIGHTY, (20, 3))), "touch").page
    expect(page.locator(".area-bend")).to_have_count(2)
    for size in [*SCREENS, SCREENS[0]]:
        figures = measured(page, size)
        assert figures.pop("narrowest") >= 28, size
        assert figures.pop("counts") == [80, 20]
        assert not any(figures.values()), (size, figures)


def test_six_players_and_a_rack_of_fifty_fit(server, sit):
    state = crowded(EIGHTY, (50, 5, 5, 5, 5, 5), "xp")
    page = sit(server.seed(SIX, state=state), "touch").page
    expect(page.locator(".game-backs span")).to_have_count(75)
    for size in [*SCREENS, (1024, 600)]:
        figures = measured(page, size)
        assert figures["narrowest"] >= 28, size
        assert figures["counts"] == [80, 50]
        assert [fault for fault in ("sideways", "overlaps", "cutOff") if figures[fault]] == [], size


def test_larger_tiles_and_text_come_at_once_and_fit_every_screen(server, sit):
    page = sit(server.seed(["Host", bot()], state=crowded("r4-8 | k9 b9 o9", (14, 3))), "tap").page

    def sizes():
        measured(page, SCREENS[0])
        parts = (".area-felt .tile", ".area-rack .tile", ".game-banner h1")
        return [page.locator(part).first.bounding_box()["height"] for part in parts]

    normal = sizes()
    button(page, "Menu").click()
    page.get_by_label("Larger tiles and text").check()
    assert all(large > size * 1.1 for large, size in zip(sizes(), normal, strict=True))
    page.get_by_label("Larger tiles and text").uncheck()
    assert sizes() == normal
    page.get_by_label("Larger tiles and text").check()
    button(page, "Close").click()
    for size in SCREENS:
        figures = measured(page, size)
        assert [fault for fault in ("sideways", "overlaps", "cutOff") if figures[fault]] == [], size


@pytest.mark.parametrize("locale", ["en", "de", "fr"])
def test_a_phones_banner_is_whole_beside_the_clock_hints_and_talk(server, sit, locale):
    rules = Rules.preset("standard", turn_seconds=600)
    state = state_of(rules, ["k10 r1", "b1 b2 b3 b9"], opened=[False, True])
    actions = [Draw(), play("b1 b2 b3")]
    room = server.seed(["Host", "Charlotte"], state=state, actions=actions, hints=True)
    driver = sit(room, "tap", locale=locale)
    page, felt = driver.page, driver.page.locator(".area-cloth")
    assert read_page(page)[1] == []
    before = felt.bounding_box()
    driver.move(driver.find("k10"))
    expect(page.locator(".game-opening")).to_be_visible()
    assert felt.bounding_box() == before
    for size in ("normal", "large"):
        page.evaluate("(size) => { document.documentElement.dataset.size = size; }", size)
        assert read_page(page)[1] == [], size

    measured(page, (740, 360))
    banner, title, clock = (
        page.locator(part).bounding_box()
        for part in (".game-banner", ".game-banner h1", ".game-clock")
    )
    assert banner["y"] <= title["y"]
    assert clock["y"] + clock["height"] <= banner["y"] + banner["height"]


@pytest.mark.parametrize("locale", ["es", "nl", "pl"])
def test_a_bots_name_is_whole_above_its_pile_and_centred_at_its_seat(server, sit, locale):
    piles = ["k7", "o9", "r1", "b8"]
    state = state_of("international", ["k1 k5", "o1", "o2", "o4"], piles=piles, trump="o6")
    room = server.seed(["Ana", "Tom", bot("beginner"), bot("expert")], state=state)
    page = sit(room, "tap", locale=locale).page
    cut = (
        "(name) => name.scrollWidth > name.clientWidth || name.scrollHeight > name.clientHeight + 2"
    )
    assert [name.evaluate(cut) for name in page.locator(".game-caption").all()] == [False] * 5

    measured(page, SCREENS[-1])
    seat = page.locator('[data-place="start"]')
    face, name = (seat.locator(part).bounding_box() for part in (".portrait", ".game-name"))
    assert name["x"] + name["width"] / 2 == pytest.approx(face["x"] + face["width"] / 2, abs=1)


@pytest.mark.parametrize(("locale", "name"), [("en", "김민준 할아버지"), ("ko", "סבתא נועה")])
def test_a_name_in_another_script_is_whole_and_centred_at_its_seat(server, sit, locale, name):
    room = server.seed(["Ana", name, "Tom", "Kim"])
    page = sit(room, "tap", locale=locale).page
    measured(page, (768, 1024))
    seat = page.locator('[data-place="start"]')
    words = seat.locator(".game-name").evaluate(LINES_OF_EACH_WORD)
    assert [len(lines) for lines in words] == [1, 1]
    edges = [edge for lines in words for edge in lines[0]]
    face = seat.locator(".portrait").bounding_box()
    assert (min(edges) + max(edges)) / 2 == pytest.approx(face["x"] + face["width"] / 2, abs=1)


def test_a_right_to_left_page_mirrors_but_its_tiles_do_not(server, sit):
    state = state_of("river", ["r5 k1 b8", "k2"], "r4-8", river="k5 b3 o8")
    page = sit(server.seed(["Host", bot()], state=state), "touch").page

    def ascending(selector):
        lefts = [part.bounding_box()["x"] for part in page.locator(selector).all()]
        return [left < right for left, right in pairwise(lefts)]

    rows = (".area-felt .tile", ".area-rack .tile", ".game-river .tile")
    expect(page.locator(rows[0])).to_have_count(5)
    orders = [ascending(row) for row in rows]
    assert ascending(".game-player") == [True]
    page.evaluate("document.documentElement.dir = 'rtl'")
    for size in [*SCREENS[1:], SCREENS[0]]:
        figures = measured(page, size)
        assert [fault for fault in ("sideways", "overlaps", "cutOff") if figures[fault]] == [], size
    assert ascending(".game-player") == [False]
    assert [ascending(row) for row in rows] == orders


def test_scrolling_and_dragging_do_not_fight(server, sit):
    state = crowded(HUNDRED, (40, 5), "xp")
    driver = sit(server.seed(["Host", bot()], state=state), "touch")
    page = driver.page
    felt = page.locator(".area-felt")
    box = felt.bounding_box()
    tile = driver.find("b1", "b1-6")
    start = driver.centre(tile)
    scrolled = felt.evaluate("(felt) => felt.scrollTop")
    driver.pick_up(start)
    driver.hover({"x": start["x"], "y": box["y"] + box["height"] / 2})
    expect(page.locator(".area-ghost")).to_be_visible()
    assert felt.evaluate("(felt) => felt.scrollTop") == scrolled

    driver.hover({"x": 180, "y": box["y"] + box["height"] - 10})
    expect(page.locator(".area-scroll.down")).to_be_hidden()
    driver.drop(".area-new")
    assert "b1" in sets_of(driver.table())


def test_tidying_packs_the_table_on_request(server, sit):
    driver = sit(server.seed(["Host", bot()], state=state_of("standard", ["k1", "k2"], "r4-6")))
    tile = driver.find("r4", "r4-6")
    driver.press('[data-tool="tidy"]')
    home = driver.centre(tile)
    driver.pick_up(tile, hold=0.6)
    felt = driver.page.locator(".area-felt").bounding_box()
    driver.drop({"x": felt["x"] + 100, "y": felt["y"] + 60})
    assert driver.centre(tile)["x"] < felt["x"] + 150
    driver.press('[data-tool="tidy"]')
    assert driver.centre(tile) == home


@pytest.mark.parametrize(("motion", "moves"), [("reduce", False), ("no-preference", True)])
def test_reduced_motion_is_respected(server, sit, motion, moves):
    room = server.seed(["Host", bot()], state=state_of("standard", ["k9 b1 r5", "k2"]))
    page = sit(room, reduced_motion=motion).page
    animations = page.evaluate(
        """() => {
          for (const animation of document.getAnimations()) animation.finish();
          document.querySelector('[data-tool="sort-groups"]').click();
          return document.getAnimations().length;
        }"""
    )
    assert (animations > 0) == moves


def test_axe_finds_nothing_serious(server, sit):
    state = state_of("standard", ["r5 j j k1 b8", "k2", "k3"], "r4-8", opened=False)
    driver = sit(server.seed(["Host", "Guest", bot()], state=state), "touch")
    button(driver.page, "What the marks mean").tap()
    expect(dialog(driver.page).locator(".legend-sample")).to_contain_text(["\u22122", "789", "777"])
    assert_accessible(driver.page)
    button(driver.page, "Close").tap()
    driver.move(driver.find("k1"), driver.find("r4", "r4-8"))
    for tile in ("r5", "j"):
        driver.tap(driver.find(tile))
    driver.tap(".area-new")
    driver.move(driver.find("j"), driver.find("r5", "r5 j"))
    driver.press(".game-done")
    assert_accessible(driver.page)
    driver.page.get_by_role("button", name="Menu").click()
    assert_accessible(driver.page)
    driver.page.get_by_role("button", name="Moving tiles").click()
    assert_accessible(driver.page)


@pytest.mark.parametrize(
    ("rules", "face_up"),
    [("river", {"river": "k5 b3 o8"}), ("international", {"piles": ["k5", "b3"], "trump": "o8"})],
)
def test_axe_finds_nothing_serious_among_discards(server, sit, rules, face_up):
    state = state_of(rules, ["r5 k1 b8", "k2"], "r4-8", **face_up)
    assert_accessible(sit(server.seed(["Host", bot()], state=state), device=PHONE).page)
