"""A room's WebSocket: the greeting, the limits, and commands in the order sent."""

import asyncio
import contextlib
import json
import logging
from collections.abc import Iterator

from pydantic import ValidationError
from starlette.websockets import WebSocket, WebSocketDisconnect

from tilerummy.errors import InputError, TileRummyError
from tilerummy.server.bodies import first_fault
from tilerummy.server.commands import MAX_ID, MESSAGE, Act, Command, Hello, Ping, ShowDraft
from tilerummy.server.live.listener import Listener
from tilerummy.server.live.live_room import LiveRoom
from tilerummy.server.rates import Bucket, address_of, too_fast
from tilerummy.server.refusals import Refusal, server_error
from tilerummy.server.rooms.room import key_of
from tilerummy.server.services import Services

PROTOCOL = 1
BURST_SECONDS = 5

_FINAL_ERRORS = ("no-such-room", "damaged-room", "bad-token", "bad-message")

log = logging.getLogger("tilerummy")


async def serve_socket(socket: WebSocket) -> None:
    await socket.accept()
    listener = Listener()
    services: Services = socket.app.state.services
    client = _Client(socket, listener, services)
    # The reader is never cancelled while it stores a change: it ends at its next read.
    reader = asyncio.create_task(client.serve())
    with contextlib.suppress(TimeoutError, WebSocketDisconnect, RuntimeError):
        async for text in listener.messages():
            async with asyncio.timeout(services.settings.client_seconds):
                await socket.send_text(text)
        async with asyncio.timeout(services.settings.client_seconds):
            await socket.close(listener.close_code or 1000)
    services.sockets_closed += 1
    client.stop_reading()
    await reader


class _Client:
    def __init__(self, socket: WebSocket, listener: Listener, services: Services) -> None:
        self._socket = socket
        self._listener = listener
        self._services = services
        self._settings = services.settings
        rate = self._settings.messages_per_second
        self._messages = Bucket(rate * BURST_SECONDS, rate)
        self._refusals = Bucket(rate * BURST_SECONDS, rate)
        self._reading: asyncio.Timeout | None = None

    async def serve(self) -> None:
        try:
            with self._counted():
                hello = await self._read_hello()
                async with self._services.hall.visit(self._socket.path_params["code"]) as live:
                    await self._attend(live, hello.token)
        except WebSocketDisconnect:
            pass
        except TileRummyError as error:
            self._end_with(error)
        except Exception:
            log.exception("A socket failed.")
            self._end_with(server_error())
        finally:
            self._listener.close(1000)

    def stop_reading(self) -> None:
        self._listener.close(1013)
        if self._reading is not None and not self._reading.expired():
            self._reading.reschedule(0)

    def _end_with(self, error: TileRummyError) -> None:
        if error.code in _FINAL_ERRORS:
            self._listener.close_for_good(error)
        else:
            self._send_error(None, error)
            self._listener.close(1013)

    @contextlib.contextmanager
    def _counted(self) -> Iterator[None]:
        services, address = self._services, address_of(self._socket.scope)
        by_address = services.sockets_by_address
        if services.sockets >= self._settings.sockets:
            raise Refusal("server-full", "This server is full just now.")
        if by_address[address] >= self._settings.sockets_per_address:
            raise Refusal("server-full", "Too many connections come from your network.")
        services.sockets += 1
        by_address[address] += 1
        try:
            yield
        finally:
            services.sockets -= 1
            by_address[address] -= 1
            if not by_address[address]:
                del by_address[address]

    async def _read(self, seconds: float | None = None) -> str | bytes:
        if self._listener.close_code is not None:
            raise WebSocketDisconnect
        try:
            async with asyncio.timeout(seconds) as self._reading:
                message = await self._socket.receive()
        except TimeoutError:
            raise Refusal("too-slow-request", "No hello arrived in time.") from None
        finally:
            self._reading = None
        if message["type"] == "websocket.disconnect":
            raise WebSocketDisconnect
        return message.get("text") or message.get("bytes") or ""

    async def _read_hello(self) -> Hello:
        try:
            return Hello.model_validate_json(await self._read(self._settings.client_seconds))
        except ValidationError:
            message = 'The first message must be {"type": "hello", "token": TOKEN or null}.'
            raise InputError("bad-message", message) from None

    async def _attend(self, live: LiveRoom, token: str | None) -> None:
        listener = self._listener
        if token is not None:
            listener.key = key_of(token)
            live.room.seat_of(listener.key)
        rules = await self._services.rules_book.describe(live.room.rules)
        self._make_way(live)
        address = self._services.site.address
        listener.send({"type": "welcome", "protocol": PROTOCOL, "rules": rules, "address": address})
        live.listeners.append(listener)
        try:
            # If this cannot be stored now, the room's keeper stores it later.
            with contextlib.suppress(Refusal):
                await live.change(live.with_listeners)
            live.changed.set()
            if not listener.has_state:
                live.send_state(listener)
            while True:
                await self._answer(live, await self._read())
        finally:
            live.listeners.remove(listener)
            live.changed.set()

    def _make_way(self, live: LiveRoom) -> None:
        """A seat's newest tab always gets in, at the cost of its oldest."""
        key = self._listener.key
        alike = [other for other in live.listeners if other.key == key and not other.close_code]
        if key is None and len(alike) >= self._settings.spectators:
            raise Refusal("server-full", "This table has as many spectators as it can take.")
        if key is not None and len(alike) >= self._settings.sockets_per_seat:
            alike[0].close_for_good(Refusal("too-many-tabs", "This seat is open in newer tabs."))

    async def _answer(self, live: LiveRoom, text: str | bytes) -> None:
        if not self._messages.take():
            self._send_error(_id_in(text), too_fast())
            if not self._refusals.take():
                self._listener.close(1008)
            return
        try:
            message = MESSAGE.validate_json(text)
        except ValidationError as error:
            self._send_error(_id_in(text), first_fault("bad-message", error.errors()))
            return
        if isinstance(message, Ping):
            self._listener.send({"type": "pong"})
            return
        try:
            await self._obey(live, message)
        except TileRummyError as error:
            if error.code != "stale":
                self._send_error(message.id, error)
            elif not isinstance(message, ShowDraft):
                self._send_error(message.id, error)
                live.send_state(self._listener)

    async def _obey(self, live: LiveRoom, command: Command) -> None:
        key = self._listener.key
        if key is None:
            raise Refusal("not-seated", "A spectator can only watch.")

        def acknowledge() -> None:
            if not isinstance(command, ShowDraft):
                self._listener.send({"type": "ack", "id": command.id})

        await live.change(
            lambda snapshot, now: command.edit(snapshot, snapshot.room.seat_of(key), now),
            acknowledge,
        )
        if isinstance(command, Act):
            # Outside bots may play as fast as they can: a legal move is no flood.
            self._messages.give_back()

    def _send_error(self, command_id: int | str | None, error: TileRummyError) -> None:
        self._listener.send({"type": "error", "id": command_id, "error": error.to_json()})


def _id_in(text: str | bytes) -> int | str | None:
    """The id of a message that is refused unread, so that its sender knows which it was."""
    try:
        command_id = json.loads(text)["id"]
    except (ValueError, TypeError, KeyError, RecursionError):
        return None
    return command_id if type(command_id) in (int, str) and len(str(command_id)) <= MAX_ID else None
