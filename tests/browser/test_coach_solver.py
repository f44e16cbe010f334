import re

from playwright.sync_api import expect

from harness.browser import PHONE
from harness.pages import assert_sound, button


def open_solver(server, new_page, link=""):
    page = new_page(PHONE)
    page.goto(f"{server.url}/solver{link}")
    return page


def tap_in(page, colour, *numbers):
    for number in numbers:
        button(page.locator(".tile-pad"), f"{colour} {number}").tap()


def answer(page):
    return page.get_by_role("region", name="Answer")


def test_the_pad_enters_a_position_which_the_link_keeps(either, new_page):
    page = open_solver(either, new_page)
    tap_in(page, "red", 4, 5, 6, 7, 8)
    tap_in(page, "black", 1, 2, 5)
    button(page, "To the rack").tap()
    tap_in(page, "red", 6)
    tap_in(page, "blue", 13)
    expect(button(page.locator(".tile-pad"), "red 6")).to_be_disabled()
    button(page, "Solve").tap()
    expect(page.get_by_role("alert")).to_contain_text("is not a valid set")
    assert_sound(page)

    button(page, "Remove black 5").tap()
    tap_in(page, "black", 3)
    button(page, "Solve").tap()
    expect(answer(page)).to_contain_text("Play 1 tile")
    expect(answer(page).get_by_role("listitem").first).to_contain_text("Split")
    expect(answer(page).get_by_role("heading", level=2)).to_be_in_viewport()
    assert_sound(page)
    assert page.url.endswith("#v=1&table=r4+r5+r6+r7+r8/k1+k2+k3&rack=r6+b13")
    page.reload()
    button(page, "Continue from here").tap()
    expect(page).to_have_url(re.compile(r"r6\+r7\+r8.*&rack=b13$"))
    page.go_back()
    expect(answer(page)).to_contain_text("Play 1 tile")
    expect(page.locator(".entry-rack .tile")).to_have_count(2)


def test_a_doubtful_boundary_is_marked_until_it_is_settled_or_moved(server, new_page):
    page = open_solver(server, new_page)
    tap_in(page, "black", 10, 11, 12, 13)
    for colour in ("blue", "orange", "red"):
        tap_in(page, colour, 13)
    page.reload()
    mark = page.get_by_role("button", name="Say how these lie")
    expect(page.locator(".doubtful")).to_have_count(2)
    assert_sound(page)
    mark.tap()
    assert_sound(page)
    page.locator(".entry-way").last.tap()
    expect(mark).to_have_count(0)
    assert page.url.endswith("table=k10+k11+k12/k13+b13+o13+r13")
    # By mouse, since a quick tap so near the last would be the second half of a double tap.
    page.get_by_role("button", name="Change").last.click()
    button(page, "Begin a set at blue 13").click()
    assert page.url.endswith("table=k10+k11+k12+k13/b13+o13+r13")


def test_typed_tiles_are_shown_back_and_solved_under_the_chosen_rules(either, new_page):
    page = open_solver(either, new_page)
    button(page, "Type").tap()
    table, rack = (page.get_by_role("textbox", name=name) for name in ("Table", "Rack"))
    table.fill("rot 4-8")
    rack.fill("red 6, red 14")
    button(page, "Solve").tap()
    expect(page.get_by_role("alert")).to_contain_text("14")
    expect(rack).to_have_value("red 6, red 14")
    assert_sound(page)
    rack.fill("red 6, blue 1")
    expect(page.locator(".entry-board .tile")).to_have_count(7)
    page.locator(".solver-settings > summary").tap()
    page.get_by_label("Rules", exact=True).select_option("american")
    page.reload()
    expect(answer(page)).to_contain_text("No play")
    expect(table).to_have_value("rot 4-8")


def test_a_link_holds_the_options_and_the_key_tile(either, new_page):
    link = "#rules=river&opened=no&opening=6&took=k1&rack=k1+k2+k3+r9+o5"
    page = open_solver(either, new_page, link)
    expect(answer(page)).to_contain_text("Play 3 tiles")
    page.locator(".solver-settings > summary").tap()
    page.get_by_label("Key Tile").select_option("r9")
    button(page, "Solve").tap()
    expect(answer(page)).to_contain_text("No play")
    assert all(part in page.url for part in ("rules=river", "opening=6", "opened=no", "took=r9"))


def test_house_rules_reach_the_solver(either, new_page):
    page = open_solver(either, new_page, "#rules=classic-2009&table=o4+j+o6/k7+k8+k9&rack=o5+b1")
    expect(answer(page)).to_contain_text("No play")
    page.locator(".solver-settings > summary").tap()
    page.get_by_label("A joker on the table").select_option("free")
    expect(page.get_by_label("A freed joker goes")).to_be_hidden()
    button(page, "Solve").tap()
    expect(answer(page)).to_contain_text("Play 1 tile")


def test_the_table_is_put_back(either, new_page):
    page = open_solver(either, new_page, "#table=r4+k9/r5+b9+o9/r6+k1")
    button(page, "Put the table back").tap()
    expect(answer(page)).to_contain_text("Not every tile can be placed")
    expect(
        answer(page).locator(".with-tiles").get_by_role("img", name="black 1").first
    ).to_be_visible()
    button(page, "Use this table").tap()
    button(page, "Change black 1. 2 more").tap()
    button(page, "Remove black 1").click()
    button(page, "Put the table back").tap()
    expect(answer(page)).to_contain_text("The table, put back")
    expect(answer(page).locator(".tile-row")).to_have_count(2)


def test_the_answer_says_what_one_tile_with_jokers_was_taken_for(server, new_page):
    page = open_solver(server, new_page, "#v=1&table=j+j+r2&rack=b2+o4+o5")
    expect(answer(page)).to_contain_text("was read as the group")
    assert_sound(page)


def test_a_double_tap_on_a_set_removes_no_tile_and_holds_up_no_other_tap(server, new_page):
    page = open_solver(server, new_page, "#table=k8+k9+k10+k11+k12")
    nine = page.locator('.entry-table [data-tile="k9"]')
    nine.click()
    place = button(page, "Remove black 9").bounding_box()
    button(page, "New set").click()
    page.evaluate("scrollTo(0, 0)")
    page.clock.install()
    page.clock.pause_at(page.evaluate("Date.now() / 1000") + 5)
    for _ in range(2):
        page.touchscreen.tap(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
    expect(page.locator(".chosen .tile")).to_have_count(5)
    # The clock still stands, and a tap elsewhere on the board counts.
    button(page, "Remove black 12").tap()
    expect(page.locator(".chosen .tile")).to_have_count(4)


def test_a_closed_hand_is_shown_with_its_doubling(server, new_page):
    page = open_solver(server, new_page, "#rules=international&opened=no&rack=r1-13+r1+j")
    expect(answer(page)).to_contain_text("Royal, worth 2000 and doubled to 4000")
