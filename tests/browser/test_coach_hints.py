from playwright.sync_api import expect

from harness.browser import PHONE
from harness.games import state_of
from harness.pages import assert_sound, button, dialog, double_tap
from harness.table_driver import TableDriver, sets_of
from tilerummy.coach import play_or_hold
from tilerummy.game import Rules
from tilerummy.tiles import format_tiles


def sit_down(server, new_page, preset, rack, table="", hints=True, **fields):
    state = state_of(Rules.preset(preset, turn_seconds=0), [rack, "o1 o2"], table, **fields)
    room = server.seed(["You", "Guest"], state=state, hints=hints)
    page = new_page(PHONE)
    page.goto(room.link(0))
    driver = TableDriver(page, "tap")
    driver.wait_for_turn()
    return page, driver, room


def ask(page, *labels):
    """A mouse's clicks, since two quick taps in one place would be a double tap."""
    for label in labels:
        button(page, label).click()


def lit_tiles(page):
    return " ".join(page.locator(".area-rack .lit").evaluate_all("t => t.map(e => e.dataset.tile)"))


def test_a_hint_comes_in_steps_and_ends_in_the_play(server, new_page):
    page, driver, room = sit_down(server, new_page, "standard", "k4 r6 b13", "k1-3 | r4-8")
    bar = page.locator(".coach-bar")
    loaded = "performance.getEntries().some((entry) => entry.name.includes('hint-steps'))"
    expect(button(page, "Hint")).to_be_visible()
    assert not page.evaluate(loaded)
    ask(page, "Hint")
    expect(bar).to_contain_text("You have a play.")
    assert lit_tiles(page) == ""
    ask(page, "Hint")
    assert lit_tiles(page) == "k4"
    ask(page, "Which sets?")
    expect(bar).to_contain_text("Use the marked set.")
    assert_sound(page)
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    ask(page, "Show me")
    page.clock.run_for(2_500)
    assert "Press Done" not in bar.text_content(), "a step must stay long enough to be read"
    page.clock.resume()
    expect(bar).to_contain_text("Press Done")
    assert sets_of(driver.table()) == sets_of("k1-4 | r4-8")

    ask(page, "Most tiles")
    expect(bar).to_contain_text("You can play 2 tiles.")
    ask(page, "Which tiles?", "Which sets?", "Show me")
    expect(bar).to_contain_text("Press Done")
    driver.done()
    expect(bar).to_have_count(0)
    assert format_tiles(server.game_state(room.code).racks[0]) == "b13"


def test_play_or_hold_gives_its_reason_at_the_level_that_is_picked(server, new_page):
    pool = "b1 b2 b3 b4 b5 b6 b7 b8 b9 b10 b11 b12"
    page, _, room = sit_down(server, new_page, "standard", "k4 r6 b13", "k1-3 | r4-8", pool=pool)
    view = server.game_state(room.code).view(0)
    ask(page, "Hint", "Play or hold?")
    level = dialog(page).get_by_label("How much of the table can you rearrange?")
    expect(dialog(page)).to_contain_text(str(play_or_hold(view).reason))
    assert_sound(page)
    level.select_option("master")
    advised = play_or_hold(view, "master").options[0].to_json()
    expect(page.locator(".decision-best")).to_contain_text(f"{advised['percent']}% to win")
    ask(page, "Show me")
    expect(page.locator(".coach-bar")).to_contain_text(advised["text"].split()[0])
    assert lit_tiles(page) == advised["played"]
    page.reload()
    ask(page, "Hint", "Play or hold?")
    expect(level).to_have_value("master")


def test_a_double_tap_on_play_or_hold_does_not_open_the_list_of_levels(server, new_page):
    page, _, _ = sit_down(server, new_page, "standard", "k4 r6 b13", "k1-3 | r4-8")
    ask(page, "Hint", "Play or hold?")
    expect(page.locator(".decision-best")).to_be_visible()
    level = dialog(page).get_by_role("combobox")
    level.hover()
    page.mouse.down(click_count=2)
    page.mouse.up(click_count=2)
    expect(level).not_to_be_focused()
    level.click()
    expect(level).to_be_focused()


