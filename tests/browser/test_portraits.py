"""Choosing a face, and the small events of a game."""

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from harness.games import state_of
from harness.pages import assert_sound, button, dialog
from harness.server import bot


def test_a_chosen_face_is_shown_to_others_and_comes_to_the_next_table(new_page, server):
    room, page = server.seed(["Host", bot()], start=False), new_page(PHONE)
    page.goto(room.link(0))
    button(page, "Change the face and colour of Host").tap()
    for name in ("Panda", "Pink"):
        dialog(page).get_by_role("radio", name=name).check()
    assert_sound(page)
    button(page, "Save").tap()
    chosen = '[data-face="panda"][data-tint="pink"]'
    expect(page.locator(f".seats {chosen}")).to_be_visible()
    seats = server.connect(room.code).state["room"]["seats"]
    assert seats[0]["portrait"] == {"face": "panda", "colour": "pink"}

    page.goto(server.url)
    button(page, "Play against 1 bot").tap()
    expect(page.locator(f".game-player.you {chosen}")).to_be_visible()


@pytest.mark.parametrize(("motion", "pieces"), [("reduce", 0), ("no-preference", 36)])
def test_a_win_throws_confetti_unless_motion_is_reduced(server, sit, motion, pieces):
    room = server.seed(["Host", bot()], state=state_of("standard", ["r7", "k2"], "r4-6"))
    driver = sit(room, reduced_motion=motion)
    driver.page.evaluate(
        """() => {
          window.thrown = 0;
          new MutationObserver((changes) => {
            const added = changes.flatMap(({addedNodes}) => [...addedNodes]);
            thrown += added.filter((piece) => piece.matches(".confetti")).length;
          }).observe(document.querySelector(".game-moments"), {childList: true});
        }"""
    )
    driver.move(driver.find("r7"), driver.find("r6", "r4-6"))
    driver.press(".game-done")
    expect(driver.page.locator(".end-winners .portrait")).to_be_visible()
    assert driver.page.evaluate("thrown") == pieces
    expect(driver.page.locator(".game-moments span")).to_have_count(0)


def test_the_second_tap_on_done_presses_nothing_of_the_result(server, sit):
    room = server.seed(["Host", bot()], state=state_of("standard", ["r7", "k2"], "r4-6"))
    driver = sit(room)
    page = driver.page
    driver.move(driver.find("r7"), driver.find("r6", "r4-6"))
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    driver.done()
    controls = page.locator(".end-panel :is(a, button, summary):visible")
    takes_taps = "(all) => all.map((each) => getComputedStyle(each).pointerEvents !== 'none')"
    assert set(controls.evaluate_all(takes_taps)) == {False}
    page.clock.run_for(1_000)
    assert set(controls.evaluate_all(takes_taps)) == {True}
