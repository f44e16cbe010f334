from dataclasses import replace

from playwright.sync_api import expect

from harness import planted
from harness.bot_games import record_of
from harness.browser import PHONE
from harness.games import discard, rigged_deal
from harness.pages import MARKUP, assert_sound, button, dialog
from harness.table_driver import TableDriver
from tilerummy.game import Draw, Rules, TimeOut
from tilerummy.tiles import parse_table


def load_file(page, text):
    file = {"name": "game.txt", "mimeType": "text/plain", "buffer": text.encode("utf-16")}
    page.locator("[type=file]").set_input_files(file)


def test_a_finished_game_is_stepped_through_and_its_missed_win_tried(server, new_page):
    game = {"rules": planted.RULES, "deal": planted.DEAL, "actions": planted.ACTIONS}
    room = server.seed([MARKUP, "=1+1"], **game)
    page = new_page(PHONE)
    page.goto(room.link(0))
    page.get_by_role("link", name="Review", exact=True).tap()
    story = page.locator(".review-story")
    expect(page.locator(".review-racks .tile")).to_have_count(14)
    expect(page.locator(".review-summary")).to_contain_text("Not going out cut the chance")
    expect(page.locator(".chart polyline[points*=' ']")).to_have_count(2)
    button(page, "Next turn").tap()
    expect(story).to_contain_text(f"{MARKUP} drew")
    expect(page.locator(".review-fact")).to_contain_text("Could have opened")
    racks, dock = (page.locator(part).bounding_box() for part in (".review-racks", ".review-dock"))
    assert racks["y"] + racks["height"] <= dock["y"]
    page.get_by_label("Player", exact=True).select_option(label=MARKUP)
    page.get_by_label("List every turn").check()
    button(page, "Next in the list").tap()
    expect(page.locator(".review-fact")).to_contain_text("3 more tiles were playable")
    assert_sound(page)
    page.locator(".review-marked").get_by_role("button", name="Turn 7").tap()
    page.get_by_label("can they rearrange").select_option("strong")
    page.reload()
    expect(page.get_by_label("can they rearrange")).to_have_value("strong")
    expect(page.locator(".review-stepper")).to_contain_text("Turn 7 of 8")

    button(page, "Try it").tap()
    bar, driver = page.locator(".coach-bar"), TableDriver(page, "tap")
    expect(bar).to_contain_text("Find the way to go out.")
    assert driver.rack() == "k5 k6 k7 b7 b8 r9"
    assert_sound(page)
    driver.arrange("k8 o8 r8 | b3-8 | r10-12")
    button(page, "Check").tap()
    expect(bar).to_contain_text("doesn’t go out")
    driver.arrange("k8 o8 r8 | b3-8 | r9-12 | k5-7")
    button(page, "Check").tap()
    expect(bar).to_contain_text("Solved")
    page.go_back()
    expect(story).to_contain_text("A miss")
    page.get_by_role("link", name="Back to the table").tap()
    expect(button(page, "Rematch")).to_be_visible()


def test_a_damaged_record_names_its_line_and_stays_on_the_page(either, new_page):
    page = new_page(PHONE)
    page.goto(f"{either.url}/review")
    damaged = str(planted.planted_record()).replace("4. draw", "4. drow")
    page.get_by_label("Or paste its text").fill(damaged)
    button(page, "Review it").tap()
    expect(page.get_by_role("alert")).to_contain_text("Line 11")
    expect(page.get_by_label("Or paste its text")).to_have_value(damaged)
    assert_sound(page)
    load_file(page, "x" * 2_100_000)
    expect(page.get_by_role("alert")).to_contain_text("too large")


def test_a_missed_closed_hand_is_tried_from_a_file(either, new_page):
    rules = Rules.preset("international")
    deal = rigged_deal(rules, ["k1 k1 b3 b3 o5 o5 r7 r7 k9 k9 b11 b11 o13 r2", "k2"], "o13 r13")
    page = new_page(PHONE)
    page.goto(f"{either.url}/review")
    load_file(page, str(record_of(rules, deal, [Draw(), discard("r13")])))
    button(page, "Next miss").tap()
    page.reload()
    button(page, "Try it").tap()
    expect(button(page, "Declare")).to_be_visible()
    page.reload()
    for tile, verdict in [("red 7", "do not form a closed hand"), ("red 2", "Solved")]:
        button(page, "Declare").tap()
        button(dialog(page), tile).first.tap()
        expect(page.locator(".coach-bar")).to_contain_text(verdict)
    page.go_back()
    expect(button(page, "Try it")).to_be_visible()


def test_a_miss_is_saved_as_a_puzzle_and_removed(either, new_page):
    page = new_page(PHONE)
    page.goto(f"{either.url}/review")
    load_file(page, str(planted.planted_record()))
    page.locator(".review-marked").get_by_role("button", name="Turn 7").tap(timeout=60_000)
    button(page, "Save as a puzzle").tap()
    button(page, "Saved").tap()
    page.goto(f"{either.url}/puzzle")
    button(page, "More").tap()
    dialog(page).get_by_role("button", name="Go out").tap()
    expect(page.locator(".coach-bar")).to_contain_text("Find the way to go out.", timeout=60_000)
    assert TableDriver(page, "tap").rack() == "k5 k6 k7 b7 b8 r9"
    button(page, "More").tap()
    assert_sound(page)
    button(page, "Remove this puzzle").tap()
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("This puzzle was removed")


def test_the_turns_stay_when_the_weighing_fails(server, new_page):
    page = new_page(PHONE)
    page.route("**/assessment", lambda route: route.abort(), times=1)
    page.goto(f"{server.url}/review")
    load_file(page, str(planted.planted_record()))
    button(page, "Next turn").tap()
    expect(page.locator(".review-story")).to_contain_text("Could have opened")
    button(page, "Try again").tap()
    expect(page.get_by_role("heading", name="Turning points")).to_be_visible()


def test_a_penalty_follows_its_play_and_a_resignation_is_named(server, new_page):
    rules = planted.RULES.with_options(timeout_keeps_play=False)
    record = record_of(rules, planted.DEAL, [TimeOut(parse_table("r10-12"))])
    page = new_page(PHONE)
    page.goto(f"{server.url}/review")
    load_file(page, str(replace(record, resigned=1, scores=(42, -42))))
    expect(page.locator(".review-chart")).to_contain_text("Host won in 1 turn · Guest resigned")
    button(page, "Next turn").tap()
    expect(page.locator(".review-story")).to_contain_text("Host ran out of time, played")


def test_a_running_game_has_no_review(server, new_page):
    page = new_page(PHONE)
    page.goto(f"{server.url}/review#room={server.seed(['Host', 'Guest']).code}&game=1")
    expect(page.get_by_role("alert")).to_be_visible()
    expect(page.locator(".tile")).to_have_count(0)
