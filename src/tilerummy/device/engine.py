"""What the worker calls: an operation by its name, or a page's visit to a room."""

import asyncio
import logging
import time
from collections.abc import Callable
from random import Random, SystemRandom
from typing import Any, TypeVar

from tilerummy.api.catalogue import RulesDescriber, Run
from tilerummy.api.host import RateKind, Rooms
from tilerummy.api.operations import OPERATIONS
from tilerummy.device import data_file
from tilerummy.device.rooms import DeviceRooms
from tilerummy.device.storage import Database, DeviceStorage
from tilerummy.errors import TileRummyError
from tilerummy.game import Action, PlayerView
from tilerummy.protocol.sockets import ServerMessage
from tilerummy.rooms import conversation
from tilerummy.rooms.codes import read_code
from tilerummy.rooms.connection import Connection
from tilerummy.rooms.documents import to_text
from tilerummy.rooms.incoming import parse_json
from tilerummy.rooms.refusals import Refusal
from tilerummy.rooms.scheduler import bot_action
from tilerummy.words import phrase

T = TypeVar("T")

HEAVY_SECONDS = 60

log = logging.getLogger("tilerummy")


class PageConnection(Connection):
    """Carries the same messages as a server's socket."""

    def __init__(self, post: Callable[[str], None]) -> None:
        self._post = post
        self._received: asyncio.Queue[str | None] = asyncio.Queue()

    def send(self, message: ServerMessage) -> None:
        self._post(to_text(message))

    def receive(self, text: str | None = None) -> None:
        """None says that the page has left."""
        self._received.put_nowait(text)

    async def read(self) -> str | None:
        return await self._received.get()


class Engine:
    """`interrupt_after` orders a `KeyboardInterrupt` in so many seconds, or with 0 cancels it."""

    def __init__(
        self,
        database: Database,
        interrupt_after: Callable[[float], None],
        now: Callable[[], float] = time.time,
    ) -> None:
        self._storage = DeviceStorage(database)
        self._interrupt_after = interrupt_after
        self.random: Random = SystemRandom()
        self._rooms = DeviceRooms(self._storage, self._run_bot, self.random, now)
        self.rooms: Rooms = self._rooms
        self.run_heavy: Run = self._run
        self.run_light: Run = self._run
        self.describer = RulesDescriber(self._run)

    def check_rate(self, kind: RateKind) -> None:
        """A device serves only its owner."""

    async def ask(self, name: str, request: str | bytes | memoryview) -> str:
        """The request is JSON or a file. Gives `{"answer"}` or `{"error"}` as JSON."""
        try:
            data = (
                parse_json(request, "bad-request") if isinstance(request, str) else bytes(request)
            )
            return to_text({"answer": await self._serve(name, data)})
        except Exception as error:
            return to_text({"error": _as_refusal(error).to_json()})

    async def attend(self, code: str, connection: PageConnection) -> None:
        """Returns when the visit is over."""
        try:
            hello = conversation.read_hello(await connection.read() or "")
            async with self._rooms.show(read_code(code)) as live:
                conversation.identify(live, connection, hello)
                async with conversation.welcomed(live, connection, self.describer.describe, None):
                    while (text := await connection.read()) is not None:
                        await conversation.answer(live, connection, text)
        except Exception as error:
            refusal = _as_refusal(error)
            if refusal.code in conversation.FINAL_ERRORS:
                connection.close_for_good(refusal)
            else:
                connection.send_error(None, refusal)

    async def _serve(self, name: str, data: Any) -> Any:
        match name:
            case "delete_room":
                return await self._storage.call("remove", data["code"])
            case "save_data":
                contents = data_file.set_damage_aside(await self._storage.call("everything"), data)
                text = data_file.format_data(contents)
                return {"text": text, "damaged": data_file.damaged_codes(contents)}
            case "check_data":
                contents = data_file.parse_data(data)
                return {
                    "settings": contents["settings"],
                    "rooms": len(contents["rooms"]),
                    "damaged": data_file.damaged_codes(contents),
                }
            case "load_data":
                return await self._load(data_file.parse_data(data))
        return await OPERATIONS[name].call(self, data)

    async def _load(self, contents: data_file.Contents) -> None:
        own = await self._storage.call("everything")
        in_both = data_file.rows_with(own, {row["code"] for row in contents["rooms"]})
        damaged = data_file.damaged_codes(data_file.set_damage_aside(in_both, {}))
        await self._storage.call("merge", contents["rooms"], contents["log"], damaged)

    async def _run_bot(self, level: str, seed: int, view: PlayerView) -> Action:
        return await self._run(bot_action, level, seed, view)

    async def _run(self, function: Callable[..., T], /, *arguments: Any) -> T:
        # There is one thread, so what else is due goes first: a bot's pause can then begin.
        await asyncio.sleep(0)
        try:
            self._interrupt_after(HEAVY_SECONDS)
            return function(*arguments)
        except KeyboardInterrupt:
            raise Refusal("too-slow", phrase("app.too-slow")) from None
        finally:
            self._interrupt_after(0)


def _as_refusal(error: Exception) -> TileRummyError:
    if isinstance(error, TileRummyError):
        return error
    log.error("The engine failed.", exc_info=error)
    return Refusal("server-error", phrase("problem.unknown"))
