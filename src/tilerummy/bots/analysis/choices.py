"""Weighs the actions of one turn."""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import islice
from statistics import fmean

from tilerummy.bots.analysis.candidates import candidates
from tilerummy.bots.analysis.correction import corrected
from tilerummy.bots.analysis.features import Features, Observer
from tilerummy.bots.analysis.network import network_for
from tilerummy.bots.hidden import sample_states
from tilerummy.bots.holding import HoldingBack, low_pool_size
from tilerummy.bots.player import Player
from tilerummy.bots.reach import can_go_out
from tilerummy.bots.styles import LEVEL_NAMES, SHREWD, STYLES, unknown_bot
from tilerummy.errors import IllegalAction, InputError
from tilerummy.game import Action, Draw, GameState, Play, PlayerView, apply
from tilerummy.game.judge.faults import TurnFault
from tilerummy.game.turns.turn import check_not_over
from tilerummy.solver import play_exactly
from tilerummy.tiles import Tile, count_tiles
from tilerummy.words import phrase

EFFORTS = (0.1, 100)
_GUESSES = 30


@dataclass(frozen=True, slots=True)
class Choice:
    action: Action
    tiles: tuple[Tile, ...]
    """The rack tiles that it lays."""
    win_chance: float
    """From 0 to 1. Tied winners share a win."""
    expected_score: float
    """The mover's, in this game. In International low is good."""


def analyse(
    view: PlayerView,
    seed: int = 0,
    *,
    level: str = "master",
    rivals: str | None = None,
    effort: float = 1,
    tidy: bool = True,
) -> list[Choice]:
    """The mover's sensible choices, the best first.

    The mover is taken to play on at `level`, and the others at `rivals`. By default they play at
    the mover's level or, without discards, as `expert` once they show that they do not hold back.
    """
    analysis = Analysis(view, seed, level, rivals, effort)
    return [_tidied(view, choice) if tidy else choice for choice in analysis.choices()]


def first_choice(view: PlayerView, seed: int, tidy: bool) -> Action:
    """`analyse(view, seed)[0].action`, without tidying the other choices."""
    choice = Analysis(view, seed).choices()[0]
    return (_tidied(view, choice) if tidy else choice).action


