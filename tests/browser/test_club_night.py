"""A club night, on the organiser's phone and on a projector."""

import json
import subprocess
import sys
from collections import Counter
from itertools import combinations

from playwright.sync_api import expect

from harness.browser import PHONE
from harness.club import begin, draw, seats, standings, submit, table
from harness.pages import MARKUP, assert_sound, button, dialog

NAMES = [MARKUP, "=1+1", "Total", "Zoë; O'Neil", "שחקן ה", *(f"Player {n}" for n in range(6, 15))]
PROJECTOR = {"viewport": {"width": 1920, "height": 1080}}


class Tally:
    """Enters games, and keeps its own count of them."""

    def __init__(self, page):
        self.page, self.played, self.wins, self.totals = page, Counter(), Counter(), Counter()

    def score_round(self):
        for number, (winner, *losers) in enumerate(seats(self.page), 1):
            button(table(self.page, number), "Score game 1").click()
            form = dialog(self.page)
            form.get_by_role("radio", name="Rack totals").check()
            form.get_by_label("Who went out?").select_option(label=winner)
            for loser in losers:
                rack = 3 + self.played.total() * 7 % 41
                form.get_by_label(loser, exact=True).fill(str(rack))
                self.totals.update({winner: rack, loser: -rack})
                self.played[loser] += 1
            self.played[winner] += 1
            self.wins[winner] += 1
            submit(self.page)

    def rows(self):
        merit = {name: (self.wins[name], self.totals[name]) for name in self.played}
        return {
            name: (1 + sum(other > own for other in merit.values()), self.played[name], *own)
            for name, own in merit.items()
        }


def shown_rows(scope):
    return {
        name: tuple(int(figure.replace("−", "-")) for figure in (place, *figures))
        for place, name, *figures in standings(scope)
    }


def scored_by_command(page):
    with page.expect_download() as download:
        button(page, "Export CSV").click()
    command = [sys.executable, "-m", "tilerummy", "score", download.value.path(), "--json"]
    return json.loads(subprocess.check_output(command))


def test_fourteen_players_play_three_rounds_and_a_final(new_page, either):
    page = new_page(PHONE)
    begin(page, either.url, NAMES)
    tally, tables = Tally(page), []
    for number in (1, 2, 3):
        drawn = draw(page, number)
        assert [len(names) for names in drawn] == [4, 4, 3, 3]
        assert sorted(name for names in drawn for name in names) == sorted(NAMES)
        tables += drawn
        if number == 2:
            page.reload()
            expect(table(page, 4)).to_be_visible()
            assert seats(page) == drawn
        tally.score_round()
    meetings = Counter(frozenset(pair) for names in tables for pair in combinations(names, 2))
    assert max(meetings.values()) == 1
    assert shown_rows(page) == tally.rows()
    assert_sound(page)

    leaver, *ranked = shown_rows(page)
    button(page, "14 players").click()
    dialog(page).get_by_role("checkbox", name=leaver, exact=True).uncheck()
    button(dialog(page), "Add players").click()
    dialog(page).get_by_label("Names", exact=True).fill("Latecomer")
    submit(page)
    submit(page, "Done")
    expect(page.get_by_text("Latecomer has no seat in this round")).to_be_visible()
    final = draw(page, 4, "By standing")
    places = [tally.rows()[name][0] for name in final[0]]
    assert sorted(places) == [tally.rows()[name][0] for name in ranked[:4]]
    assert "Latecomer" in final[-1]
    assert all(leaver not in names for names in final)
    tally.score_round()

    scored = scored_by_command(page)
    assert shown_rows(page) == tally.rows()
    assert tally.rows() == {
        name: (place, tally.played[name], scored["wins"][name], scored["totals"][name])
        for name, place in scored["ranks"].items()
    }

    button(page, "Finish the night").click()
    submit(page, "Finish the night")
    expect(page.get_by_role("group", name="Regulars").get_by_role("checkbox")).to_have_count(14)
    page.locator(".club-past button").click()
    assert shown_rows(dialog(page)) == tally.rows()


def test_a_projector_follows_the_organiser_and_fits_sixty_four(new_page, server):
    page = new_page(PROJECTOR)
    begin(page, server.url, [f"Player with a long nm {n}" for n in range(64)])
    screen = page.context.new_page()
    screen.goto(f"{server.url}/club#tables")
    expect(screen.get_by_text("No round has been drawn yet.")).to_be_visible()
    draw(page, 1)
    expect(screen.locator(".board-table p")).to_have_count(64)
    page.evaluate("""() => {
      const kept = JSON.parse(localStorage["tilerummy.club-night"]);
      for (const { players, games } of kept.value.rounds[0].tables) {
        games.push({ players, entry: { scores: [300, -99, -100, -101] } });
      }
      localStorage["tilerummy.club-night"] = JSON.stringify(kept);
    }""")
    for part, names in (("Tables", ".board-table p"), ("Standings", ".club-ranking tbody th")):
        screen.get_by_role("link", name=part).click()
        expect(screen.locator(names).nth(63)).to_be_in_viewport(ratio=1)
        assert screen.evaluate("document.documentElement.scrollHeight") <= 1080
        size = screen.locator(names).first.evaluate("e => parseFloat(getComputedStyle(e).fontSize)")
        assert size >= 24
    assert_sound(screen)
    screen.emulate_media(media="print")
    expect(screen.locator(".board-table").first).to_be_visible()
    expect(button(screen, "Print")).to_be_hidden()


def test_the_widest_name_stays_within_its_tables_card(new_page, server):
    page = new_page(PHONE)
    begin(page, server.url, ["W" * 24, "Ana", "Tom"])
    draw(page, 1)
    frame = table(page, 1).locator(".score-frame")
    assert frame.evaluate("(frame) => frame.scrollWidth - frame.clientWidth") == 0
