"""Bots that misbehave, as a user's own may."""

import os
import random

from tilerummy.bots import make_bot
from tilerummy.game import Draw, Play, TimeOut
from tilerummy.tiles import parse_draft

greedy = make_bot("greedy", tidy=False)
not_callable = 7


def raises(view):
    raise KeyError("\x1b[31mboom")


def exits(view):
    raise SystemExit(3)


def cheats(view):
    return Play(parse_draft("r1 r2 b9"))


def returns_nothing(view):
    return None


def returns_text(view):
    return Play("r1 r2 r3")


def calls_time(view):
    return TimeOut()


def dies(view):
    os._exit(1)


def fails_from_the_first_seat(view):
    return raises(view) if view.seat == 0 else greedy(view)


def chatters(view):
    print("thinking")
    return greedy(view)


def tosses_coins(view):
    return greedy(view) if random.random() < 0.7 else Draw()


class CountsItsTurns:
    def __init__(self):
        self.turns = 0

    def __call__(self, view):
        assert self.turns == sum(event.seat == view.seat for event in view.history)
        self.turns += 1
        return greedy(view)
