"""What a route can ask for in its parameters."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Annotated, Any, Protocol, TypeVar

from fastapi import Depends, Header, Request

from tilerummy.game import PlayerView, Record
from tilerummy.server.bodies import Body
from tilerummy.server.rooms.room import key_of, read_code
from tilerummy.server.services import Services

__all__ = ["Body", "FinishedGame", "Heavy", "Seated", "Served"]

T = TypeVar("T")


async def _services(request: Request) -> Services:
    services: Services = request.app.state.services
    return services


Served = Annotated[Services, Depends(_services)]


@dataclass(frozen=True, slots=True)
class SeatAccess:
    view: PlayerView
    hints: bool


async def _seat(code: str, services: Served, authorization: str = Header("")) -> SeatAccess:
    scheme, _, token = authorization.partition(" ")
    async with services.hall.visit(code) as live:
        seat = live.room.seat_of(key_of(token.strip()) if scheme.lower() == "bearer" else None)
        return SeatAccess(live.snapshot.state.view(seat), live.room.hints)


async def _finished_game(code: str, number: int, services: Served) -> Record:
    return await services.hall.gateway.read(services.store.record, read_code(code), number)


class RunsInWorker(Protocol):
    async def __call__(self, function: Callable[..., T], *arguments: Any) -> T: ...


async def _heavy(request: Request, services: Served) -> RunsInWorker:
    services.heavy_rate.check(request.scope)
    return services.heavy.run


Seated = Annotated[SeatAccess, Depends(_seat)]
"""The seat whose token is in `Authorization: Bearer`, in the room of the path's `code`."""
FinishedGame = Annotated[Record, Depends(_finished_game)]
"""The record of game `number` in the room of the path's `code`."""
Heavy = Annotated[RunsInWorker, Depends(_heavy)]
"""Runs a function in a worker process, within the limits of rate, queue and time."""
