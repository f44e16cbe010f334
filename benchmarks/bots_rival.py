"""Of the simple strategies that we tried against `master`, the one that comes closest."""

from tilerummy.bots import make_bot
from tilerummy.bots.openings import small_openings
from tilerummy.bots.reach import can_go_out
from tilerummy.game import Action, Play, PlayerView
from tilerummy.solver import play_exactly

_blocker = make_bot("blocker", tidy=False)


def small_opener(view: PlayerView) -> Action:
    """`blocker`, but it opens with as few tiles as it can."""
    if not view.has_opened and not can_go_out(view.position):
        for tiles in small_openings(view.position, 1):
            if play := play_exactly(view.position, tiles, tidy=False):
                return Play(play.table)
    return _blocker(view)
