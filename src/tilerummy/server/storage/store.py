"""Reading and writing rooms. Every call blocks; `Gateway` keeps them off the event loop."""

import contextlib
import json
from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any, NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from tilerummy.errors import InputError
from tilerummy.game import Action, Record, apply
from tilerummy.game.actions import action_from_json, action_to_json
from tilerummy.server.refusals import Refusal, no_such_room
from tilerummy.server.rooms.room import Game, Room, Snapshot
from tilerummy.server.storage.database import Database
from tilerummy.server.storage.documents import (
    format_deal,
    format_room,
    parse_deal,
    parse_room,
    to_text,
)
from tilerummy.server.storage.schema import actions, games, rooms

CHANNEL = "tilerummy"

_CODES_IN_A_QUERY = 900
_DAMAGE = (ValueError, LookupError, TypeError)
_READ_ROOM = select(rooms).where(rooms.c.code == bindparam("room"))
_UPDATE_ROOM = rooms.update().where(
    rooms.c.code == bindparam("room"), rooms.c.version == bindparam("expected")
)
_INSERT_ACTION = actions.insert()


class Change(NamedTuple):
    """One step: at most one new game or one action. `before` is None for a new room."""

    before: Snapshot | None
    after: Snapshot
    time: float


class Store:
    def __init__(self, database: Database) -> None:
        self.database = database

    def save(self, changes: Sequence[Change]) -> list[bool]:
        """Commit changes together. False for one that lost a race, and so was not stored."""
        saved = [False] * len(changes)
        # Every node locks rooms in the same order, so no two can deadlock.
        order = sorted(range(len(changes)), key=lambda index: changes[index].after.room.code)
        with self.database.transaction() as connection:
            for index in order:
                saved[index] = self._save(connection, changes[index])
        return saved

    def load(self, code: str, known: Snapshot | None = None) -> Snapshot:
        """The room as it stands. Only the actions that `known` lacks are replayed."""
        with self.database.transaction() as connection:
            row = connection.execute(_READ_ROOM, {"room": code}).first()
            if row is None:
                raise no_such_room()
            if known is not None and known.room.version == row.version:
                return known
            try:
                room = _room_of(row)
                return Snapshot(room, _load_game(connection, room, known) if room.game else None)
            except _DAMAGE as error:
                raise Refusal("damaged-room", "This table's stored game is damaged.") from error

    def record(self, code: str, number: int) -> Record:
        with self.database.transaction() as connection:
            row = connection.execute(_READ_ROOM, {"room": code}).first()
            if row is None:
                raise no_such_room()
            room = _room_of(row)
            if not 1 <= number <= room.game:
                raise Refusal("no-such-game", "This table has no game with that number.")
            game = _game_row(connection, code, number)
            if game.scores is None:
                raise Refusal("game-not-over", "The record is sealed until the game is over.")
            played = _read_actions(connection, code, number)
        deal, names = parse_deal(game.deal), tuple(seat.name for seat in room.seats)
        scores = tuple(json.loads(game.scores))
        return Record(room.rules, names, deal, played, scores, game.salt, deal.hash(game.salt))

    def summaries(self, codes: Collection[str]) -> dict[str, tuple[Room, float]]:
        """Rooms without their tiles, each with the time of its latest move or change of seats."""
        summaries = {}
        with self.database.transaction() as connection:
            for row in connection.execute(select(rooms).where(rooms.c.code.in_(codes))):
                with contextlib.suppress(*_DAMAGE):
                    summaries[row.code] = _room_of(row), row.updated
        return summaries

    def versions(self, codes: Sequence[str]) -> dict[str, int]:
        versions: dict[str, int] = {}
        with self.database.transaction() as connection:
            for first in range(0, len(codes), _CODES_IN_A_QUERY):
                among = rooms.c.code.in_(codes[first : first + _CODES_IN_A_QUERY])
                query = select(rooms.c.code, rooms.c.version).where(among)
                versions |= {row.code: row.version for row in connection.execute(query)}
        return versions

    def overdue(self, uptime: float) -> list[str]:
        """Rooms where a bot or a clock has waited since before `uptime`, oldest first."""
        query = select(rooms.c.code).where(rooms.c.due < uptime).order_by(rooms.c.due)
        with self.database.transaction() as connection:
            return list(connection.scalars(query.limit(_CODES_IN_A_QUERY)))

    def _save(self, connection: Connection, change: Change) -> bool:
        before, after, time = change
        room = after.room
        values = {"version": room.version, "document": format_room(room), "due": room.due}
        if before is None or _progress(before.room) != _progress(room):
            values["updated"] = time
        if before is None:
            insert = self.database.insert(rooms).on_conflict_do_nothing()
            values |= {"code": room.code, "rules": to_text(room.rules.to_json())}
            result = connection.execute(insert.execution_options(preserve_rowcount=True), values)
        else:
            values |= {"room": room.code, "expected": before.room.version}
            result = connection.execute(_UPDATE_ROOM, values)
        if result.rowcount != 1:
            return False
        if after.game is not None:
            _save_game(connection, before.room if before else None, room, after.game)
        if self.database.file is None:
            connection.execute(select(func.pg_notify(CHANNEL, f"{room.code} {room.version}")))
        return True


def _progress(room: Room) -> tuple[int, ...]:
    return room.game, room.ply, len(room.seats)


def _save_game(connection: Connection, before: Room | None, room: Room, game: Game) -> None:
    if before is None or before.game != room.game:
        values = {"number": room.game, "deal": format_deal(game.deal), "salt": game.salt}
        connection.execute(games.insert(), {"room": room.code, **values})
    elif before.ply != room.ply and game.last_action is not None:
        action = to_text(action_to_json(game.last_action))
        values = {"game": room.game, "ply": before.ply, "action": action}
        connection.execute(_INSERT_ACTION, {"room": room.code, **values})
        if outcome := game.state.outcome:
            this_game = games.update().where(games.c.room == room.code, games.c.number == room.game)
            connection.execute(this_game, {"scores": to_text(outcome.scores)})


def _room_of(row: Any) -> Room:
    return parse_room(row.code, row.version, row.rules, row.document)


def _game_row(connection: Connection, code: str, number: int) -> Any:
    query = select(games).where(games.c.room == code, games.c.number == number)
    return connection.execute(query).all()[0]


def _load_game(connection: Connection, room: Room, known: Snapshot | None) -> Game:
    if known and known.game and known.room.game == room.game and known.room.ply <= room.ply:
        game = known.game
    else:
        row = _game_row(connection, room.code, room.game)
        game = Game.dealt(room, parse_deal(row.deal), row.salt)
    if game.state.ply == room.ply:
        return game
    # The log only grows, so reading up to the room's ply is consistent without a lock.
    unseen = _read_actions(connection, room.code, room.game, game.state.ply)
    state = reduce(apply, unseen[: room.ply - game.state.ply], game.state)
    if state.ply != room.ply:
        raise InputError("bad-record", "Actions are missing from the log.")
    return replace(game, state=state, last_action=None)


def _read_actions(
    connection: Connection, code: str, game: int, first: int = 0
) -> tuple[Action, ...]:
    query = select(actions.c.action).order_by(actions.c.ply)
    query = query.where(actions.c.room == code, actions.c.game == game, actions.c.ply >= first)
    return tuple(action_from_json(json.loads(text)) for text in connection.scalars(query).all())
