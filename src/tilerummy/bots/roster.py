"""The bots, by name."""

from collections.abc import Callable

from tilerummy.bots.baselines import greedy, hoarder, saver
from tilerummy.bots.discarding import Habits
from tilerummy.bots.ladder import Rung
from tilerummy.bots.master import Master
from tilerummy.bots.player import Player, Policy
from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.game import Action, PlayerView

Bot = Callable[[PlayerView], Action]

LEVELS = {
    "beginner": "Lays new sets and adds to the ends of others, but never rearranges.",
    "casual": "Borrows from one set in a turn, and spends jokers readily.",
    "strong": "Rearranges two sets in a turn, and saves jokers for big plays.",
    "expert": "Rearranges the whole table, and keeps jokers to go out.",
    "master": "Plays only to win: it hides its tiles, then goes out in one turn.",
}
DEFAULT_LEVEL = "casual"
BASELINES = ("greedy", "saver", "hoarder")

_NAIVE = Habits(reach=0, deepest_pull=1, keeps_pairs=False)
_SHREWD = Habits(deepest_pull=12, patience=2, is_wary=True)


def make_bot(name: str, seed: int = 0, tidy: bool = True) -> Bot:
    """A bot that keeps no state: the same seed and view always give the same action.

    With `tidy`, it moves as few of the table's tiles as it can, which takes longer.
    """
    bots: dict[str, tuple[Policy, Habits]] = {
        "beginner": (Rung(reach=0, joker_price=0), _NAIVE),
        "casual": (Rung(reach=1, joker_price=1), Habits(reach=1, deepest_pull=3, patience=1)),
        "strong": (Rung(reach=2, joker_price=3), Habits(reach=2, patience=2, is_wary=True)),
        "expert": (Rung(reach=None, joker_price=99), _SHREWD),
        "master": (Master(seed), _SHREWD),
        "greedy": (greedy, Habits()),
        "saver": (saver, Habits()),
        "hoarder": (hoarder, Habits()),
    }
    if name not in bots:
        message = f"There is no bot named {quoted(name)}. {suggestion(name, bots)}"
        raise InputError("unknown-bot", message)
    return Player(*bots[name], tidy)
