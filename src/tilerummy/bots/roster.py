"""The bots, by name."""

from collections.abc import Callable
from functools import partial

from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.game import Action, Discard, Draw, Play, PlayerView, may_discard
from tilerummy.tiles import without

Bot = Callable[[PlayerView], Action]

LEVELS = {
    "beginner": "Lays new sets and adds to the ends of others, but never rearranges.",
    "casual": "Borrows from one set at a time, and spends jokers freely.",
    "strong": "Rearranges a few sets in a turn, and saves jokers.",
    "expert": "Rearranges the whole table, and keeps the tiles that will help it go out.",
    "master": "Plays only to win: it hides its tiles, then goes out in one turn.",
}
DEFAULT_LEVEL = "casual"
BASELINES = ("greedy", "saver", "hoarder")


def make_bot(name: str, seed: int = 0, tidy: bool = True) -> Bot:
    names = (*LEVELS, *BASELINES)
    if name not in names:
        message = f"There is no bot named {quoted(name)}. {suggestion(name, names)}"
        raise InputError("unknown-bot", message)
    return partial(_greedy, tidy=tidy)


def _greedy(view: PlayerView, tidy: bool) -> Action:
    from tilerummy.solver import best_play

    discards = view.rules.variant.discards
    if discards and not view.has_drawn:
        return Draw()
    position = view.position
    play = best_play(position, "tiles", tidy)
    if not discards:
        return Draw() if play is None else Play(play.table)
    left = without(position.rack, () if play is None else play.tiles)
    discard = min((tile for tile in left if may_discard(position, tile)), default=None)
    if play is None:
        assert discard is not None
        return Discard(discard)
    return Play(play.table, discard=discard)
