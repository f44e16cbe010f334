"""Bots: a view in, an action out."""

from tilerummy.bots.roster import DEFAULT_LEVEL, LEVELS, Bot, make_bot

__all__ = ["DEFAULT_LEVEL", "LEVELS", "Bot", "make_bot"]
