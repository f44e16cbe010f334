"""`tilerummy play`."""

import random
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated

import typer

from tilerummy.bots import DEFAULT_LEVEL, LEVELS, Bot, make_bot
from tilerummy.cli import options
from tilerummy.cli.narration import tell_outcome, tell_turn
from tilerummy.cli.output import counted, say, show_tiles, tiles_text
from tilerummy.cli.standings import show_standings
from tilerummy.cli.terminal_turn import TerminalTurn
from tilerummy.errors import TileRummyError
from tilerummy.game import GameState, Match, Outcome, PlayerView, apply, shuffle
from tilerummy.tiles import format_tiles

_YOU = 0


def play(
    bots: Annotated[
        list[str] | None,
        typer.Option(
            "--bot",
            metavar="LEVEL",
            help=f"An opponent: {', '.join(LEVELS)}. Repeat for more.  [default: {DEFAULT_LEVEL}]",
        ),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Repeat a deal.")] = None,
    rules: options.RulesOption = None,
    settings: options.SetOption = None,
) -> None:
    """Play against bots in the terminal."""
    chosen = options.chosen_rules(rules, settings).with_options(turn_seconds=0)
    levels = [level.lower() for level in bots or [DEFAULT_LEVEL]]
    rng = random.SystemRandom() if seed is None else random.Random(seed)
    seats = _Seats(
        ("You", *(f"Bot {number} ({level})" for number, level in enumerate(levels, 1))),
        (None, *(make_bot(level, rng.getrandbits(32)) for level in levels)),
    )
    match = Match(chosen, len(seats.names))
    with suppress(ImportError):
        import readline  # noqa: F401 - gives input() editing and history
    with suppress(EOFError):
        while not match.is_over:
            deal = shuffle(chosen, match.players, rng)
            outcome = seats.play(GameState.from_deal(chosen, match.players, deal))
            match = match.with_game(outcome.scores, outcome.winners)
            if len(match.scores) > 1 or not match.is_over:
                say()
                show_standings(seats.names, match)


@dataclass
class _Seats:
    names: tuple[str, ...]
    bots: tuple[Bot | None, ...]
    sorts_by_groups: bool = False

    def play(self, state: GameState) -> Outcome:
        say()
        say(f"A new game, by the {state.rules.name} rules.", style="bold")
        say(f"First to move: {self.names[state.turn]}.")
        while state.outcome is None:
            seat, bot = state.turn, self.bots[state.turn]
            state = self._your_move(state) if bot is None else apply(state, bot(state.view(seat)))
            if not state.has_drawn:
                tell_turn(self.names[seat], state.history[-1])
            if seat == _YOU and state.drawn[_YOU] and _has_just_drawn(state):
                say("You drew ", tiles_text(state.drawn[_YOU]), ".")
        say()
        show_tiles("Table", str(state.table))
        tell_outcome(self.names, state.outcome)
        return state.outcome

    def _your_move(self, state: GameState) -> GameState:
        turn = TerminalTurn(state.view(_YOU), self.sorts_by_groups)
        if not state.has_drawn:
            self._show_others(turn.view)
        turn.show()
        while (line := input(turn.prompt)).strip().lower() not in ("quit", "q", "exit"):
            try:
                action = turn.read(line)
                self.sorts_by_groups = turn.by_groups
                if action is not None:
                    return apply(state, action)
            except TileRummyError as error:
                say(error.message, style="red")
        raise EOFError

    def _show_others(self, view: PlayerView) -> None:
        say()
        say(f"Your turn. The pool has {counted(view.pool_size, 'tile')}.", style="bold")
        for seat, name in enumerate(self.names):
            if seat != _YOU:
                opened = "" if view.opened[seat] else ", and has not opened"
                warning = ": nearly out!" if seat in view.announced else "."
                say(f"{name} holds {counted(view.rack_sizes[seat], 'tile')}{opened}{warning}")
            if view.piles[seat]:
                show_tiles(f"Discards of {name}", format_tiles(view.piles[seat]))


def _has_just_drawn(state: GameState) -> bool:
    return state.has_drawn or not state.rules.variant.discards
