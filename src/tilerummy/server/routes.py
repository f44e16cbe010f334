"""The HTTP routes for rules and rooms."""

import asyncio
import contextlib
from dataclasses import replace
from typing import Annotated, Any

from fastapi import APIRouter, Request, Response
from pydantic import Field

from tilerummy.errors import InputError
from tilerummy.game import HandTable, Rules
from tilerummy.server.bodies import Options
from tilerummy.server.catalogue import catalogue_json
from tilerummy.server.commands import BotSeconds
from tilerummy.server.dependencies import Body, FinishedGame, Served
from tilerummy.server.messages import room_json
from tilerummy.server.refusals import Refusal
from tilerummy.server.rooms import seating
from tilerummy.server.rooms.room import DEFAULT_BOT_SECONDS, Snapshot, key_of, new_token, read_code

MAX_LISTED_SEATS = 500
MAX_HANDS_TOML = 65_536

Json = dict[str, Any]
Name = Annotated[str, Field(max_length=1_000)]

router = APIRouter(prefix="/api")


class RulesChoice(Body):
    rules: str = "standard"
    options: Options = Field({})
    hands_toml: str | None = Field(None, max_length=MAX_HANDS_TOML)

    def chosen_rules(self) -> Rules:
        hands = {"hands": HandTable.parse(self.hands_toml)} if self.hands_toml else {}
        return Rules.preset(self.rules, **{**self.options, **hands})


class OtherSeat(Body):
    bot: str | None = None
    name: Name | None = None


class NewRoom(RulesChoice):
    name: Name
    others: list[OtherSeat] = Field([], max_length=20)
    hints: bool = True
    bot_seconds: BotSeconds = DEFAULT_BOT_SECONDS
    start: bool = False


class NewSeat(Body):
    name: Name


class HeldSeat(Body):
    code: str
    token: str


class HeldSeats(Body):
    seats: list[HeldSeat] = Field(max_length=MAX_LISTED_SEATS)


@router.get("/catalogue")
async def catalogue() -> Json:
    return catalogue_json()


@router.post("/rules")
async def describe_rules(choice: RulesChoice, request: Request, services: Served) -> Json:
    if choice.hands_toml:
        services.heavy_rate.check(request.scope)
    return await services.rules_book.describe(await asyncio.to_thread(choice.chosen_rules))


@router.post("/rooms")
async def create_room(wish: NewRoom, request: Request, services: Served) -> Json:
    services.room_rate.check(request.scope)
    room = seating.empty_room(await asyncio.to_thread(wish.chosen_rules))
    seats: list[Json] = []
    for index, other in enumerate([OtherSeat(name=wish.name), *wish.others]):
        if other.bot is not None and other.name is None:
            room = seating.add_bot(room, other.bot)
        elif other.name is not None and other.bot is None:
            seats.append({"seat": index, "token": new_token()})
            room = seating.add_person(room, other.name, seats[-1]["token"])
        else:
            raise InputError("bad-request", 'Each of "others" needs either "bot" or "name".')
    room = replace(
        room, hints=wish.hints, bot_seconds=wish.bot_seconds, pass_and_play=len(seats) > 1
    )
    return {"code": await services.hall.create(room, wish.start), "seats": seats}


@router.get("/rooms/{code}")
async def show_room(code: str, services: Served) -> Json:
    async with services.hall.visit(code) as live:
        return {"room": room_json(live.room)}


@router.post("/rooms/{code}/seats")
async def take_seat(code: str, wish: NewSeat, services: Served) -> Json:
    token = new_token()
    async with services.hall.visit(code) as live:
        await live.change(
            lambda snapshot, _: Snapshot(seating.add_person(snapshot.room, wish.name, token))
        )
        return {"seat": live.room.seat_of(key_of(token)), "token": token}


@router.post("/my-rooms")
async def my_rooms(held: HeldSeats, services: Served) -> Json:
    keys = []
    for held_seat in held.seats:
        with contextlib.suppress(Refusal):
            keys.append((read_code(held_seat.code), key_of(held_seat.token)))
    stored = await services.hall.gateway.read(services.store.summaries, {code for code, _ in keys})
    rooms = []
    for code, key in keys:
        room, updated = stored.get(code, (None, None))
        if room is not None and (seat := room.find_seat(key)) is not None:
            rooms.append(
                {
                    "code": code,
                    "status": room.status,
                    "rules": room.rules.name,
                    "names": [seat.name for seat in room.seats],
                    "you": seat,
                    "turn": room.turn,
                    "updated": updated,
                }
            )
    return {"rooms": rooms}


@router.get("/rooms/{code}/games/{number}/record")
async def download_record(code: str, number: int, record: FinishedGame) -> Response:
    disposition = f'attachment; filename="tilerummy-{read_code(code)}-{number}.txt"'
    return Response(str(record), 200, {"content-disposition": disposition}, "text/plain")
