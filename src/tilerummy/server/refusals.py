"""Why the server says no, when the rules of the game are not the reason."""

from tilerummy.errors import TileRummyError

STATUS = {
    "bad-token": 401,
    "bad-origin": 403,
    "hints-off": 403,
    "no-such-game": 404,
    "no-such-room": 404,
    "not-found": 404,
    "too-slow-request": 408,
    "already-started": 409,
    "game-not-over": 409,
    "not-started": 409,
    "room-full": 409,
    "too-large": 413,
    "bad-host": 421,
    "too-fast": 429,
    "damaged-room": 500,
    "server-error": 500,
    "busy": 503,
    "server-full": 503,
    "storage-failed": 503,
    "too-slow": 503,
}


class Refusal(TileRummyError):
    """A request that is well formed, but that the server will not or cannot serve."""


def status_of(error: TileRummyError) -> int:
    return STATUS.get(error.code, 400)


def stale() -> Refusal:
    return Refusal("stale", "The game has moved on since that was sent.")


def no_such_room() -> Refusal:
    return Refusal("no-such-room", "There is no table with that code.")


def server_error() -> Refusal:
    return Refusal("server-error", "Something went wrong on the server.")
