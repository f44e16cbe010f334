"""A walk through the main screens, in any language."""

import re
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from playwright.sync_api import Locator, Page

from harness import planted
from harness.games import play, state_of
from harness.pages import dialog
from harness.pseudo_languages import catalogue
from harness.server import ServerThread, bot
from harness.table_driver import TableDriver
from tilerummy.game import Draw, Rules
from tilerummy.words.message_format import parse_message

NAMES = ["נועה", "지민", "Ζωή"]
"""In three scripts, and with no Latin letter that could pass for English."""

_READ = Path(__file__).with_name("text-faults.js").read_text("utf-8")
_RACK = "k1 k4 k9 b2 b7 b12 o3 o8 o11 r2 r6 r9 r13 j"
_TABLE = "r4 r5 r6 r7 r8 | k11 b11 o11 | b3 b4 b5"


def read_page(page: Page) -> tuple[list[str], list[str]]:
    """All that is shown or spoken, and which of it is cut or overlaps."""
    page.evaluate("""() => document.getAnimations()
        .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
        .forEach((each) => each.finish())""")
    found = page.evaluate(f"() => {{ {_READ}; return readPage(); }}")
    return found["texts"], found["faults"]


def latin_words(texts: list[str]) -> set[str]:
    """Less the product's name, table codes, notation and links."""
    plain = re.sub(r"tilerummy|http\S+|\b[A-Z0-9]{6}\b", "", " ".join(texts))
    return set(re.findall(r"(?<!\w)[A-Za-z]{2,}(?!\w)", plain))


