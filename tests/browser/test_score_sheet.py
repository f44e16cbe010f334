"""The timer and score sheet for a real table, on a phone."""

import json
import subprocess
import sys

import pytest
from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import MARKUP, assert_sound, button, dialog, finger_over, sheet_rows, transfers

COUNT_NOTES = """window.notes = 0;
const { start } = OscillatorNode.prototype;
OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when); };
HTMLMediaElement.prototype.play = async () => { window.notes++; };"""


@pytest.fixture
def page(new_page):
    return new_page(PHONE)


def begin(page, server, names, rules="standard"):
    page.goto(f"{server.url}/score")
    for index, name in enumerate(names):
        if index >= 2:
            button(page, "Add a player").click()
        page.get_by_label(f"Player {index + 1}", exact=True).fill(name)
    page.get_by_label("Rules", exact=True).select_option(rules)
    button(page, "Begin").click()


def open_game(page, name, way=None, winner=None):
    button(page, name).click()
    form = dialog(page)
    if way:
        form.get_by_role("radio", name=way).check()
    if winner:
        form.get_by_label("Who went out?").select_option(label=winner)
    return form


def tap_tiles(form, name, tiles):
    form.get_by_role("radio", name=name, exact=True).check()
    for tile in tiles.split():
        button(form, tile).tap()


def type_in(form, figures):
    for name, figure in figures.items():
        form.get_by_label(name, exact=True).fill(figure)


def save(form):
    button(form, "Save").click()
    expect(form).to_be_hidden()


def totals(page):
    return page.locator(".totals td")


def scored_by_command(page):
    with page.expect_download() as download:
        button(page, "Export CSV").click()
    command = [sys.executable, "-m", "tilerummy", "score", download.value.path(), "--json"]
    return json.loads(subprocess.check_output(command)), download.value.path().read_text("utf-8")


def test_a_match_is_entered_corrected_kept_and_exported(page, server):
    names = ["=1+1", MARKUP, "Total", "Zoë; 2"]
    begin(page, server, names)
    form = open_game(page, "Score game 1", "Tiles left", names[0])
    tap_tiles(form, MARKUP, "5 joker")
    button(form, f"Remove the last tile of {MARKUP}").click()
    tap_tiles(form, "Total", "13 3")
    button(form, "Save").click()
    expect(form.get_by_role("alert")).to_contain_text("Zoë; 2")
    tap_tiles(form, "Zoë; 2", "joker")
    assert_sound(page)
    save(form)

    form = open_game(page, "Score game 2", "Rack totals", "Total")
    type_in(form, {"=1+1": "6", MARKUP: "11", "Zoë; 2": "5"})
    save(form)
    form = open_game(page, "Score game 3", "Scores")
    type_in(form, dict(zip(names, ["−32", "-13", "2", "+47"], strict=True)))
    expect(form.get_by_role("status")).to_contain_text("add up to +4")
    assert_sound(page)
    button(form, "Change the sign for Total").click()
    save(form)

    page.reload()
    form = open_game(page, "Edit game 1")
    button(form, "Remove the last tile of Zoë; 2").click()
    tap_tiles(form, "Zoë; 2", "1 2")
    save(form)
    assert sheet_rows(page) == [
        ["Game", *names],
        ["1", "+24", "−5", "−16", "−3"],
        ["2", "−6", "−11", "+22", "−5"],
        ["3", "−32", "−13", "−2", "+47"],
        ["Total", "−14", "−29", "+4", "+39"],
        ["Place", "3rd", "4th", "2nd", "1st"],
    ]
    button(page, "Play for a stake").click()
    page.get_by_label("Stake for a point").fill("0.1")
    assert transfers(page)[:2] == [["=1+1", "Total", "1.80"], ["=1+1", "Zoë; 2", "5.30"]]
    assert_sound(page)

    scored, text = scored_by_command(page)
    assert scored["totals"] == dict(zip(names, [-14, -29, 4, 39], strict=True))
    assert ",'=1+1," in text


