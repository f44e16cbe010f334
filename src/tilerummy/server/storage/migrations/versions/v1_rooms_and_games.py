"""Rooms, their games and actions, and the nodes' heartbeats."""

from alembic import op
from sqlalchemy import Column, Double, ForeignKey, Integer, String, Text

revision = "1"
down_revision = None


def upgrade() -> None:
    op.create_table(
        "rooms",
        Column("code", String(16), primary_key=True),
        Column("version", Integer, nullable=False),
        Column("rules", Text, nullable=False),
        Column("document", Text, nullable=False),
        Column("due", Double, index=True),
        Column("updated", Double, nullable=False),
    )
    op.create_table(
        "games",
        Column("room", String(16), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        Column("number", Integer, primary_key=True),
        Column("deal", Text, nullable=False),
        Column("salt", Text, nullable=False),
        Column("scores", Text),
    )
    op.create_table(
        "actions",
        Column("room", String(16), ForeignKey("rooms.code", ondelete="CASCADE"), primary_key=True),
        Column("game", Integer, primary_key=True),
        Column("ply", Integer, primary_key=True),
        Column("action", Text, nullable=False),
    )
    op.create_table(
        "nodes",
        Column("name", String(16), primary_key=True),
        Column("beat", Double, nullable=False),
        Column("uptime", Double, nullable=False),
    )
    op.create_table(
        "clock",
        Column("id", Integer, primary_key=True, autoincrement=False),
        Column("beat", Double, nullable=False),
        Column("downtime", Double, nullable=False),
    )
    op.execute("INSERT INTO clock (id, beat, downtime) VALUES (1, 0, 0)")
