"""What a seated client can ask for over its socket, and what each request does to the room."""

import hashlib
from abc import abstractmethod
from dataclasses import replace
from typing import Annotated, Any, Literal

from pydantic import Field, TypeAdapter

from tilerummy.bots import DEFAULT_LEVEL
from tilerummy.errors import InputError
from tilerummy.game import TimeOut
from tilerummy.game.actions import action_from_json, take_from_json
from tilerummy.server.bodies import Body
from tilerummy.server.refusals import Refusal, stale
from tilerummy.server.rooms import play, seating
from tilerummy.server.rooms.drafts import MarkedDraft
from tilerummy.server.rooms.room import MAX_BOT_SECONDS, Room, Snapshot

MAX_ID = 64
MAX_NOTATION = 2_000
"""Characters. The largest table takes 800, and reading it holds up the event loop."""
_COMMANDS_REMEMBERED = 32

CommandId = int | Annotated[str, Field(max_length=MAX_ID)]
BotSeconds = Annotated[float, Field(ge=0, le=MAX_BOT_SECONDS)]


class Hello(Body):
    type: Literal["hello"]
    token: str | None = None


class Ping(Body):
    type: Literal["ping"]


class Command(Body):
    id: CommandId | None = None

    @abstractmethod
    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot: ...


class Act(Command):
    type: Literal["act"]
    game: int
    ply: int
    action: dict[str, Any]

    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot:
        room = snapshot.room
        if (self.game, self.ply) != room.moment:
            raise stale()
        if snapshot.state.outcome is None and seat != room.turn:
            raise Refusal("not-your-turn", "It is not your turn.")
        if any(isinstance(text, str) and len(text) > MAX_NOTATION for text in self.action.values()):
            raise InputError("too-large", f"A table may take at most {MAX_NOTATION:,} characters.")
        action = action_from_json(self.action)
        if isinstance(action, TimeOut):
            raise InputError("bad-action", "Only the server's clock can run out.")
        return play.move(snapshot, action, now)


class ShowDraft(Command):
    type: Literal["draft"]
    game: int
    ply: int
    table: Annotated[str, Field(max_length=MAX_NOTATION)] | None
    take: dict[str, Any] | None = None

    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot:
        room = snapshot.room
        if (self.game, self.ply) != room.moment or seat != room.turn:
            raise stale()
        draft = None
        if self.table is not None:
            view = snapshot.state.view(seat)
            draft = MarkedDraft.checked(self.table, take_from_json(self.take), view)
        return snapshot if draft == room.draft else snapshot.with_room(replace(room, draft=draft))


class Start(Command):
    type: Literal["start"]

    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot:
        seating.check_host(seat)
        if snapshot.room.game:
            raise stale()
        return play.deal_game(snapshot.room, now)


class NextGame(Command):
    type: Literal["next-game"]
    game: int

    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot:
        if self.game != snapshot.room.game:
            raise stale()
        if snapshot.state.outcome is None:
            raise Refusal("game-not-over", "This game is not over yet.")
        return play.deal_game(snapshot.room, now)


class RoomCommand(Command):
    """One that names no game or ply, so only its id tells a repeat from a new request."""

    def edit(self, snapshot: Snapshot, seat: int, now: float) -> Snapshot:
        room = snapshot.room
        if self.id is not None:
            digest = hashlib.sha256(f"{room.seats[seat].key} {self!r}".encode()).hexdigest()[:12]
            if digest in room.commands:
                raise stale()
            room = replace(room, commands=(*room.commands, digest)[-_COMMANDS_REMEMBERED:])
        return snapshot.with_room(self.edit_room(room, seat))

    @abstractmethod
    def edit_room(self, room: Room, seat: int) -> Room: ...


class AddBot(RoomCommand):
    type: Literal["add-bot"]
    level: str = DEFAULT_LEVEL

    def edit_room(self, room: Room, seat: int) -> Room:
        seating.check_host(seat)
        return seating.add_bot(room, self.level)


class RemoveSeat(RoomCommand):
    type: Literal["remove-seat"]
    seat: int

    def edit_room(self, room: Room, seat: int) -> Room:
        return seating.remove_seat(room, self.seat, by=seat)


class StandIn(RoomCommand):
    type: Literal["stand-in"]
    seat: int

    def edit_room(self, room: Room, seat: int) -> Room:
        return seating.stand_in(room, self.seat)


class BotSpeed(RoomCommand):
    type: Literal["bot-speed"]
    seconds: BotSeconds

    def edit_room(self, room: Room, seat: int) -> Room:
        return replace(room, bot_seconds=self.seconds)


Message = Ping | Act | ShowDraft | Start | NextGame | AddBot | RemoveSeat | StandIn | BotSpeed
MESSAGE: TypeAdapter[Message] = TypeAdapter(Annotated[Message, Field(discriminator="type")])
