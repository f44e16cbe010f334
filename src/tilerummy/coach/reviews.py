"""A recorded game, turn by turn, with the chances that each player passed by."""

import json
from dataclasses import dataclass, replace

from tilerummy.coach.chances import Chance, missed_chance
from tilerummy.coach.played_turns import PlayedTurn, played_turns
from tilerummy.game import Event, GameState, Outcome, Record
from tilerummy.protocol.coach import ReviewJson, ReviewTurnJson, SceneJson
from tilerummy.tiles import Tile, format_tiles


@dataclass(frozen=True, slots=True)
class Turn:
    number: int
    """Counted from 1 across all the players."""
    after: GameState
    chance: Chance | None

    @property
    def event(self) -> Event:
        return self.after.history[-1]

    @property
    def drawn(self) -> tuple[Tile, ...]:
        return self.after.drawn[self.event.seat]

    def to_json(self) -> ReviewTurnJson:
        event = self.event
        return {
            "number": self.number,
            "seat": event.seat,
            "kind": event.kind,
            "played": format_tiles(event.played),
            "drawn": format_tiles(self.drawn),
            "took": format_tiles(event.took),
            "discarded": str(event.discarded) if event.discarded else None,
            "timed_out": event.timed_out,
            "chance": self.chance.to_json() if self.chance else None,
            **_all_face_up(self.after),
        }


@dataclass(frozen=True, slots=True)
class Review:
    players: tuple[str, ...]
    start: GameState
    turns: tuple[Turn, ...]
    outcome: Outcome | None = None
    record: str = ""

    def to_json(self) -> ReviewJson:
        rules = self.start.rules
        # Every option is named, since a choice of rules fills any gap from the preset.
        options = {name: getattr(rules, name) for name in rules.option_names if name != "hands"}
        outcome = self.outcome
        return {
            "rules": rules.name,
            "options": options,
            "hands": "" if rules.hands is None else json.dumps(rules.hands.to_json()),
            "rearranges": rules.variant.rearranges,
            "players": list(self.players),
            "start": _all_face_up(self.start),
            "turns": [turn.to_json() for turn in self.turns],
            "winners": list(outcome.winners) if outcome else None,
            "resigned": outcome.resigned if outcome else None,
            "scores": list(outcome.scores) if outcome else None,
            "record": self.record,
        }


def review(record: Record) -> Review:
    """Raises `RecordMismatch` for a record that does not verify."""
    states = list(record.replay())
    played = played_turns(record.actions, states)
    turns = tuple(Turn(turn.number, turn.after, _chance(turn)) for turn in played)
    unsealed = replace(record, salt="", hash="")
    return Review(record.players, states[0], turns, states[-1].outcome, str(unsealed))


def _chance(turn: PlayedTurn) -> Chance | None:
    event, (before, _) = turn.after.history[-1], turn.steps[-1]
    if event.kind == "hand" or not turn.after.racks[turn.seat]:
        return None
    return missed_chance(turn.first_view, before.view(turn.seat), turn.take, len(event.played))


def _all_face_up(state: GameState) -> SceneJson:
    return {
        "table": str(state.table),
        "racks": [format_tiles(rack) for rack in state.racks],
        "pool_size": len(state.pool),
        "river": format_tiles(state.river),
        "piles": [format_tiles(pile) for pile in state.piles],
        "trump": str(state.trump) if state.trump else None,
    }
