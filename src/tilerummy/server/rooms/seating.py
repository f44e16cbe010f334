"""Who sits where."""

import unicodedata
from dataclasses import replace
from itertools import count

from tilerummy.bots import LEVELS
from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.game import Match, Rules
from tilerummy.server.refusals import Refusal
from tilerummy.server.rooms.room import HOST, Room, Seat, key_of, new_code

MAX_NAME = 24

# Invisible, but needed to spell Persian, Indic scripts and joined emoji.
_JOINERS = "\u200c\u200d"
_CONTROLS = ("Cc", "Cf", "Cs")


def empty_room(rules: Rules) -> Room:
    return Room(code=new_code(), rules=rules, match=Match(rules, 0))


def read_name(text: str) -> str:
    """A name without control characters, such as those that reverse the text around it."""
    spaced = " ".join(unicodedata.normalize("NFC", text).split())
    kept = (c for c in spaced if c in _JOINERS or unicodedata.category(c) not in _CONTROLS)
    name = " ".join("".join(kept).split()).strip(_JOINERS + " ")
    if not 1 <= len(name) <= MAX_NAME:
        raise InputError("bad-name", f"A name needs 1 to {MAX_NAME} characters.")
    return name


def add_person(room: Room, name: str, token: str) -> Room:
    return _add(room, Seat(read_name(name), key=key_of(token)))


def add_bot(room: Room, level: str) -> Room:
    if level not in LEVELS:
        message = f"There is no bot named {quoted(level)}. {suggestion(level, LEVELS)}"
        raise InputError("unknown-bot", message)
    return _add(room, Seat(f"{level.capitalize()} bot", bot=level))


def remove_seat(room: Room, seat: int, by: int) -> Room:
    _check_waiting(room)
    _check_seat(room, seat)
    if seat == HOST:
        raise Refusal("bad-seat", "The host's seat cannot be removed.")
    if seat != by:
        check_host(by)
    return _with_seats(room, room.seats[:seat] + room.seats[seat + 1 :])


def stand_in(room: Room, seat: int) -> Room:
    _check_seat(room, seat)
    absent = room.seats[seat]
    if not room.game:
        raise Refusal("not-started", "The game has not started yet.")
    if absent.bot is not None or absent.nodes:
        raise Refusal("not-away", "A bot can stand in only for a person who is away.")
    return room.with_seat(seat, replace(absent, stand_in=True))


def check_host(seat: int) -> None:
    if seat != HOST:
        raise Refusal("not-host", "Only the host can do that.")


def _add(room: Room, seat: Seat) -> Room:
    _check_waiting(room)
    if len(room.seats) >= room.rules.max_players:
        message = f"This table is full: its rules seat {room.rules.max_players}."
        raise Refusal("room-full", message)
    taken = {other.name.casefold() for other in room.seats}
    names = (seat.name if n == 1 else f"{seat.name[: MAX_NAME - 2]} {n}" for n in count(1))
    name = next(name for name in names if name.casefold() not in taken)
    return _with_seats(room, (*room.seats, replace(seat, name=name)))


def _with_seats(room: Room, seats: tuple[Seat, ...]) -> Room:
    return replace(room, seats=seats, match=Match(room.rules, len(seats)))


def _check_waiting(room: Room) -> None:
    if room.game:
        raise Refusal("already-started", "This game has already started.")


def _check_seat(room: Room, seat: int) -> None:
    if not 0 <= seat < len(room.seats):
        raise Refusal("bad-seat", "There is no such seat at this table.")
