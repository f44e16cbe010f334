"""Each node's sign of life, from which outages are measured."""

from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import select

from tilerummy.server.storage.database import Database
from tilerummy.server.storage.schema import clock, nodes

_CLOCK_SET_BACK = 60
_FORGET_NODES_AFTER = 30 * 86400


class Beat(NamedTuple):
    time: float
    uptime: float


def write_beat(database: Database, node: str, now: Callable[[], float], silence: float) -> Beat:
    """If no node has beaten for `silence` seconds, that whole gap counts as an outage."""
    with database.transaction() as connection:
        # A write first, to hold the row until the commit.
        connection.execute(clock.update().values(id=clock.c.id))
        last, downtime = connection.execute(select(clock.c.beat, clock.c.downtime)).one()
        time = now()
        if not -_CLOCK_SET_BACK <= time - last <= silence:
            last, downtime = time, downtime + time - last
        connection.execute(clock.update(), {"beat": max(last, time), "downtime": downtime})
        values = {"beat": time, "uptime": time - downtime}
        insert = database.insert(nodes).values(name=node, **values)
        connection.execute(insert.on_conflict_do_update(index_elements=["name"], set_=values))
    return Beat(time, time - downtime)


def read_beats(database: Database) -> dict[str, Beat]:
    with database.transaction() as connection:
        return {row.name: Beat(row.beat, row.uptime) for row in connection.execute(select(nodes))}


def mark_down(database: Database, node: str | None) -> None:
    """Say that a node, or with None every node, is down, without waiting for its silence."""
    with database.transaction() as connection:
        update = nodes.update().values(beat=0)
        connection.execute(update if node is None else update.where(nodes.c.name == node))
        uptime = select(clock.c.beat - clock.c.downtime).scalar_subquery()
        connection.execute(nodes.delete().where(nodes.c.uptime < uptime - _FORGET_NODES_AFTER))
