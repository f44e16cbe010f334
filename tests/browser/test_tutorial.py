"""The tutorial, played by someone who only follows the hand, and by someone with ideas."""

from playwright.sync_api import expect

from harness.browser import DESKTOP, PHONE
from harness.pages import assert_sound, button, dialog, double_tap, room_code
from harness.server import bot
from harness.table_driver import TableDriver
from tilerummy.game import Rules

# Where a lesson has several answers, this is not the one that its hand shows.
ANSWERS = {
    "A run": "r3-6",
    "A group": "b7 o7 r7",
    "The opening": "b1-3 | o11-13",
    "Adding to a set": "b4-6 | k10 b10 o10 r10",
    "Splitting a run": "o4-6 | o6-8",
    "Taking a tile": "k8 b8 o8 | r8-10",
    "Freeing a joker": "b4-6 | j=k9 k10 k11",
    "Going out": "b1-3 | r3-6 | k12 b12 o12 r12",
}

# The trail's ends; or, for a tap, the fingertip twice.
GESTURE = """(hand) => {
  const line = hand.querySelector("line");
  const tip = hand.lastChild.getBoundingClientRect();
  const end = (n) => ({x: +line.getAttribute(`x${n}`), y: +line.getAttribute(`y${n}`)});
  return line ? [end(1), end(2)] : [{x: tip.x, y: tip.y}];
}"""


def expect_title(page, title):
    expect(page.get_by_role("heading", level=1)).to_have_text(title)


def follow_the_hand(driver):
    page = driver.page
    for _ in range(10):
        page.wait_for_selector(".lesson-hand > div, .learnt", state="attached")
        if page.locator(".learnt").count():
            return
        shown = page.locator(".coach-bar").inner_html()
        start, *end = page.locator(".lesson-hand").evaluate(GESTURE)
        if end:
            driver.pick_up(start)
            driver.drop(end[0])
        else:
            driver.tap(start)
        page.wait_for_function(
            "(shown) => document.querySelector('.coach-bar').innerHTML !== shown", arg=shown
        )
    raise AssertionError(f"The hand leads nowhere from {driver.table()}")


def test_a_first_visitor_finishes_by_touch_with_a_miss_in_every_lesson(server, new_page):
    page = new_page(PHONE)
    driver = TableDriver(page, "touch")
    page.goto(server.url)
    page.get_by_role("link", name="New here?").tap()
    for title in ANSWERS:
        expect_title(page, title)
        driver.move(driver.find(driver.rack().split()[-1]))
        button(page, "Done").tap()
        expect(page.locator(".lesson-miss")).to_be_visible()
        if title == "A run":
            assert_sound(page)
        follow_the_hand(driver)
        button(page, "Next").tap()
    expect_title(page, "You are ready to play!")
    assert_sound(page)

    for title in ("River", "American", "International"):
        page.get_by_role("link", name=title).tap()
        expect_title(page, title)
        driver.tap(driver.find(driver.rack().split()[0]))
        button(page, "Discard").tap()
        expect(page.locator(".lesson-miss")).to_be_visible()
        follow_the_hand(driver)
        button(page, "Next").tap()
    button(page, "Play a first game").tap()
    state = server.game_state(room_code(page))
    assert (state.rules.game, state.rules.turn_seconds) == ("international", 0)


def test_a_keyboard_finishes_with_answers_of_its_own(server, new_page):
    page = new_page(DESKTOP)
    driver = TableDriver(page, "keyboard")
    page.goto(f"{server.url}/tutorial")
    for title, table in ANSWERS.items():
        expect_title(page, title)
        driver.arrange(table)
        driver.press(".challenge-check")
        expect(button(page, "Next")).to_be_focused()
        page.keyboard.press("Enter")
    driver.press(".lesson-ending .primary")
    room_code(page)
    expect(page.locator(".game-player")).to_contain_text(["You", "Beginner bot"])
    expect(button(page, "Hint")).to_be_visible()


def test_a_legal_play_may_miss_the_lesson_and_a_lost_line_is_no_miss(server, new_page):
    page = new_page(PHONE)
    driver = TableDriver(page, "tap")
    page.goto(f"{server.url}/tutorial#opening=50")
    for title, table, words in [
        ("The opening", "o11-13", "must be worth 50 or more"),
        ("Going out", "b1-3 | r3-5 | k12 b12 o12", "more tiles to play"),
    ]:
        button(page, "Lessons").tap()
        button(dialog(page), title).tap()
        driver.arrange(table)
        button(page, "Done").tap()
        expect(page.locator(".lesson-miss")).to_contain_text(words)
    driver.arrange(ANSWERS["Going out"])
    page.route("**/api/check", lambda route: route.abort())
    button(page, "Done").tap()
    expect(page.locator(".coach-bar")).to_have_attribute("data-tone", "error")
    page.unroute("**/api/check")
    button(page, "Done").tap()
    expect(page.locator(".coach-bar")).to_contain_text("You win!")

    button(page, "Skip").tap()
    expect(button(page, "Play against 1 bot")).to_be_visible()
    expect(page.locator(".tutorial-offer")).to_have_count(0)


def test_a_change_of_language_stays_at_the_lesson_or_the_ending(server, new_page):
    page = new_page(PHONE)
    page.goto(f"{server.url}/tutorial#rules=river&lesson=river")
    button(page, "Lessons").tap()
    button(dialog(page), "Going out").tap()
    button(page, "Language").tap()
    button(dialog(page), "Deutsch").tap()
    expect_title(page, "Ausmachen")
    expect(page.get_by_role("img", name="Lektion 8 von 9")).to_be_visible()

    button(page, "Lektionen").tap()
    button(dialog(page), "Fluss").tap()
    button(page, "Zeig es mir").tap()
    follow_the_hand(TableDriver(page, "touch"))
    button(page, "Weiter").tap()
    button(page, "Sprache").tap()
    button(dialog(page), "English").tap()
    expect_title(page, "You are ready to play!")


def test_a_double_tap_on_next_does_not_give_the_answer_away(server, new_page):
    page = new_page(PHONE)
    page.goto(f"{server.url}/tutorial")
    expect_title(page, "A run")
    TableDriver(page, "tap").arrange(ANSWERS["A run"])
    button(page, "Done").tap()
    double_tap(button(page, "Next"), page.get_by_role("heading", name="A group"))
    expect(button(page, "Show me")).to_be_visible()


def test_a_guest_keeps_the_seat_and_is_back_when_the_game_starts(server, new_page):
    room = server.seed(["Host", "Guest", bot()], Rules.preset("american"), start=False)
    host, guest = new_page(DESKTOP), new_page(PHONE)
    host.goto(room.link(0))
    guest.goto(room.link(1))
    guest.get_by_role("link", name="New here?").tap()
    expect_title(guest, "A run")
    assert "seat" not in guest.url
    guest.reload()
    expect(guest.get_by_role("img", name="Lesson 1 of 6")).to_be_visible()
    seat = host.locator(".seats li", has_text="Guest")
    expect(seat).not_to_contain_text("away", ignore_case=True)
    expect(host.locator(".tutorial-offer")).to_be_hidden()

    host.get_by_role("button", name="Start").click()
    expect(guest.locator(".game-player.you")).to_contain_text("Guest")
    expect(guest.locator(".area-rack .tile")).to_have_count(14)
