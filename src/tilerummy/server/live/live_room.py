"""One room in memory. Every change takes one path: judge, store, answer, broadcast."""

import asyncio
from collections.abc import Callable
from dataclasses import replace

from tilerummy.errors import TileRummyError
from tilerummy.server.live.listener import Listener
from tilerummy.server.live.node import Node
from tilerummy.server.messages import StateMessages, draft_message
from tilerummy.server.refusals import Refusal
from tilerummy.server.rooms.presence import with_presence
from tilerummy.server.rooms.room import Room, Snapshot
from tilerummy.server.storage.gateway import Gateway
from tilerummy.server.storage.store import Change

Edit = Callable[[Snapshot, float], Snapshot]
"""Takes the room and the uptime. It may run again, if another node's change came first."""

_ATTEMPTS = 20


class LiveRoom:
    def __init__(self, snapshot: Snapshot, gateway: Gateway, node: Node) -> None:
        self.snapshot = snapshot
        self.listeners: list[Listener] = []
        self.changed = asyncio.Event()
        self.moved_here = True
        """Whether this node stored the latest move, or has just taken the room up."""
        self._gateway = gateway
        self._node = node
        self._lock = asyncio.Lock()

    @property
    def room(self) -> Room:
        return self.snapshot.room

    async def change(self, edit: Edit, answer: Callable[[], None] = lambda: None) -> None:
        async with self._lock:
            for _ in range(_ATTEMPTS):
                before, uptime = self.snapshot, await self._node.steady_uptime()
                try:
                    after = edit(before, uptime)
                except TileRummyError:
                    # The sender may know of a change that has not reached this node yet.
                    if await self._catch_up():
                        continue
                    raise
                if after is before:
                    return answer()
                touched = before.room.touched if _only_draft_differs(before, after) else uptime
                room = replace(after.room, version=before.room.version + 1, touched=touched)
                after = after.with_room(room)
                if await self._gateway.save(Change(before, after, self._node.now())):
                    answer()
                    return self._adopt(after, is_ours=True)
                await self._catch_up()
        raise Refusal("busy", "The table is changing too fast. Try again.")

    async def catch_up(self) -> None:
        async with self._lock:
            await self._catch_up()

    def with_listeners(self, snapshot: Snapshot, uptime: float) -> Snapshot:
        """The edit that records who is connected to this node."""
        keys = {listener.key for listener in self.listeners}
        return snapshot.with_room(with_presence(snapshot.room, self._node.name, keys, uptime))

    def send_state(self, *listeners: Listener) -> None:
        messages = StateMessages(self.snapshot, self._node.now(), self._node.downtime)
        for listener in listeners:
            seat = self.room.find_seat(listener.key)
            if seat is None and listener.key is not None:
                listener.close_for_good(Refusal("seat-removed", "Your seat has been removed."))
            else:
                listener.has_state = True
                listener.send(messages.for_seat(seat))

    async def _catch_up(self) -> bool:
        stored = await self._gateway.read(self._gateway.store.load, self.room.code, self.snapshot)
        if stored is self.snapshot:
            return False
        self._adopt(stored, is_ours=False)
        return True

    def _adopt(self, after: Snapshot, is_ours: bool) -> None:
        before, self.snapshot = self.snapshot, after
        room = after.room
        if _only_draft_differs(before, after):
            for listener in self.listeners:
                if listener.has_state and room.find_seat(listener.key) != room.turn:
                    listener.send(draft_message(room))
            return
        if before.room.moment != room.moment:
            self.moved_here = is_ours
        self.send_state(*self.listeners)
        self.changed.set()


def _only_draft_differs(before: Snapshot, after: Snapshot) -> bool:
    old, new = before.room, after.room
    if old.ply != new.ply or old.draft == new.draft:
        return False
    return replace(old, draft=new.draft, version=new.version) == new
