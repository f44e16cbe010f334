"""One link, several matches, and people who come, go and talk."""

from collections import Counter

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import MARKUP, assert_sound, button, dialog, open_form, open_from_menu, room_code
from harness.server import NO_CLOCK, wait_for
from tilerummy.rooms.absence import IDLE_SECONDS


def join(page, name, how="Take a seat"):
    page.get_by_label("Your name").fill(name)
    button(page, how).click()


def choose(page, entry, confirmation=None):
    button(page, "Menu").click()
    button(dialog(page), entry).click()
    if confirmation:
        button(dialog(page), confirmation).click()


def result(page):
    """Each player's score, as the end of the game shows it."""
    expect(page.locator(".end-panel")).to_be_visible(timeout=60_000)
    rows = [row.locator("> b").all_text_contents() for row in page.locator(".end-racks li").all()]
    return {name: int(score.replace("−", "-")) for name, score in rows}


def give_the_turn_to_the_other(page):
    page.wait_for_selector(".game:not([data-turn=over])")
    if page.locator(".game").get_attribute("data-turn") == "mine":
        page.locator(".game-draw").click()
    expect(page.locator(".game")).to_have_attribute("data-turn", "theirs")


def test_three_matches_on_one_link(new_page, server):
    room = server.seed(["Host", "Guest"], start=False)
    host, guest, late = (new_page(PHONE) for _ in range(3))
    host.goto(room.link(0))
    guest.goto(room.link(1))
    button(host, "Start the game").click()

    # The first match: a latecomer asks for a seat, and an idle player is replaced, and resigns.
    give_the_turn_to_the_other(host)
    late.goto(room.link(None))
    button(late, "Join the next match").click()
    join(late, "Late", "Wait for a seat")
    expect(late.get_by_text("You play in the next match")).to_be_visible()
    expect(button(host, "Let a bot stand in")).to_be_hidden()
    server.pass_time(IDLE_SECONDS)
    button(host, "Let a bot stand in").click()
    expect(host.locator(".game")).to_have_attribute("data-turn", "mine")
    button(guest, "I’m back").click()
    expect(guest.get_by_text("A bot took 1 turn for you.")).to_be_visible()
    choose(guest, "Resign", "Resign")
    games = [result(host)]
    expect(host.locator(".end-panel")).to_contain_text("Guest resigned")
    expect(host.locator(".game-banner")).to_contain_text("Guest resigned")

    # The second: other rules, with the latecomer in the guest's place, and a restart.
    button(host, "Change players or rules").click()
    button(host, "Change the rules").click()
    dialog(host).get_by_label("Rules", exact=True).select_option(label="River")
    button(host, "Use these rules").click()
    button(late, "Waiting room").click()
    expect(late.get_by_role("heading", name="River")).to_be_visible()
    expect(guest.get_by_text("The players or the rules are being changed.")).to_be_visible()
    assert result(guest) == games[0]
    choose(guest, "Leave the table", "Leave")
    expect(host.locator(".seats b")).to_have_text(["Host", "Late"])
    assert_sound(host)
    button(host, "Start the game").click()
    expect(late.locator(".game.with-discards")).to_be_visible()
    server.restart()
    choose(host, "Resign", "Resign")
    games.append(result(late))

    # The third begins without the latecomer, who keeps their screen until they follow.
    button(host, "Rematch").click()
    expect(late.get_by_text("Host wants a rematch.")).to_be_visible()
    button(host, "Start without waiting").click()
    expect(late.get_by_text("The next game has begun.")).to_be_visible()
    assert result(late) == games[1]
    button(late, "Go to the game").click()
    wait_for(lambda: not server.store.load(room.code).room.seats[1].behind)
    choose(late, "Resign", "Resign")
    games.append(result(host))

    points, played, won = Counter(), Counter(), Counter()
    for scores in games:
        points.update(scores)
        played.update(scores.keys())
        won[max(scores, key=scores.get)] += 1
    history = open_from_menu(host, "History")
    rows = [
        row.locator("> *").all_text_contents() for row in history.locator(".standings tr").all()
    ]
    assert {
        name: (matches, wins, int(total.replace("−", "-")))
        for name, matches, wins, total in rows[1:]
    } == {name: (*[f"{won[name]} of {played[name]}"] * 2, points[name]) for name in played}
    assert (won, played["Host"]) == ({"Host": 2, "Late": 1}, 3)
    history.locator("summary").last.click()
    expect(history.locator(".score-table").last).to_contain_text("Guest")
    assert_sound(host)

    for page, total in ((host, "You have won 2 of 3 games."), (guest, "You have won 0 of 1 game.")):
        page.goto(server.url)
        page.get_by_text("My results").click()
        expect(page.get_by_text(total)).to_be_visible()
    assert_sound(host)


def test_a_touch_shows_that_the_host_or_the_mover_is_not_idle(new_page, server):
    room = server.seed(["Host", "Guest"], start=False)
    host, guest = new_page(PHONE), new_page(PHONE)
    for seat, page in enumerate((host, guest)):
        page.goto(room.link(seat))
    expect(button(host, "Start the game")).to_be_visible()
    server.pass_time(IDLE_SECONDS)
    expect(button(guest, "Take over as host")).to_be_visible()
    host.get_by_role("heading", name="Waiting room").tap()
    expect(button(guest, "Take over as host")).to_be_hidden()

    button(host, "Start the game").click()
    give_the_turn_to_the_other(host)
    server.pass_time(IDLE_SECONDS)
    expect(button(host, "Let a bot stand in")).to_be_visible()
    guest.locator(".area-rack [data-tile]").first.tap()
    expect(button(host, "Let a bot stand in")).to_be_hidden()


