"""The tiles that a seat has not seen, and guesses at where they lie."""

import random
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import takewhile

from tilerummy.game import GameState, PlayerView
from tilerummy.tiles import Tile, count_tiles, counted_tiles, without

Tiles = tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class World:
    """One way in which the hidden tiles may lie."""

    racks: tuple[bytes, ...]
    """Counts, by seat."""
    pool: Tiles


def unseen_tiles(view: PlayerView) -> Tiles:
    """The tiles in the pool and on the other racks, sorted."""
    return counted_tiles(unseen_counts(view))


def unseen_counts(view: PlayerView) -> bytearray:
    counts = bytearray(count_tiles(view.rules.all_tiles))
    trump = () if view.trump is None else (view.trump,)
    for tiles in (view.rack, view.table.tiles, view.river, trump, *view.piles):
        for tile in tiles:
            counts[tile] -= 1
    return counts


def known_racks(view: PlayerView) -> list[Tiles]:
    """By seat, the tiles that it surely holds: it took them face up, and has not shed them."""
    racks: list[Tiles] = [()] * view.players
    for event in view.history:
        if event.took or racks[event.seat]:
            shed = event.played if event.discarded is None else (*event.played, event.discarded)
            racks[event.seat] = without(racks[event.seat] + event.took, shed)
    if view.seat is not None:
        racks[view.seat] = view.rack
    return racks


def sample_worlds(view: PlayerView, rng: random.Random) -> Iterator[World]:
    known = known_racks(view)
    placed = [tile for seat, rack in enumerate(known) if seat != view.seat for tile in rack]
    unknown = list(without(unseen_tiles(view), placed))
    while True:
        unknown.sort(key=lambda _: rng.random())  # Three times as fast as `shuffle`.
        racks, dealt = [], 0
        for rack, size in zip(known, view.rack_sizes, strict=True):
            more = unknown[dealt : dealt + size - len(rack)]
            racks.append(count_tiles((*rack, *more)))
            dealt += len(more)
        yield World(tuple(racks), tuple(unknown[dealt : dealt + view.pool_size]))


def sample_states(view: PlayerView, seed: int | str = 0) -> Iterator[GameState]:
    """Games without end that all give this view, with the hidden tiles dealt at random."""
    idle_turns, turns_past_pool = turns_toward_end(view)
    for world in sample_worlds(view, random.Random(seed)):
        racks = tuple(map(counted_tiles, world.racks))
        # A time-out discards the tile just drawn, so a mover who has drawn needs one.
        drawn = [
            view.drawn if seat == view.seat else rack[: view.has_drawn and seat == view.turn]
            for seat, rack in enumerate(racks)
        ]
        yield GameState(
            rules=view.rules,
            pool=world.pool,
            racks=racks,
            turn=view.turn,
            opened=view.opened,
            drawn=tuple(drawn),
            could_open=(False,) * view.players,
            piles=view.piles,
            table=view.table,
            river=view.river,
            trump=view.trump,
            has_drawn=view.has_drawn,
            idle_turns=idle_turns,
            turns_past_pool=turns_past_pool,
            ply=view.ply,
            history=view.history,
            outcome=view.outcome,
        )


def draws_left(view: PlayerView) -> int:
    """How many more turns can draw from the pool."""
    return -(-view.pool_size // view.rules.draw_count)


def turns_toward_end(view: PlayerView) -> tuple[int, int]:
    """The latest turns in a row with no draw and no play, and those that began with no pool."""
    since_draw = list(takewhile(lambda event: not event.drew, reversed(view.history)))
    idle = list(takewhile(lambda event: not event.played, since_draw))
    return len(idle), 0 if view.pool_size else len(since_draw)
