"""The best play in a position."""

from collections.abc import Collection, Iterable
from functools import cache
from operator import gt, mul, sub

from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.game import Position, Rules
from tilerummy.game.hands.table import HAND_SIZE
from tilerummy.game.judge.wins import may_win_unopened
from tilerummy.search import NO_TILES
from tilerummy.search.kernel import ONE_EACH, Search, coded_set, in_old_order, set_code
from tilerummy.solver.branches import Branch, with_count
from tilerummy.solver.cases import table_branch
from tilerummy.solver.explore import TIDY_WORK, Explorer
from tilerummy.solver.foot import closing_plays, foot_branches
from tilerummy.solver.solution import Solution, solution_of
from tilerummy.tiles import JOKER, TILES, Table, Tile, count_tiles, without
from tilerummy.words import phrase

OBJECTIVES = ("tiles", "points")
_ONE_OF_EACH_VALUE = (*TILES[:13], JOKER)


def best_play(position: Position, objective: str = "tiles", tidy: bool = True) -> Solution | None:
    """The legal play that sheds the most tiles, or the most points. None if there is no play.

    A tidy one leaves as many table sets whole as a bounded search can, each in its place.
    """
    worth = ONE_EACH if objective == "tiles" else _worth(position.rules, objective)
    return _best_between(position, NO_TILES, position.rack_counts, worth, tidy)


def most_tiles(position: Position, whole: Collection[int] = ()) -> int:
    """How many tiles the best play lays: the count alone, for simulations.

    The table's sets at the indexes `whole` may grow, but not otherwise change.
    """
    if not _kernel_suffices(position):
        return _explored(position, NO_TILES, position.rack_counts, ONE_EACH, whole).gain
    gain = _search(position, NO_TILES, position.rack_counts, ONE_EACH, whole).solve(at_least=1)
    return 0 if gain == -1 else gain


def best_play_within(
    position: Position,
    must: Iterable[Tile] = (),
    keep: Iterable[Tile] = (),
    objective: str = "tiles",
    tidy: bool = True,
    whole: Collection[int] = (),
) -> Solution | None:
    """The best play that lays all of `must`, and leaves on the rack what it holds of `keep`.

    The table's sets at the indexes `whole` may grow, but not otherwise change.
    """
    may, worth = count_tiles(without(position.rack, keep)), _worth(position.rules, objective)
    return _best_between(position, count_tiles(must), may, worth, tidy, whole)


def play_exactly(position: Position, tiles: Iterable[Tile], tidy: bool = True) -> Solution | None:
    """A legal play of just these rack tiles, if there is one."""
    counts = count_tiles(tiles)
    if min(map(sub, position.rack_counts, counts)) < 0:
        return None
    return _best_between(position, counts, counts, ONE_EACH, tidy)


def _best_between(
    position: Position,
    must: bytes,
    may: bytes,
    worth: bytes,
    tidy: bool,
    whole: Collection[int] = (),
) -> Solution | None:
    if must is not NO_TILES and any(map(gt, must, may)):
        return None
    if not _kernel_suffices(position):
        return _explored(position, must, may, worth, whole).solution(tidy)
    search = _search(position, must, may, worth, whole)
    if tidy and position.opened:
        table = _tidy_table(search, position.table, whole)
    elif search.solve(at_least=1) > 0:
        untouched = () if position.opened else position.table.sets
        table = Table((*untouched, *map(coded_set, search.sets())))
    else:
        table = None
    return None if table is None else solution_of(position, table, search.played())


def _tidy_table(search: Search, before: Table, whole: Collection[int]) -> Table | None:
    old = list(map(set_code, before.sets))
    wished = [code for index, code in enumerate(old) if index not in whole] if whole else old
    search.constrain(held=(), wished=wished, pins=())
    if search.solve(at_least=1) < 0:
        return None
    search.tidy(TIDY_WORK)
    new = search.sets()
    return Table(tuple([coded_set(new[index]) for index in in_old_order(old, new)]))


def _search(
    position: Position, must: bytes, may: bytes, worth: bytes, whole: Collection[int]
) -> Search:
    rules = position.rules
    if not position.opened:
        return Search(NO_TILES, may, must, worth, rules.opening, rules.one_high)
    search = Search(position.table_counts, may, must, worth, 0, rules.one_high)
    if whole:
        held = [set_code(each) for index, each in enumerate(position.table.sets) if index in whole]
        search.constrain(held, wished=(), pins=())
    return search


def _kernel_suffices(position: Position) -> bool:
    for rule in position.rules.play_rules:  # noqa: SIM110 (`any` is slower, and this is hot)
        if rule.binds_kernel(position):
            return False
    return True


def _explored(
    position: Position, must: bytes, may: bytes, worth: bytes, whole: Collection[int]
) -> Explorer:
    rules, explorer = position.rules, Explorer(position, worth)
    if position.key is not None and not must[position.key]:
        if not may[position.key]:
            return explorer
        must = with_count(must, position.key, 1)
    if position.opened or rules.build_on_opening:
        explorer.explore([table_branch(position, must, may, whole)])
    else:
        explorer.explore([Branch(must, may, on_table=False, minimum=rules.opening)])
    if may_win_unopened(position):
        for played in closing_plays(position, must, may):
            if sum(map(mul, played, worth)) > explorer.gain:
                explorer.explore(foot_branches(position, played))
                if sum(played) == HAND_SIZE:
                    # A closed hand may be laid as sets, whatever they are worth.
                    explorer.explore([Branch(played, played, on_table=False)])
    return explorer


def _worth(rules: Rules, objective: str) -> bytes:
    if objective not in OBJECTIVES:
        hint = suggestion(str(objective), OBJECTIVES)
        reason = phrase("solver.unknown-objective", name=quoted(objective), hint=hint)
        raise InputError("bad-objective", reason)
    return (
        ONE_EACH
        if objective == "tiles"
        else _points(tuple(map(rules.tile_value, _ONE_OF_EACH_VALUE)))
    )


@cache
def _points(values: tuple[int, ...]) -> bytes:
    """The kernel plays only what gains something, so a joker worth 0 counts a fifth of a point."""
    *numbers, joker = values
    return bytes([*numbers * 4, joker] if joker else [*[5 * value for value in numbers] * 4, 1])
