"""PostgreSQL's notices of other nodes' changes. They only save time: each beat checks as well."""

import threading
from collections.abc import Callable

from tilerummy.server.storage.database import Database
from tilerummy.server.storage.store import CHANNEL

_POLL_SECONDS = 0.5


def listen(
    database: Database,
    wake: Callable[[str, int], None],
    check_all: Callable[[], None],
    stop: threading.Event,
) -> None:
    """Blocks until `stop`. Calls `wake(code, version)` for a change, `check_all` after a gap."""
    import psycopg

    _, parameters = database.engine.dialect.create_connect_args(database.engine.url)
    while not stop.is_set():
        try:
            with psycopg.connect(**parameters, autocommit=True) as connection:
                connection.execute(f"LISTEN {CHANNEL}")
                if not stop.is_set():
                    check_all()
                while not stop.is_set():
                    for notice in connection.notifies(timeout=_POLL_SECONDS):
                        code, _, version = notice.payload.partition(" ")
                        if version.isdecimal() and not stop.is_set():
                            wake(code, int(version))
        except psycopg.Error:
            stop.wait(_POLL_SECONDS)
