"""What happens in a room without anyone asking: bots move, clocks run out, people go missing."""

import asyncio
import contextlib
import logging
import secrets
import time

from tilerummy.bots import DEFAULT_LEVEL, LEVELS
from tilerummy.errors import TileRummyError
from tilerummy.game import Action, TimeOut
from tilerummy.server.live.live_room import LiveRoom
from tilerummy.server.live.node import Node
from tilerummy.server.refusals import Refusal
from tilerummy.server.rooms.play import move, time_out_if_due
from tilerummy.server.rooms.presence import nodes_of, without_nodes
from tilerummy.server.rooms.room import Snapshot
from tilerummy.server.worker import think
from tilerummy.server.workers import Workers

_RETRY_SECONDS = 1
_OTHER_NODES_TURN = 2
"""Seconds for which a bot is left to the node that stored the move before."""

log = logging.getLogger("tilerummy")


class Keeper:
    def __init__(self, live: LiveRoom, node: Node, bots: Workers) -> None:
        self.live = live
        self.users = 0
        """The requests and sockets that hold this room in memory."""
        self.last_used = time.monotonic()
        self._node = node
        self._bots = bots
        self._stored_version = 0
        self._is_resting = False
        self._bot_task: asyncio.Task[None] | None = None
        self._task = asyncio.create_task(self._keep())

    @property
    def is_idle(self) -> bool:
        has_work = self.live.changed.is_set() or self.live.room.awaits_bot
        return self._is_resting and not self.users and not has_work

    def notice(self, version: int) -> None:
        """Told the room's stored version, wake if there is anything to do."""
        self._stored_version = version
        room = self.live.room
        if version > room.version or not self._node.knows_up(nodes_of(room)):
            self.live.changed.set()

    def stop(self) -> None:
        self._task.cancel()
        if self._bot_task is not None:
            self._bot_task.cancel()

    async def _keep(self) -> None:
        while True:
            self.live.changed.clear()
            try:
                delay = await self._tend()
                self._is_resting = True
            except Exception as error:
                self._log_fault(error)
                delay = _RETRY_SECONDS
            with contextlib.suppress(TimeoutError):
                async with asyncio.timeout(delay):
                    await self.live.changed.wait()
            self._is_resting = False

    def _log_fault(self, error: Exception) -> None:
        """The database's refusals are logged once where they arise, not for each room."""
        if not isinstance(error, Refusal):
            log.error("Room %s could not be kept going.", self.live.room.code, exc_info=error)

    async def _tend(self) -> float | None:
        """Do what is due, and return the seconds until something else is."""
        live, node = self.live, self._node
        if self._stored_version > live.room.version:
            await live.catch_up()
        if not node.knows_up(nodes_of(live.room)):
            down = await node.down_among(nodes_of(live.room))
            await live.change(lambda latest, _: latest.with_room(without_nodes(latest.room, down)))
        await live.change(live.with_listeners)
        room = live.room
        if room.due is None:
            return None
        wait = room.due - node.uptime()
        if room.awaits_bot:
            return self._start_bot(0 if live.moved_here else wait + self._handover_seconds)
        if wait > 0:
            return wait
        await live.change(time_out_if_due)
        return _RETRY_SECONDS

    @property
    def _handover_seconds(self) -> float:
        return self.live.room.bot_seconds + _OTHER_NODES_TURN

    def _start_bot(self, wait: float) -> float | None:
        if wait > 0:
            return wait
        if self._bot_task is None or self._bot_task.done():
            self._bot_task = asyncio.create_task(self._play_bot(self.live.snapshot))
            self._bot_task.add_done_callback(lambda _: self.live.changed.set())
        return None

    async def _play_bot(self, seen: Snapshot) -> None:
        is_prompt = seen.state.has_drawn or not self.live.moved_here
        ready = time.monotonic() + (0 if is_prompt else seen.room.bot_seconds)
        action = await self._think(seen)
        await asyncio.sleep(ready - time.monotonic())

        def edit(latest: Snapshot, uptime: float) -> Snapshot:
            if latest.room.moment != seen.room.moment or not latest.room.awaits_bot:
                return latest
            try:
                return move(latest, action, uptime)
            except TileRummyError as error:
                log.error("A bot in room %s broke a rule: %s", seen.room.code, error.code)
                return move(latest, TimeOut(), uptime)

        try:
            await self.live.change(edit)
        except Exception as error:
            self._log_fault(error)
            await asyncio.sleep(_RETRY_SECONDS)

    async def _think(self, seen: Snapshot) -> Action:
        """A bot that fails loses its turn as if by the clock, and the game goes on."""
        seat = seen.state.turn
        level = seen.room.seats[seat].bot
        level = level if level in LEVELS else DEFAULT_LEVEL
        try:
            return await self._bots.run(think, level, secrets.randbits(32), seen.state.view(seat))
        except Exception as error:
            log.error("A bot in room %s failed: %s", seen.room.code, error)
            return TimeOut()
