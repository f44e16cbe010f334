"""Rooms and deals as stored JSON. A change to these forms needs a migration."""

import json
from functools import lru_cache
from typing import Any

from tilerummy.game import Deal, Match, Rules
from tilerummy.game.actions import take_from_json, take_to_json
from tilerummy.server.rooms.drafts import MarkedDraft
from tilerummy.server.rooms.room import Room, Seat
from tilerummy.tiles import format_tiles, parse_tile, parse_tiles

_PLAIN_FIELDS = (
    "hints",
    "bot_seconds",
    "pass_and_play",
    "game",
    "ply",
    "turn",
    "deadline",
    "time_left",
    "touched",
)

to_text = json.JSONEncoder(separators=(",", ":")).encode


def format_room(room: Room) -> str:
    document = {name: getattr(room, name) for name in _PLAIN_FIELDS}
    document["seats"] = [
        {"name": s.name, "bot": s.bot, "key": s.key, "nodes": s.nodes, "stand_in": s.stand_in}
        for s in room.seats
    ]
    document["scores"] = room.match.scores
    document["winners"] = room.match.game_winners
    document["commands"] = room.commands
    if draft := room.draft:
        document["draft"] = {"table": draft.table, "take": draft.take and take_to_json(draft.take)}
    return to_text(document)


def parse_room(code: str, version: int, rules_text: str, text: str) -> Room:
    document, rules = json.loads(text), _parse_rules(rules_text)
    seats = tuple(Seat(**seat | {"nodes": tuple(seat["nodes"])}) for seat in document["seats"])
    draft = document.get("draft")
    return Room(
        code=code,
        version=version,
        rules=rules,
        seats=seats,
        match=Match(rules, len(seats), _tuples(document["scores"]), _tuples(document["winners"])),
        commands=tuple(document["commands"]),
        draft=draft and MarkedDraft(draft["table"], take_from_json(draft["take"])),
        **{name: document[name] for name in _PLAIN_FIELDS},
    )


def format_deal(deal: Deal) -> str:
    turned_up = [[tile and str(tile) for tile in tiles] for tiles in deal.turned_up]
    pool = format_tiles(deal.pool)
    return to_text({"pool": pool, "starter": deal.starter, "turned_up": turned_up})


def parse_deal(text: str) -> Deal:
    document = json.loads(text)
    turned_up = [[tile and parse_tile(tile) for tile in tiles] for tiles in document["turned_up"]]
    return Deal(parse_tiles(document["pool"]), document["starter"], _tuples(turned_up))


@lru_cache(maxsize=256)
def _parse_rules(text: str) -> Rules:
    return Rules.from_json(json.loads(text))


def _tuples(rows: list[list[Any]]) -> tuple[tuple[Any, ...], ...]:
    return tuple(map(tuple, rows))
