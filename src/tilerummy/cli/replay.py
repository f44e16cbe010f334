"""`tilerummy replay`."""

from typing import Annotated

import typer

from tilerummy.cli import NEGATIVE_VERDICT, options
from tilerummy.cli.narration import tell_outcome, tell_turn
from tilerummy.cli.output import print_json, say, show_tiles
from tilerummy.files.text import parse_file
from tilerummy.game import GameState, Record, RecordMismatch
from tilerummy.tiles import format_tiles


def replay(
    file: Annotated[
        str, typer.Argument(metavar="FILE", help="A game record, or - for standard input.")
    ],
    as_json: options.JsonOption = False,
) -> int:
    """Verify a game record move by move, and show it."""
    record = parse_file(file, Record.parse)
    try:
        for state in record.replay():
            if not as_json:
                _show(record, state)
    except RecordMismatch as fault:
        if as_json:
            print_json({"verified": False} | fault.to_json())
        else:
            say(f"The record does not verify. {fault.message}", style="bold red")
        return NEGATIVE_VERDICT
    if as_json:
        print_json(
            {
                "verified": True,
                "rules": record.rules.name,
                "players": record.players,
                "actions": len(record.actions),
                "hash": record.hash or None,
                "scores": record.scores,
            }
        )
    else:
        deal = "the deal matches its hash" if record.hash else "the deal has no hash"
        unfinished = " The game did not finish." if record.scores is None else ""
        say(f"Verified: {len(record.actions)} legal actions, and {deal}.{unfinished}", style="bold")
    return 0


def _show(record: Record, state: GameState) -> None:
    if state.ply == 0:
        say(f"Rules: {record.rules.name}. {record.players[state.turn]} starts.", style="bold")
        for name, rack in zip(record.players, state.racks, strict=True):
            show_tiles(name, format_tiles(rack))
        say()
    elif state.history and (event := state.history[-1]).ply == state.ply - 1:
        tell_turn(f"{state.ply}. {record.players[event.seat]}", event)
        if event.played:
            show_tiles("  Table", str(event.table))
    if state.outcome is not None:
        say()
        tell_outcome(record.players, state.outcome)
        say()