def test_international_is_scored_by_how_the_game_was_won(page, server):
    begin(page, server, ["", "", ""], "international")
    form = open_game(page, "Score game 1", "Tiles left", "Player 2")
    form.get_by_role("radio", name="Hand").check()
    form.get_by_label("The hand’s value").fill("500")
    form.get_by_label("The last discard was a joker").check()
    tap_tiles(form, "Player 1", "1 12 4")
    form.get_by_label("Did Player 3 open?").select_option("never-opened")
    assert_sound(page)
    save(form)
    expect(totals(page)).to_have_text(["+48", "−1,000", "+200"])

    form = open_game(page, "Score game 2", "Rack totals", "No one")
    type_in(form, {"Player 1": "7", "Player 2": "20"})
    form.get_by_label("Did Player 3 open?").select_option("never-opened")
    save(form)
    expect(totals(page)).to_have_text(["+55", "−980", "+100"])
    assert scored_by_command(page)[0]["winners"] == ["Player 2"]

    button(open_game(page, "Edit game 1"), "Delete").click()
    button(dialog(page), "Delete").click()
    expect(totals(page)).to_have_text(["+7", "+20", "−100"])


def test_a_refusal_loses_nothing_and_new_rules_score_again(page, server):
    begin(page, server, ["Host", "Host"])
    expect(page.get_by_role("alert")).to_contain_text('Two players are named "Host"')
    assert_sound(page)
    page.get_by_label("Player 2").fill("Guest")
    button(page, "Begin").click()
    form = open_game(page, "Score game 1", "Tiles left", "Host")
    tap_tiles(form, "Guest", "joker 4")
    server.stop()
    button(form, "Save").click()
    expect(form.get_by_role("alert")).to_contain_text("can’t be reached")
    server.start()
    save(form)
    expect(totals(page)).to_have_text(["+34", "−34"])

    button(page, "Players and rules").click()
    dialog(page).get_by_label("Rules", exact=True).select_option("tournament")
    assert_sound(page)
    save(dialog(page))
    expect(totals(page)).to_have_text(["+104", "−104"])
    button(page, "Clear the sheet").click()
    button(dialog(page), "Clear the sheet").click()
    expect(button(page, "Score game 1")).to_be_visible()


def test_the_clock_passes_warns_pauses_and_survives_a_reload(page, either):
    page.add_init_script(COUNT_NOTES)
    now = 1_800_000_000

    def after(seconds):
        nonlocal now
        now += seconds
        page.clock.set_fixed_time(now)

    after(0)
    begin(page, either, ["Host", "Guest"], "tournament")
    face = page.locator(".clock-face")
    face.tap()
    face.tap()
    after(12)
    expect(face).to_contain_text("Host0:28")
    face.tap()
    after(5)
    page.reload()
    expect(face).to_contain_text("Guest0:35")

    button(page, "Pause").tap()
    after(600)
    face.tap()
    after(26)
    expect(face).to_have_attribute("data-phase", "warning")
    heard = page.evaluate("notes")
    after(9)
    expect(face).to_contain_text("0:00Time’s up! Draw 1")
    assert page.evaluate("notes") > heard > 0
    assert_sound(page)

    button(page, "Sound").tap()
    heard = page.evaluate("notes")
    face.tap()
    expect(face).to_contain_text("Host0:40")
    assert page.evaluate("notes") == heard


def test_the_second_half_of_a_double_click_passes_neither_into_a_dialog_nor_out(page, server):
    begin(page, server, ["Host", "Guest"])

    def double_click(first, second):
        # Which two controls overlap depends on the screen, so the pointer moves between them.
        for count, target in enumerate([first, second], 1):
            target.hover()
            page.mouse.down(click_count=count)
            page.mouse.up(click_count=count)

    close, clock = button(dialog(page), "Close"), page.get_by_text("Tap to start")
    double_click(button(page, "Score game 1"), close)
    expect(dialog(page)).to_be_visible()
    double_click(close, clock)
    expect(dialog(page)).to_be_hidden()
    expect(clock).to_be_visible()
    clock.tap()
    expect(clock).to_be_hidden()


