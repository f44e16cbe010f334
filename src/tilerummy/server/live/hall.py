"""Takes rooms into memory when they are wanted, and lets them go when they are not."""

import asyncio
import contextlib
import logging
import threading
import time
from collections.abc import AsyncIterator, Awaitable, Callable
from dataclasses import replace

from tilerummy.server.live.keeper import Keeper
from tilerummy.server.live.live_room import LiveRoom
from tilerummy.server.live.node import Node
from tilerummy.server.refusals import Refusal
from tilerummy.server.rooms.play import deal_game
from tilerummy.server.rooms.room import Room, Snapshot, new_code, read_code
from tilerummy.server.settings import Settings
from tilerummy.server.storage.gateway import Gateway, StorageFailed
from tilerummy.server.storage.store import Change, Store
from tilerummy.server.storage.wakeups import listen
from tilerummy.server.workers import Workers

_BOT_SECONDS = 60
_TAKEN_UP_IN_A_BEAT = 50

log = logging.getLogger("tilerummy")


class Hall:
    def __init__(self, store: Store, settings: Settings, now: Callable[[], float]) -> None:
        self.gateway = Gateway(store)
        self.node = Node(self.gateway, settings, now)
        self.keepers: dict[str, Keeper] = {}
        self._store = store
        self._settings = settings
        self.bots = Workers(settings.workers, _BOT_SECONDS)
        self._loading: dict[str, asyncio.Task[Snapshot]] = {}
        self._damaged: set[str] = set()
        self._downtime_shown = 0.0

    @contextlib.asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        await self.node.start()
        self.gateway.logs_failures = True
        self._downtime_shown = self.node.downtime
        beating = asyncio.create_task(self._keep_beating())
        stop = threading.Event()
        if self._store.database.file is None:
            self._listen_to_other_nodes(stop)
        try:
            yield
        finally:
            stop.set()
            beating.cancel()
            for keeper in self.keepers.values():
                keeper.stop()
            self.bots.close()
            with contextlib.suppress(StorageFailed):
                await self.node.stop()
            self.gateway.close()

    async def create(self, room: Room, start: bool) -> str:
        """Store a new room, and return its code."""
        if len(self.keepers) >= self._settings.open_rooms:
            raise Refusal("server-full", "This server has no room for another table just now.")
        room = replace(room, touched=await self.node.steady_uptime())
        snapshot = deal_game(room, room.touched) if start else Snapshot(room)
        while not await self.gateway.save(Change(None, snapshot, self.node.now())):
            snapshot = snapshot.with_room(replace(snapshot.room, code=new_code()))
        self._keeper_of(snapshot)
        return snapshot.room.code

    @contextlib.asynccontextmanager
    async def visit(self, written_code: str) -> AsyncIterator[LiveRoom]:
        """The room as it stands in the database, held in memory for the length of the block."""
        code = read_code(written_code)
        keeper = self.keepers.get(code) or self._keeper_of(await self._load(code))
        keeper.users += 1
        try:
            # While the database is lost, people can still see the game as it last stood.
            with contextlib.suppress(StorageFailed):
                await keeper.live.catch_up()
            yield keeper.live
        finally:
            keeper.users -= 1
            keeper.last_used = time.monotonic()

    async def _load(self, code: str) -> Snapshot:
        """After a restart a room's players all return at once, and share one replay."""
        if code not in self._loading:
            self._loading[code] = asyncio.create_task(self.gateway.read(self._store.load, code))
            self._loading[code].add_done_callback(lambda _: self._loading.pop(code))
        try:
            return await asyncio.shield(self._loading[code])
        except Refusal as error:
            if error.code == "damaged-room" and code not in self._damaged:
                self._damaged.add(code)
                log.error("Room %s cannot be read from the database: %r", code, error.__cause__)
            raise

    def _keeper_of(self, snapshot: Snapshot) -> Keeper:
        code = snapshot.room.code
        if code not in self.keepers:
            live = LiveRoom(snapshot, self.gateway, self.node)
            self.keepers[code] = Keeper(live, self.node, self.bots)
        return self.keepers[code]

    def _listen_to_other_nodes(self, stop: threading.Event) -> None:
        loop = asyncio.get_running_loop()

        def wake(code: str, version: int) -> None:
            if code in self.keepers:
                loop.call_soon_threadsafe(self._notice, code, version)

        def check_all() -> None:
            asyncio.run_coroutine_threadsafe(self._check_versions(), loop)

        arguments = (self._store.database, wake, check_all, stop)
        threading.Thread(target=listen, args=arguments, daemon=True).start()

    def _notice(self, code: str, version: int) -> None:
        if keeper := self.keepers.get(code):
            keeper.notice(version)

    async def _check_versions(self) -> None:
        versions = await self.gateway.read(self._store.versions, list(self.keepers))
        for code, version in versions.items():
            self._notice(code, version)

    async def _keep_beating(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            # Apart, so that a long sweep never looks like an outage.
            for chore in (self.node.beat, self._show_moved_deadlines, self._sweep):
                tasks.create_task(self._repeat(chore))

    async def _repeat(self, chore: Callable[[], Awaitable[None]]) -> None:
        while True:
            await asyncio.sleep(self._settings.beat_seconds)
            try:
                await chore()
            except StorageFailed:
                continue
            except Exception:
                log.exception("The server's upkeep failed.")

    async def _show_moved_deadlines(self) -> None:
        if self.node.downtime != self._downtime_shown:
            self._downtime_shown = self.node.downtime
            for keeper in list(self.keepers.values()):
                if keeper.live.room.deadline is not None:
                    keeper.live.send_state(*keeper.live.listeners)
                    keeper.live.changed.set()
                    await asyncio.sleep(0)

    async def _sweep(self) -> None:
        long_ago = time.monotonic() - self._settings.idle_seconds
        for code, keeper in list(self.keepers.items()):
            is_unwanted = keeper.last_used < long_ago or keeper.live.room.status == "over"
            if is_unwanted and keeper.is_idle:
                self.keepers.pop(code).stop()
        await self._check_versions()
        # The delay leaves a room to the node that holds it, if that node is up.
        since = self.node.uptime() - self._settings.silence_seconds
        overdue = await self.gateway.read(self._store.overdue, since)
        unkept = [c for c in overdue if c not in self.keepers and c not in self._damaged]
        for code in unkept[:_TAKEN_UP_IN_A_BEAT]:
            with contextlib.suppress(Refusal):
                self._keeper_of(await self._load(code))
