"""One turn that was played, weighed against the player's other choices."""

from dataclasses import dataclass

from tilerummy.bots.analysis import Analysis
from tilerummy.coach.levels import most_seen, would_find
from tilerummy.coach.options import NOISE, Option, percent
from tilerummy.coach.played_turns import PlayedTurn
from tilerummy.coach.reasons import reason_for
from tilerummy.game import Action, PlayerView
from tilerummy.protocol.coach import Grade, TurnVerdictJson
from tilerummy.words import Phrase, phrase

EFFORT = 0.3
"""A review weighs every turn of a game, so it spends less on each than a hint does."""
MISS = 0.08
"""The least loss of chance that is called a miss, unless a certain win went by."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """If the turn offered a way out, used or not, that is `best`, and `made` is its last step.

    Otherwise both are of the step that lost the most.
    """

    number: int
    seat: int
    after: float
    """The player's chance to win, once the turn was made."""
    best: Option
    made: Option
    held_back: bool
    """Whether tiles stayed on the rack that a player of this level could have played."""

    @property
    def cost(self) -> float:
        return max(self.best.win_chance - self.made.win_chance, 0)

    @property
    def grade(self) -> Grade:
        if self.cost >= MISS or (self.best.wins and self.cost > 0):
            return "miss"
        return "slip" if self.cost >= NOISE else "sound"

    @property
    def phrase(self) -> Phrase:
        best, made = percent(self.best.win_chance), percent(self.made.win_chance)
        if self.grade == "miss":
            return phrase("verdict.miss", best=best, made=made)
        if self.grade == "slip":
            return phrase("verdict.slip", best=best, made=made)
        return phrase("verdict.sound-hold" if self.held_back else "verdict.sound")

    @property
    def reason(self) -> Phrase:
        """What speaks for the best choice."""
        return reason_for(self.best)

    def to_json(self) -> TurnVerdictJson:
        reason = None if self.grade == "sound" else self.reason
        return {
            "number": self.number,
            "seat": self.seat,
            "win_chance": round(self.after, 3),
            "grade": self.grade,
            "cost": round(self.cost, 3),
            "held_back": self.held_back,
            "text": str(self.phrase),
            **self.phrase.to_json(),
            "better": self.best.to_json() if reason else None,
            "reason": {"text": str(reason), **reason.to_json()} if reason else None,
        }


def judge_turn(turn: PlayedTurn, level: str, rivals: str) -> Verdict:
    steps = [_weigh(state.view(turn.seat), action, level, rivals) for state, action in turn.steps]
    last, laying = steps[-1][1], turn.laying
    ways_out = [(option, last) for option, _ in steps if option.wins]
    best, made = max(ways_out or steps, key=lambda step: step[0].win_chance - step[1].win_chance)
    held_back = (
        laying is not None
        and not last.wins
        and most_seen(laying.position, level) > len(laying.tiles)
    )
    return Verdict(turn.number, turn.seat, last.win_chance, best, made, held_back)


def _weigh(view: PlayerView, action: Action, level: str, rivals: str) -> tuple[Option, Option]:
    """The best choice, and the one made. A play beyond the level counts only if it wins."""
    analysis = Analysis(view, level=level, rivals=rivals, effort=EFFORT)
    choices, made = analysis.choices(), Option.of(view, analysis.weigh(action))
    for choice in choices:
        option = Option.of(view, choice)
        if option.win_chance <= made.win_chance:
            break
        if option.wins or (advice := option.advice) is None or would_find(advice, level):
            return option, made
    return made, made
