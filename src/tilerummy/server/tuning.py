"""Settings for a process that does nothing but serve."""

import asyncio
import contextlib
import gc
import sys
import time
from collections.abc import Callable

_YOUNG_SECONDS = 0.1
_FULL_SECONDS = 900
_FULL_AFTER_SOCKETS = 5_000


def tune_process(sockets_closed: Callable[[], int]) -> None:
    """Call this on the running event loop."""
    allow_many_files()
    # The database's thread needs the interpreter's lock back after every statement.
    sys.setswitchinterval(0.001)
    gc.freeze()
    gc.disable()
    Collector(sockets_closed).collect()


def allow_many_files() -> None:
    if sys.platform != "win32":
        import resource

        _, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if most == resource.RLIM_INFINITY else most
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, most))


class Collector:
    """Collects cyclic garbage by the clock, since each collection stops every table.

    Python collects when objects have grown in number. Moves replace objects one for one, so young
    ones pile up unseen, and collecting them all at once takes a quarter of a second. Old garbage
    comes from closed sockets, so those decide when the whole heap is searched.
    """

    def __init__(self, sockets_closed: Callable[[], int]) -> None:
        self._sockets_closed = sockets_closed
        self._plan_full_collection()

    def collect(self) -> None:
        if time.monotonic() >= self._full_at or self._sockets_closed() >= self._full_after:
            gc.collect()
            self._plan_full_collection()
        else:
            gc.collect(1)
        asyncio.get_running_loop().call_later(_YOUNG_SECONDS, self.collect)

    def _plan_full_collection(self) -> None:
        self._full_at = time.monotonic() + _FULL_SECONDS
        self._full_after = self._sockets_closed() + _FULL_AFTER_SOCKETS
