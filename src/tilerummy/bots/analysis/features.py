"""What the evaluation knows of the moment after a choice. A change here needs new weights."""

import random
from functools import cached_property
from itertools import islice
from math import log
from operator import add, gt
from statistics import fmean

from tilerummy.bots.analysis.fitting import Fit, Prospects, plus
from tilerummy.bots.discarding import companions
from tilerummy.bots.endgame import Endgame, is_all_known
from tilerummy.bots.hidden import (
    draws_left,
    known_racks,
    sample_worlds,
    turns_toward_end,
    unseen_tiles,
)
from tilerummy.bots.styles import LEVEL_NAMES
from tilerummy.game import PlayerView
from tilerummy.search import all_placed, can_open
from tilerummy.tiles import JOKER, TILES, Table, Tile, count_tiles
from tilerummy.tiles.growth import ends

Features = dict[str, float]

_DRAWS_TRIED = 10
"""Without discards racks grow large, so only some of the unseen tiles are tried."""
_DEALS_TRIED = 12
_DEALS_COUNTED = 3
"""Counting a rack's loose tiles costs far more than asking whether it goes out."""


class Observer:
    """The mover, who sees each choice with the same guesses, so that luck favours none."""

    def __init__(self, view: PlayerView, level: str, rivals: str, seed: str, effort: float) -> None:
        self._view, self._level, self._rivals, self._effort = view, level, rivals, effort
        self._rng = random.Random(seed)
        self._others = [(view.turn + step) % view.players for step in range(1, view.players)]
        self._unseen = unseen_tiles(view)
        self._unseen_counts = count_tiles(self._unseen)
        self._has_discards = view.rules.variant.turn.ends_with_discard
        self._draws = self._draws_tried()
        self._fits: dict[bytes | Table, Fit] = {}
        self._own_sets = self.fit(Table())
        self.endgame = Endgame(view) if is_all_known(view) and not self._has_discards else None

    def fit(self, table: Table) -> Fit:
        key = table.counts if self._view.rules.variant.rearranges else table
        if key not in self._fits:
            self._fits[key] = Fit(table, self._view.rules)
        return self._fits[key]

    def features(self, after: PlayerView) -> Features:
        """`after` is the mover's view once it has chosen. For a draw, it is the view before."""
        fit, rack = self.fit(after.table), count_tiles(after.rack)
        prospects = fit.prospects(rack, self._draws)
        common = self._setting | self._rack(after, fit, rack, prospects) | self._table(after, fit)
        if not self._has_discards:
            return common | self._hoards(after, fit)
        return common | self._discards(after, fit, rack) | self._trump(after, fit, rack, prospects)

    def _is_draw(self, after: PlayerView) -> bool:
        return after is self._view

    def _draws_tried(self) -> dict[Tile, float]:
        tiles = self._unseen
        if not self._has_discards and tiles:
            step, start = max(int(len(tiles) / _DRAWS_TRIED / self._effort), 1), self._rng.random()
            tiles = tiles[int(start * step) :: step]
        return {tile: tiles.count(tile) / len(tiles) for tile in dict.fromkeys(tiles)}

    @cached_property
    def _setting(self) -> Features:
        """What no choice changes."""
        view, rules, following = self._view, self._view.rules, self._others[0]
        sizes = [view.rack_sizes[seat] for seat in self._others]
        theirs = [event for event in view.history if event.seat != view.turn]
        features: Features = {
            "share": 1 / view.players,
            "copies": rules.copies,
            "opening": rules.opening,
            "joker_penalty": rules.joker_penalty,
            "binds_jokers": rules.table_rule.jokers_need_release,
            "rounds": log(1 + len(view.history) / view.players),
            "next_rack": log(sizes[0]),
            "next_opened": view.opened[following],
            "least_rack": log(min(sizes)),
            "least_rack_near": 1 / min(sizes),
            "largest_rack": log(max(sizes)),
            "others_opened": fmean(view.opened[seat] for seat in self._others),
            "others_plays": log(1 + sum(bool(event.played) for event in theirs) / len(sizes)),
            "others_takes": log(1 + sum(bool(event.took) for event in theirs) / len(sizes)),
            "unseen_jokers": self._unseen_counts[JOKER],
        }
        for rank, level in enumerate(LEVEL_NAMES[1:], 1):
            features[f"is_{level}"] = LEVEL_NAMES.index(self._level) >= rank
            features[f"rivals_{level}"] = LEVEL_NAMES.index(self._rivals) >= rank
        return features

    def _rack(self, after: PlayerView, fit: Fit, rack: bytes, prospects: Prospects) -> Features:
        rules, loose = after.rules, fit.loose(rack)
        return {
            "draws": self._is_draw(after),
            "rack": log(len(after.rack)),
            "rack_near": 1 / len(after.rack),
            "rack_value": log(1 + rules.rack_value(after.rack)),
            "jokers": rack[JOKER],
            "opened": after.has_opened,
            "can_open": after.has_opened or can_open(rack, rules.opening, rules.one_high),
            "loose": loose,
            "loose_near": 1 / (1 + loose),
            "loose_alone": log(1 + self._own_sets.loose(rack)),
            "loose_after_draw": prospects.loose,
            "loose_after_draw_near": 1 / (1 + prospects.loose),
            "draw_improves": prospects.improves,
            "draw_goes_out": prospects.goes_out,
        }

    def _table(self, after: PlayerView, fit: Fit) -> Features:
        one_high = after.rules.one_high
        on_ends = {tile for tile_set in after.table for tile in ends(tile_set, one_high)}
        return {
            "pool": log(1 + after.pool_size / after.players),
            "table": log(1 + sum(after.table.counts)),
            "table_jokers": after.table.counts[JOKER],
            "table_takes": sum(odds for tile, odds in self._draws.items() if fit.takes_alone(tile)),
            "ends_take": sum(self._unseen_counts[t] for t in on_ends) / (len(self._unseen) or 1),
            "rack_on_ends": len(on_ends.intersection(after.rack)),
        }

    def _hoards(self, after: PlayerView, fit: Fit) -> Features:
        """Without discards: who could go out, and who meets the empty pool first."""
        rules, draws = after.rules, self._is_draw(after)
        later_draws = draws_left(after) - draws
        nearness = 1 / (1 + later_draws / after.players)
        goes_out = self._could_go_out if draws else self._rivals_go_out(after.table)
        counted = self._deals[:_DEALS_COUNTED]
        least_loose = fmean(min(fit.loose(other) for other in deal) for deal in counted)
        result = 0
        if self.endgame:
            blocks = (level == "master" for level in (self._level, self._rivals))
            result = self.endgame.result(after.rack, *blocks)
        mean_value = rules.rack_value(self._unseen) / (len(self._unseen) or 1)
        least_value = mean_value * min(after.rack_sizes[seat] for seat in self._others)
        return {
            "draw_count": rules.draw_count,
            "last_turn": rules.empty_pool == "last-turn",
            "pool_empty": not after.pool_size,
            "pool_near": nearness,
            "meets_empty_pool": nearness * (later_draws % after.players == after.players - 1),
            "passes": turns_toward_end(after)[0] / after.players * (not after.pool_size),
            "value_lead": log((10 + least_value) / (10 + rules.rack_value(after.rack))),
            "rival_goes_out": fmean(goes_out),
            "rival_goes_out_anew": fmean(map(gt, goes_out, self._could_go_out)),
            "rival_loose": log(1 + least_loose),
            "end_result": result,
        }

    def _rivals_go_out(self, table: Table) -> list[bool]:
        one_high = self._view.rules.one_high
        return [
            any(all_placed(table.counts, other, 0, one_high) for other in deal)
            for deal in self._deals
        ]

    @cached_property
    def _could_go_out(self) -> list[bool]:
        """Before the choice. Such a deal is unlikely, or the rival would have gone out by now."""
        return self._rivals_go_out(self._view.table)

    @cached_property
    def _deals(self) -> list[list[bytes]]:
        """Guesses at the other racks."""
        count = 1 if self.endgame else max(round(_DEALS_TRIED * self._effort), 1)
        worlds = islice(sample_worlds(self._view, self._rng), count)
        return [[world.racks[seat] for seat in self._others] for world in worlds]

    def _discards(self, after: PlayerView, fit: Fit, rack: bytes) -> Features:
        """With discards: how the rack may develop, and what the next player is offered."""
        rules, unseen = after.rules, self._unseen_counts
        loose = fit.loose_counts(rack)
        thrown = None if self._is_draw(after) else after.history[-1].discarded
        held = count_tiles(self._known_to_next)
        offered = count_tiles(after.river)
        return {
            "loose_with_joker": fit.loose_with_jokers(rack, 1),
            "loose_with_jokers": fit.loose_with_jokers(rack, 2),
            "loose_live": sum(loose[t] * self._live(t, unseen) for t in TILES if loose[t]),
            "loose_live_with_table": sum(
                self._live(t, bytes(map(add, unseen, after.table.counts)))
                for t in TILES
                if loose[t]
            ),
            "draw_opens": 1 if after.has_opened else self._draw_opens(rack),
            "thrown_fits": thrown is not None and fit.takes_alone(thrown),
            "thrown_live": 0 if thrown is None else self._live(thrown, unseen),
            "thrown_wanted": thrown is not None
            and fit.loose(plus(held, thrown)) <= fit.loose(held),
            "next_known": len(self._known_to_next),
            "next_known_loose": fit.loose(held),
            "river": log(1 + len(after.river)),
            "river_loose": fit.loose(offered) / (len(after.river) or 1),
            "loose_with_river": log(1 + fit.loose(bytes(map(add, rack, offered)))),
            "pulls_older": rules.river_pull == "older",
        }

    def _trump(self, after: PlayerView, fit: Fit, rack: bytes, prospects: Prospects) -> Features:
        """The trump is a tile that can be counted on, as the last one."""
        use = after.rules.variant.face_up.trump_for
        if after.trump is None or use is None or (use == "hand" and after.has_opened):
            loose, loose_after_draw, goes_out = fit.loose(rack) + 1, prospects.loose + 1, 0.0
        else:
            sets, with_trump = self._own_sets if use == "hand" else fit, plus(rack, after.trump)
            loose = min(sets.loose(with_trump), fit.loose(rack) + 1)
            loose_after_draw = goes_out = 0.0
            for tile, odds in self._draws.items():
                then = sets.loose(plus(with_trump, tile))
                loose_after_draw += odds * then
                goes_out += odds * (then <= 2)
            loose_after_draw = min(loose_after_draw, prospects.loose + 1)
        return {
            "trump_loose": loose,
            "trump_goes_out": loose <= 1,
            "trump_loose_after_draw": loose_after_draw,
            "trump_goes_out_after_draw": goes_out,
        }

    def _draw_opens(self, rack: bytes) -> float:
        rules = self._view.rules
        if can_open(rack, rules.opening, rules.one_high):
            return 1
        return sum(
            odds
            for tile, odds in self._draws.items()
            if can_open(plus(rack, tile), rules.opening, rules.one_high)
        )

    def _live(self, tile: Tile, counts: bytes) -> float:
        """How many ways there are to make a set of this tile and two of `counts`."""
        if tile is JOKER:
            return 1
        ways = companions(tile, self._view.rules.one_high)
        return sum([counts[one] * counts[other] for one, other in ways]) / (2 * len(ways) * 4)

    @cached_property
    def _known_to_next(self) -> tuple[Tile, ...]:
        return known_racks(self._view)[self._others[0]]
