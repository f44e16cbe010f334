"""Alembic's scripts. The server runs them at start-up."""
