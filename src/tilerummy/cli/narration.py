"""Turns and endings of a game, told in the terminal."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from tilerummy.cli.output import print_columns, say, show_tiles, signed, tiles_text
from tilerummy.game import Event, Outcome
from tilerummy.tiles import format_tiles

if TYPE_CHECKING:
    from rich.text import Text

_ENDINGS = {
    "out": "{} went out.",
    "blocked": "No one went out. Lowest rack: {}.",
    "open": "{} went out: an Open win.",
    "foot": "{} went out in one turn: a Foot win.",
    "hand": "{} won with a closed hand.",
    "pool-out": "No one went out. Lowest score: {}.",
}


def tell_turn(name: str, event: Event) -> None:
    deeds: list[list[str | Text]] = []
    if event.timed_out:
        deeds.append(["ran out of time"])
    if event.code:
        deeds.append([f"made an illegal move ({event.code})"])
    if event.took:
        deeds.append(["took ", tiles_text(event.took)])
    if event.drew:
        deeds.append([f"drew {'a tile' if event.drew == 1 else f'{event.drew} tiles'}"])
    if event.played:
        deeds.append(["played ", tiles_text(event.played)])
    if event.discarded is not None:
        deeds.append(["discarded ", tiles_text([event.discarded])])
    if event.kind in ("pass", "hand"):
        deeds.append(["passed" if event.kind == "pass" else "declared a hand"])
    parts: list[str | Text] = [name]
    for index, deed in enumerate(deeds):
        parts += [" " if index == 0 else " and " if deed is deeds[-1] else ", ", *deed]
    say(*parts, ".")


def tell_outcome(names: Sequence[str], outcome: Outcome) -> None:
    winners = " and ".join(names[seat] for seat in outcome.winners)
    say(_ENDINGS[outcome.reason].format(winners), style="bold")
    if outcome.hand is not None:
        say(f"The hand is {outcome.hand.name}, worth {outcome.hand.score}.")
        show_tiles("Layout", str(outcome.hand.layout))
    if outcome.doubled:
        say("The last discard was a joker, so every score is doubled.")
    rows = zip(names, outcome.racks, outcome.rack_values, outcome.scores, strict=True)
    print_columns(
        ("Player", "Rack", "Counts", "Score"),
        (
            (name, format_tiles(rack), str(value), signed(score))
            for name, rack, value, score in rows
        ),
        text_columns=2,
    )
