"""The file of "Save my data": every room and log, and what the pages keep themselves."""

import hashlib
import json
from collections import defaultdict
from typing import Any, NotRequired, TypedDict

from tilerummy.device.storage import Row, log_readers, missing_matches, room_of
from tilerummy.errors import InputError
from tilerummy.game.json_text import parse_shallow_json
from tilerummy.rooms.codes import read_code
from tilerummy.rooms.game_log import DAMAGE, replayed
from tilerummy.words import phrase

VERSION = 1
_TITLE = "tilerummy data"
_DAMAGE = (*DAMAGE, AttributeError)


class Rows(TypedDict):
    rooms: list[Row]
    log: list[Row]


class Contents(Rows):
    settings: dict[str, str]
    """The pages' own storage, which only they understand."""
    damaged: NotRequired[Rows]
    """The rooms that could not be opened, as they were stored. They are kept, but not loaded."""


def format_data(contents: Contents) -> str:
    head = {"format": _TITLE, "version": VERSION, "sha256": _checksum(contents)}
    return json.dumps(head | {"contents": contents}, separators=(",", ":"))


def parse_data(data: bytes) -> Contents:
    """Refuses the whole file if any of it is damaged."""
    try:
        file = parse_shallow_json(data)
    except ValueError:
        raise _refusal("damaged" if _TITLE.encode() in data[:100] else "foreign") from None
    if not isinstance(file, dict) or file.get("format") != _TITLE:
        raise _refusal("foreign")
    if isinstance(file.get("version"), int) and file["version"] > VERSION:
        raise _refusal("newer")
    try:
        contents: Contents = file["contents"]
        if (file["version"], file["sha256"]) != (VERSION, _checksum(contents)):
            raise ValueError
        _check(contents)
        _add_missing_matches(contents)
    except _DAMAGE:
        raise _refusal("damaged") from None
    return contents


def set_damage_aside(stored: Rows, settings: dict[str, str]) -> Contents:
    """A room that cannot be opened here must not make the others unloadable elsewhere."""
    logs, sound, damaged = _logs_by_room(stored["log"]), set(), set()
    for row in stored["rooms"]:
        try:
            _check_room(row, logs[row["code"]])
            missing_matches(row, logs[row["code"]])
            sound.add(row["code"])
        except _DAMAGE:
            damaged.add(row["code"])
    damaged |= logs.keys() - sound
    rows = rows_with(stored, sound)
    contents = Contents(settings=settings, rooms=rows["rooms"], log=rows["log"])
    if damaged:
        contents["damaged"] = rows_with(stored, damaged)
    return contents


def damaged_codes(contents: Contents) -> list[str]:
    rows = contents.get("damaged", Rows(rooms=[], log=[]))
    return sorted({str(row["code"]) for row in rows["rooms"] + rows["log"]})


def rows_with(rows: Rows, codes: set[str]) -> Rows:
    return {
        "rooms": [row for row in rows["rooms"] if row["code"] in codes],
        "log": [row for row in rows["log"] if row["code"] in codes],
    }


def _add_missing_matches(contents: Contents) -> None:
    logs = _logs_by_room(contents["log"])
    for row in contents["rooms"]:
        contents["log"] += missing_matches(row, logs[row["code"]])


def _check(contents: Contents) -> None:
    if not all(isinstance(text, str) for text in contents["settings"].values()):
        raise TypeError
    keys = [(row["code"], row["game"], row["ply"]) for row in contents["log"]]
    keys += [row["code"] for row in contents["rooms"]]
    if len(set(keys)) < len(keys):
        raise ValueError
    damaged_codes(contents)  # Only these are read of the rows that were set aside.
    logs = _logs_by_room(contents["log"])
    for row in contents["rooms"]:
        _check_room(row, logs[row["code"]])


def _check_room(row: Row, log: list[Row]) -> None:
    room = room_of(row)
    if read_code(room.code) != room.code or min(room.version, row["updated"]) < 0:
        raise ValueError
    replayed(room, *log_readers([entry for entry in log if entry["game"] == room.game]))


def _logs_by_room(log: list[Row]) -> dict[str, list[Row]]:
    logs = defaultdict(list)
    for row in log:
        logs[row["code"]].append(row)
    return logs


def _checksum(contents: Any) -> str:
    """Of the values, so that it survives another layout or encoding."""
    return hashlib.sha256(json.dumps(contents, sort_keys=True).encode()).hexdigest()


def _refusal(cause: str) -> InputError:
    return InputError("bad-file", phrase("app.bad-data", cause=cause))