class Walk:
    """`screens` gives each screen's name while the page shows it."""

    def __init__(self, page: Page, server: ServerThread, tag: str) -> None:
        self._page, self._server, self._words = page, server, catalogue(tag)

    def screens(self) -> Iterator[str]:
        parts = (self._home, self._table, self._discards, self._ending, self._tutorial, self._tools)
        for part in parts:
            yield from part()

    def _home(self) -> Iterator[str]:
        page = self._page
        room = self._server.seed([NAMES[0], bot(), NAMES[1]], start=False)
        self._open(room.link(None), "form")
        yield "join"
        self._open(room.link(2), ".seats")
        yield "waiting-guest"
        page.evaluate("localStorage.removeItem('tilerummy.seats'); sessionStorage.clear()")
        self._open(room.link(0), ".seats")
        yield "waiting-host"
        yield from self._dialog("players.settings", "seat-settings")
        self._open("/", ".my-games li")
        yield "home"
        yield from self._dialog("language.title", "languages")
        page.get_by_role("button", name=self._words["home.bots.about"]).click()
        dialog(page).locator("summary").first.click()
        yield "new-game"

    def _table(self) -> Iterator[str]:
        page, rules = self._page, Rules.preset("standard", turn_seconds=600)
        state = state_of(
            rules, [_RACK, "k2 b6 o5", "k3 o1 b10"], _TABLE, opened=[False, True, True]
        )
        actions = [Draw(), play(f"{_TABLE} b6"), Draw()]
        driver = self._sit([NAMES[0], NAMES[1], bot()], state=state, actions=actions)
        yield "table"
        driver.move(driver.find("k9"))
        driver.move(driver.find("r6"), driver.find("k11", within="k11 b11 o11"))
        yield "table-draft"
        yield from self._dialog("table.menu", "menu")
        yield from self._dialog("legend.title", "marks")
        self._button("table.menu").click()
        yield from self._dialog("table.controls", "controls")
        self._button("talk.title").click()
        self._button("talk.reaction.well-played").click()
        page.wait_for_selector(".talk-lines p")
        yield "talk"
        state = state_of(rules, ["k4 r6 b13", "o1 o2"], "k1 k2 k3 | r4 r5 r6 r7 r8")
        self._sit(NAMES[:2], state=state)
        self._button("hint.button").click()
        self._button("hint.which-tiles").click()
        page.wait_for_selector(".coach-bar .tile")
        yield "hint"

    def _discards(self) -> Iterator[str]:
        state = state_of("river", [_RACK, "o1 o2"], _TABLE, river="b9 o7 k8")
        self._sit(NAMES[:2], state=state)
        yield "river"
        piles = ["k7", "o9", "r1", "b8"]
        state = state_of(
            "international", [_RACK, "o1", "o2", "o4"], _TABLE, piles=piles, trump="o6"
        )
        self._sit([*NAMES, bot("expert")], state=state)
        yield "international"
        yield from self._dialog("table.hands", "hands")

    def _ending(self) -> Iterator[str]:
        page = self._page
        game: dict[str, Any] = {
            "rules": planted.RULES,
            "deal": planted.DEAL,
            "actions": planted.ACTIONS,
        }
        room = self._server.seed([NAMES[0], bot()], **game)
        self._open(room.link(0), ".end-panel")
        yield "end"
        self._button("table.menu").click()
        self._button("history.title").click()
        dialog(page).locator("table").first.wait_for()
        yield "history"
        self._open("/", "summary")
        page.get_by_text(self._words["results.title"], exact=True).click()
        page.wait_for_selector("details[open] table")
        yield "results"
        self._open(f"/review#room={room.code}&game=1&turn=7", ".review-player")
        yield "review"
        self._open("/t/AAAAAA", "h1")
        page.get_by_text(self._words["gone.no-such-room"]).wait_for()
        yield "no-table"

    def _tutorial(self) -> Iterator[str]:
        self._open("/tutorial#lesson=joker", ".area-rack .tile")
        yield "lesson"
        self._open("/tutorial#rules=river&lesson=river", ".area-rack .tile")
        self._button("table.discard").click()
        self._page.wait_for_selector(".lesson-miss")
        yield "lesson-miss"
        self._open("/tutorial#lesson=end", ".lesson-ending")
        yield "lessons-done"

    def _tools(self) -> Iterator[str]:
        page = self._page
        self._open("/how-to-play", "main .tile")
        yield "how-to-play"
        yield from self._dialog("rules.in-full", "rules")
        self._open("/solver#table=r4+r5+r6+r7+r8|k9+b9+o9+r9&rack=r6+k7+k8", ".steps")
        yield "solver"
        self._open("/puzzle#table=r4+r5+r6+r7+r8&rack=r6", ".area-rack .tile")
        yield "puzzle"
        self._open("/score", "form")
        yield "score-setup"
        self._button("score.begin").click()
        self._button("score.add-game").click()
        yield "score-entry"
        dialog(page).get_by_role("radio", name=self._words["entry.scores"], exact=True).check()
        for index, score in enumerate(("24", "-24")):
            dialog(page).locator("input[inputmode]:visible").nth(index).fill(score)
        self._button("score.save").click()
        page.wait_for_selector(".totals td")
        yield "score"
        self._open("/club", "textarea")
        page.locator("textarea").fill("\n".join([*NAMES, "Ира", "Олег"]))
        for key in ("score.begin", "club.draw", "club.seat-players"):
            self._button(key).click()
        page.wait_for_selector(".club-table")
        yield "club"

    def _open(self, link: str, ready: str) -> None:
        self._page.goto("about:blank")
        self._page.goto(link if "://" in link else self._server.url + link)
        self._page.wait_for_selector(ready)

    def _sit(self, seats: Sequence[str | bot], **game: Any) -> TableDriver:
        self._open(self._server.seed(seats, **game).link(0), '.game[data-turn="mine"]')
        return TableDriver(self._page, "tap")

    def _dialog(self, key: str, name: str) -> Iterator[str]:
        self._button(key).click()
        yield name
        self._page.keyboard.press("Escape")
        self._page.locator("dialog").wait_for(state="detached")

    def _button(self, key: str) -> Locator:
        """By its message, whatever stands for the placeholders in it."""
        scope = dialog(self._page) if self._page.locator("dialog[open]").count() else self._page
        # Playwright reads a no-break space in a name as a plain one.
        parts = parse_message(self._words[key].replace("\u00a0", " "))
        name = "".join(re.escape(part) if isinstance(part, str) else ".+" for part in parts)
        return scope.get_by_role("button", name=re.compile(f"^{name}$")).first