def test_a_double_tap_takes_the_hint_one_step_further(server, new_page):
    page, driver, _ = sit_down(server, new_page, "standard", "k4 r6 b13", "k1-3 | r4-8")
    double_tap(button(page, "Hint"), page.get_by_text("You have a play."))
    double_tap(button(page, "Which tiles?"), button(page, "Which sets?"))
    double_tap(button(page, "Which sets?"), button(page, "Show me"))
    double_tap(button(page, "Show me"), page.get_by_text("1/1"))
    assert sets_of(driver.table()) == sets_of("k1-4 | r4-8")


def test_a_second_press_before_the_hint_has_come_opens_no_second_bar(server, new_page):
    page, _, _ = sit_down(server, new_page, "standard", "k4 r6 b13", "k1-3 | r4-8")
    asked = []
    page.on("request", lambda request: request.url.endswith("/hint") and asked.append(request))
    button(page, "Hint").evaluate("bulb => { bulb.click(); bulb.click(); }")
    expect(page.locator(".coach-bar")).to_contain_text("You have a play.")
    assert len(asked) == 1


def test_the_last_step_goes_when_its_play_leaves_the_table(server, new_page):
    page, _, _ = sit_down(server, new_page, "standard", "k4 b13", "k1-3")
    bar = page.locator(".coach-bar")
    ask(page, "Hint", "Which tiles?", "Which sets?", "Show me", "Next move")
    expect(bar).to_contain_text("Press Done")
    bar.get_by_role("button").first.click()
    expect(bar).to_contain_text("The table before the play.")
    ask(page, "Next move", "Next move", "Reset the table")
    expect(bar).to_have_count(0)


def test_the_last_step_stays_when_the_table_is_tidied(server, new_page):
    page, driver, _ = sit_down(server, new_page, "standard", "k1-3 b13", "r9-11 | b4-6 | o7 k7 r7")
    ask(page, "Hint", "Which tiles?", "Which sets?", "Show me", "Next move")
    shown = driver.table()
    ask(page, "Tidy the table")
    page.wait_for_timeout(200)
    assert driver.table() != shown
    expect(page.locator(".coach-bar")).to_contain_text("Press Done")


def test_a_hint_pulls_from_the_river_and_names_the_discard(server, new_page):
    page, driver, room = sit_down(server, new_page, "river", "r5 r6 k1 k2 o13", river="b2 r7 k1")
    ask(page, "Hint", "Which tiles?", "Which sets?", "Show me")
    expect(page.locator(".coach-bar")).to_contain_text("by discarding")
    assert lit_tiles(page) == "o13"
    driver.discard("o13")
    state = server.game_state(room.code)
    assert (str(state.table), format_tiles(state.river)) == ("r5 r6 r7", "b2 o13")


def test_a_hint_leads_to_a_closed_hand(server, new_page):
    rack = "k1 k1 b3 b3 o5 o5 r7 r7 k9 k9 b11 b11 o13 r2"
    page, driver, room = sit_down(
        server, new_page, "international", rack, opened=False, trump="o13"
    )
    ask(page, "Hint", "Which tiles?", "Show me", "Undo")
    expect(page.locator(".coach-bar")).to_have_count(0)
    ask(page, "Hint", "Which tiles?", "Show me")
    driver.declare_hand()
    assert server.game_state(room.code).outcome.hand.name == "pairs"


def test_without_a_play_the_hint_says_to_draw(server, new_page):
    page, _, _ = sit_down(server, new_page, "standard", "k4 r6 b13")
    ask(page, "Hint")
    expect(page.locator(".coach-bar")).to_contain_text("There is no play. Draw a tile.")
    ask(page, "Close the hint")
    expect(page.locator(".coach-bar")).to_have_count(0)


def test_a_table_without_hints_has_no_button(server, new_page):
    page, driver, _ = sit_down(server, new_page, "standard", "k4 r6 b13", hints=False)
    driver.draw()
    expect(button(page, "Hint")).to_have_count(0)