class Analysis:
    def __init__(
        self,
        view: PlayerView,
        seed: int = 0,
        level: str = "master",
        rivals: str | None = None,
        effort: float = 1,
    ) -> None:
        rivals = rivals or _rivals_shown(view, level)
        _check(view, (level, rivals), effort)
        self._view, self._seed, self._level, self._effort = view, seed, level, effort
        self._key = f"{seed} {view.ply} {count_tiles(view.rack).hex()}"
        self._observer = Observer(view, level, rivals, self._key, effort)
        self._state = next(sample_states(view, self._key))
        self._has_discards = view.rules.variant.turn.ends_with_discard
        self._faces_one_master = view.players == 2 and rivals == "master"

    def choices(self) -> list[Choice]:
        distinct: dict[object, Choice] = {}
        for action in self.actions():
            after = apply(self._state, action)
            if (effect := _effect(after)) not in distinct:
                distinct[effect] = self._weighed(action, after)
        merit = self._view.rules.variant.scoring.merit(1)
        usual = next(iter(distinct.values()))
        return sorted(
            distinct.values(),
            key=lambda choice: (
                -choice.win_chance,
                choice is not usual and choice.win_chance < 1,
                -merit * choice.expected_score,
            ),
        )

    def actions(self) -> list[Action]:
        return [self.usual, *candidates(self._view, self._observer)]

    def weigh(self, action: Action) -> Choice:
        """Any legal action, on the same scale as the choices."""
        return self._weighed(action, apply(self._state, action))

    def features(self, action: Action) -> Features | None:
        """What the network is told of this action. None if the action ends the game."""
        after = apply(self._state, action)
        return None if after.outcome else self._features(after)

    @cached_property
    def usual(self) -> Action:
        """What a player of this level does by habit or by search."""
        view, endgame = self._view, self._observer.endgame
        if self._level in STYLES:
            return Player(*STYLES[self._level], tidy=False)(view)
        if endgame and view.has_opened and not can_go_out(view.position):
            tiles = endgame.best_play(self._effort)
            play = play_exactly(view.position, tiles, tidy=False) if tiles else None
            return Draw() if play is None else Play(play.table)
        return Player(HoldingBack(self._seed, self._effort), SHREWD, tidy=False)(view)

    def _weighed(self, action: Action, after: GameState) -> Choice:
        if after.outcome:
            return self._ending(action, after)
        choice = self._beside_usual(action, after)
        if self._faces_one_master:
            return replace(choice, win_chance=corrected(choice.win_chance, self._view))
        return choice

    def _beside_usual(self, action: Action, after: GameState) -> Choice:
        usual_effect, usual = self._usual_weighed
        if _effect(after) == usual_effect:
            return replace(usual, action=action)
        choice = self._estimated(action, after)
        ceiling = max(usual.win_chance, choice.win_chance * self._trust)
        return replace(choice, win_chance=min(choice.win_chance, ceiling))

    @property
    def _trust(self) -> float:
        """The share of an estimate that must still beat the usual move's.

        The best of several estimates is too high, and without discards the usual move is well
        founded. Master's is simulated or searched, and wins more than the network's choice.
        """
        if self._has_discards:
            return 0.99
        return 0 if self._level == "master" else 0.9

    @cached_property
    def _usual_weighed(self) -> tuple[object, Choice]:
        after = apply(self._state, self.usual)
        weigh = self._ending if after.outcome else self._estimated
        return _effect(after), weigh(self.usual, after)

    def _estimated(self, action: Action, after: GameState) -> Choice:
        rules, network = self._view.rules, network_for(self._view.rules.game)
        rests_on_guess = len(after.pool) < self._view.pool_size and not self._only_draws(after)
        games = self._guesses_after(action) if rests_on_guess else [after]
        estimates = [network(self._features(game)) for game in games]
        chance, gain, loss = map(fmean, zip(*estimates, strict=True))
        merit = (gain if rules.winner_scores == "sum" else 0) - loss
        return Choice(action, _laid(after), chance, rules.variant.scoring.merit(1) * merit)

    def _features(self, after: GameState) -> Features:
        # A draw is judged before it is made, so that no guessed tile counts.
        view = self._view if self._only_draws(after) else after.view(self._view.turn)
        return self._observer.features(view)

    def _only_draws(self, after: GameState) -> bool:
        """A time-out or a failed move may also draw, but more tiles, or with a play or discard."""
        if after.has_drawn:
            return True
        event, plain = after.history[-1], min(self._view.rules.draw_count, self._view.pool_size)
        return 0 < event.drew == plain and not event.played and event.discarded is None

    def _ending(self, action: Action, after: GameState) -> Choice:
        seat = self._view.turn
        outcomes = [game.outcome for game in self._guesses_after(action) if game.outcome]
        chance = fmean((seat in each.winners) / len(each.winners) for each in outcomes)
        score = fmean(each.scores[seat] for each in outcomes)
        return Choice(action, _laid(after), chance, score)

    def _guesses_after(self, action: Action) -> list[GameState]:
        states = islice(sample_states(self._view, self._key), round(_GUESSES * self._effort))
        return [apply(state, action) for state in states]


def _check(view: PlayerView, levels: tuple[str, str], effort: float) -> None:
    check_not_over(view)
    if view.seat != view.turn:
        raise IllegalAction(TurnFault.NOT_YOUR_TURN, phrase("analysis.not-your-turn"))
    for level in levels:
        if level not in LEVEL_NAMES:
            raise unknown_bot(str(level), LEVEL_NAMES)
    least, most = EFFORTS
    if not isinstance(effort, int | float) or not least <= effort <= most:
        raise InputError("bad-effort", phrase("analysis.bad-effort", least=least, most=most))


def _rivals_shown(view: PlayerView, level: str) -> str:
    """Without discards, one who holds back lays tiles only to open, until the pool is low."""
    if level != "master" or view.rules.variant.turn.ends_with_discard:
        return level
    opened, plays = set[int](), 0
    pool_size = view.pool_size + sum(event.drew for event in view.history)
    for event in view.history:
        if event.played and event.seat != view.turn and pool_size > low_pool_size(view):
            plays += event.seat in opened
            opened.add(event.seat)
        pool_size -= event.drew
    return "expert" if plays >= view.players - 1 else level


def _laid(after: GameState) -> tuple[Tile, ...]:
    return () if after.has_drawn else tuple(sorted(after.history[-1].played))


def _effect(after: GameState) -> object:
    """The same for two actions that differ only in how the table is arranged."""
    if after.has_drawn:
        return None
    event = after.history[-1]
    return _laid(after), event.drew, event.took, event.discarded


def _tidied(view: PlayerView, choice: Choice) -> Choice:
    """A way out stays as it is where it pays by its form, as in the games that never rearrange."""
    action = choice.action
    if not isinstance(action, Play) or (
        choice.win_chance == 1 and view.rules.variant.wins_unopened
    ):
        return choice
    play = play_exactly(view.position_after(action.take), choice.tiles)
    return choice if play is None else replace(choice, action=replace(action, table=play.table))