def test_a_double_tap_removes_one_name_and_resumes_the_clock_without_passing(page, server):
    page.goto(f"{server.url}/score")
    button(page, "Add a player").click()
    button(page, "Add a player").click()
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)

    def tap_twice(target):
        tap = finger_over(target)
        tap()
        tap()

    names = page.locator(".name-row input")
    before = names.count()
    tap_twice(page.locator(".name-row button").first)
    expect(names).to_have_count(before - 1)

    page.clock.resume()
    begin(page, server, ["Host", "Guest"], "tournament")
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    face = page.locator(".clock-face")
    face.click()
    page.clock.run_for(2_000)
    button(page, "Pause").click()
    tap_twice(face)
    expect(face).to_contain_text("Host0:38")


def test_a_correction_is_saved_whichever_tab_of_the_form_is_showing(page, server):
    begin(page, server, ["Host", "Guest"])
    form = open_game(page, "Score game 1", "Tiles left", "Host")
    tap_tiles(form, "Guest", "5")
    save(form)

    form = open_game(page, "Edit game 1")
    tap_tiles(form, "Guest", "7")
    form.get_by_role("radio", name="Scores").check()
    expect(form.get_by_label("Guest", exact=True)).to_have_value("-12")
    save(form)
    expect(totals(page)).to_have_text(["+12", "−12"])

    for way, figures, total in [
        ("Rack totals", {"Guest": "20"}, "20"),
        ("Scores", {"Host": "9", "Guest": "-9"}, "9"),
    ]:
        form = open_game(page, "Edit game 1", way)
        type_in(form, figures)
        form.get_by_role("radio", name="Tiles left").check()
        save(form)
        expect(totals(page)).to_have_text([f"+{total}", f"−{total}"])


def test_two_tabs_keep_both_games_and_the_sheet_shows_with_no_answer(new_page, server):
    # Italian writes a decimal comma and has no translation, so the page stays English.
    page = new_page(PHONE, locale="it-IT")
    begin(page, server, ["Host", "Guest"])
    first = open_game(page, "Score game 1", "Scores")
    other = page.context.new_page()
    other.goto(page.url)
    for form, score in [(open_game(other, "Score game 1", "Scores"), "5"), (first, "7")]:
        type_in(form, {"Host": score, "Guest": f"-{score}"})
        save(form)
    expect(totals(other)).to_have_text(["+12", "−12"])

    page.route("**/api/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_role("alert")).to_contain_text("can’t be reached")
    expect(totals(page)).to_have_text(["+12", "−12"])
    expect(page.locator(".clock-face")).to_contain_text("Host2:00")
    scored, text = scored_by_command(page)
    assert scored["totals"] == {"Host": 12, "Guest": -12}
    assert text.splitlines()[-1] == "Total;12;-12"


def test_six_players_fit_the_narrowest_phone_and_no_turn_takes_days(page, server):
    page.set_viewport_size({"width": 320, "height": 640})
    names = ["Alexander", "Alexandra", "Bartholomew", "Zoë", "Maximilian", "Mo"]
    begin(page, server, names, "official-2019")
    form = open_game(page, "Score game 1", "Scores")
    type_in(form, dict(zip(names, ["1200", *["-240"] * 5], strict=True)))
    save(form)
    assert page.locator(".score-frame").evaluate("(e) => e.scrollWidth - e.clientWidth") == 0
    button(page, "Players and rules").click()
    lengths = dialog(page).locator("select", has_text="10 seconds").locator("option")
    expect(lengths.last).to_have_text("10 minutes")