@pytest.mark.parametrize("is_attended", [True, False])
def test_a_spectator_keeps_the_result_for_a_while(new_page, server, is_attended):
    room, page = server.seed(["Host", "Guest"]), new_page()
    page.clock.install()
    page.goto(room.link(None))
    page.wait_for_selector(".game[data-ply]")
    host = server.connect(room.code, room.tokens[0])
    host.command("resign", game=1)
    expect(page.locator(".end-panel h2")).to_have_text("Guest won")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 2)
    page.clock.run_for(1_000)
    host.command("next-game", game=1, without_waiting=True)
    expect(button(page, "Go to the game")).to_be_visible()
    if is_attended:
        button(page, "Go to the game").click()
    else:
        page.clock.run_for(15_000)
    expect(page.locator(".end-panel")).to_be_hidden()


def test_talk_is_text_and_covers_no_tile(new_page, server):
    room = server.seed(["Host", "שרה"])
    host, guest = new_page(PHONE), new_page(PHONE)
    for seat, page in enumerate((host, guest)):
        page.goto(room.link(seat))
    button(guest, "Talk").click()
    button(guest, "Well played!").click()
    guest.get_by_label("Message", exact=True).fill(f"{MARKUP} שלום! " * 3)
    button(guest, "Send").click()
    expect(host.locator(".talk-bubble")).to_contain_text(MARKUP)
    bubble, felt = (host.locator(part).bounding_box() for part in (".talk-bubble p", ".area-cloth"))
    assert bubble["y"] + bubble["height"] <= felt["y"]
    host.locator(".talk-button.unread").click()
    expect(host.get_by_role("log", name="Talk")).to_contain_text("Well played!")
    expect(host.locator('.talk p [data-face="owl"]')).to_have_count(2)
    rack, panel = (host.locator(part).bounding_box() for part in (".area-rack", ".talk"))
    assert rack["y"] + rack["height"] <= panel["y"]
    assert_sound(host)

    button(host, "Mute").click()
    button(host.locator(".talk"), "Close").click()
    button(guest, "Oops!").click()
    expect(host.locator(".talk p")).to_have_count(3)
    expect(host.locator(".talk-bubble p, .talk-button.unread")).to_have_count(0)


def test_a_seat_outlasts_erased_storage_and_the_host_can_replace_its_link(new_page, server):
    room = server.seed(["Host", "Guest"], NO_CLOCK.with_options(turn_seconds=60), hints=False)
    host, guest = new_page(PHONE), new_page(PHONE)
    host.goto(room.link(0))
    guest.goto(room.link(1))
    wait_for(lambda: guest.wait_for_timeout(20) or guest.context.cookies())
    guest.goto(f"{server.url}/healthz")
    guest.evaluate("localStorage.clear()")
    guest.goto(room.link(None))
    expect(guest.locator(".game-player.you")).to_contain_text("Guest")

    button(host, "Menu").click()
    button(host, "Close").click()
    choose(guest, "Pause")
    expect(host.get_by_text("Guest paused the game.")).to_be_visible()
    button(open_from_menu(host, "Players"), "Settings for Guest").click()
    dialog(host).get_by_label("Double time").check()
    dialog(host).get_by_label("Hints allowed").check()
    expect(guest.get_by_role("img", name="Double time and Hints allowed")).to_be_visible()
    expect(guest.locator(".game-hints")).to_be_visible()
    button(host, "Make a new seat link").click()
    button(host, "Make the link").click()
    link = host.get_by_role("textbox", name="New link for Guest").input_value()
    expect(guest.get_by_text("You are no longer seated")).to_be_visible()
    guest.goto(link)
    assert room_code(guest) == room.code
    expect(guest.get_by_text("Host made a new link for Guest’s seat.")).to_be_visible()
    button(guest, "OK").click()
    button(guest, "Resume").click()
    expect(host.get_by_role("timer")).not_to_have_text("Paused")


def test_one_device_resigns_changes_its_players_and_keeps_its_results(new_page, either):
    page = new_page(PHONE, service_workers="block")
    page.goto(either.url)
    button(page, "Play against 1 bot").click()
    page.wait_for_selector(".game[data-ply]", timeout=60_000)
    choose(page, "Pause")
    expect(page.get_by_text("You paused the game.")).to_be_visible()
    choose(page, "Resign", "Resign")
    expect(page.locator(".end-panel")).to_contain_text("resigned")
    page.goto(either.url)
    page.get_by_text("My results").click()
    expect(page.get_by_role("row", name="Casual bot 1 0", exact=True)).to_be_visible(timeout=60_000)

    button(open_form(page, either.url, "Pass and play"), "Start the game").click()
    button(page, "Show my rack").click(timeout=60_000)
    choose(page, "Resign", "Resign")
    button(page, "Rematch").click()
    button(page, "Show my rack").click()
    choose(page, "Resign", "Resign")
    button(page, "Change players or rules").click()
    button(page, "Add a player").click()
    dialog(page).get_by_label("Name").fill("Third")
    button(page, "Take a seat").click()
    button(page, "Remove Player 2").click(timeout=60_000)
    expect(page.locator(".seats b")).to_have_text(["Player 1", "Third"], timeout=60_000)
    expect(page.locator(".standings tbody tr")).to_contain_text(["of 2", "of 2"])
    button(page, "Change the rules").click()
    dialog(page).get_by_label("Rules", exact=True).select_option(label="River")
    button(page, "Use these rules").click()
    expect(page.get_by_role("heading", name="River")).to_be_visible()
    button(page, "Start the game").click()
    button(page, "Show my rack").click()
    expect(page.locator(".game.with-discards .area-rack [data-tile]")).to_have_count(14)
