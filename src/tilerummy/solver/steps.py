"""The moves that turn one table into another, in an order that a person can follow."""

from dataclasses import dataclass
from typing import Any

from tilerummy.solver.routes import Piece, Row, route_tiles
from tilerummy.tiles import COLOURS, JOKER, Draft, Laid, Table, Tile, format_tiles
from tilerummy.tiles.sets import HIGH_ONE, SMALLEST_SET


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    table: Draft
    """The whole table after this step."""
    played: tuple[Tile, ...]
    """The rack tiles laid in this step."""
    rows: tuple[int, ...]
    """The rows of `table` that this step changed."""

    def to_json(self) -> dict[str, Any]:
        played, rows = format_tiles(self.played), list(self.rows)
        return {"text": self.text, "table": str(self.table), "played": played, "rows": rows}


def plan_steps(before: Table, after: Table) -> tuple[Step, ...]:
    """Steps that each split a run, set tiles aside, or bring one set all that it lacks."""
    planner = _Planner(*route_tiles(before, after))
    while targets := planner.unfinished():
        planner.work_on(min(targets, key=planner.awkwardness))
    return tuple(planner.steps)


class _Planner:
    def __init__(self, rows: list[Row], rack: Row) -> None:
        self.rows, self.rack = rows, rack
        self.steps: list[Step] = []

    def unfinished(self) -> list[int]:
        moving = {
            piece.target for row in (self.rack, *self.rows) for piece in row if not piece.is_home
        }
        sharing = {
            target for row in self.rows if len(_tenants(row)) > 1 for target in _tenants(row)
        }
        return sorted(moving | sharing)

    def awkwardness(self, target: int) -> tuple[bool, bool, int]:
        """Mend what is broken first, and let a set grow before it is borrowed from."""
        home, unfinished = self._home(target), set(self.unfinished())
        sources = [row for row in self.rows if _bound_for(row, target)]
        is_blocked = len(_tenants(home)) < 2 and not _fits(home, self._arrivals(target))
        lenders_waiting = sum(bool(unfinished & _tenants(row)) for row in sources)
        mends = any(row and not _is_set(row) for row in (home, *sources))
        return is_blocked, not mends, 2 * lenders_waiting + bool(sources)

    def work_on(self, target: int) -> None:
        home = self._home(target)
        sources = [row for row in self.rows if _bound_for(row, target)]
        shared = [row for row in (home, *sources) if len(_tenants(row)) > 1]
        if shared:
            self._split(shared[0])
        elif _fits(home, self._arrivals(target)):
            self._fill(home, target)
        else:
            self._set_aside(home)

    def _home(self, target: int) -> Row:
        return next((row for row in self.rows if target in _tenants(row)), [])

    def _arrivals(self, target: int) -> Row:
        """What the set lacks, bar any joker that must first leave its row to change places."""
        home = self._home(target)
        rows = (row for row in (*self.rows, self.rack) if row is not home)
        return [piece for row in rows for piece in _bound_for(row, target)]

    def _split(self, row: Row) -> None:
        first = next(piece.target for piece in row if piece.is_home)
        cut = max(i for i, piece in enumerate(row) if piece.is_home and piece.target == first)
        text = f"Split {self._name(row)} after {row[cut].laid}."
        upper = row[cut + 1 :]
        del row[cut + 1 :]
        self._insert_after(row, upper)
        self._record(text, [row, upper])

    def _set_aside(self, row: Row) -> None:
        name, leaving = self._name(row), [piece for piece in row if not piece.is_home]
        row[:] = [piece for piece in row if piece.is_home]
        loose = self._loosen(row, leaving)
        self._record(f"Set aside {_tiles(leaving)} from {name}.", [row, *loose])

    def _fill(self, home: Row, target: int) -> None:
        arrivals, name = self._arrivals(target), self._name(home)
        sources = [row for row in self.rows if row is not home and _bound_for(row, target)]
        played = _bound_for(self.rack, target)
        origins = [self._origin(row, _bound_for(row, target)) for row in sources]
        if played:
            origins.append(f"your {_tiles(played, article='')}")
        freed, is_new = _displaced(home, arrivals), not home
        for row in (home, self.rack, *sources):
            row[:] = [piece for piece in row if piece not in arrivals and piece not in freed]
        for piece in arrivals:
            assert piece.goal is not None
            piece.laid, piece.place, piece.is_home = piece.goal.laid, piece.goal.place, True
        home[:] = sorted(home + arrivals, key=lambda piece: (piece.place, piece.laid.tile))
        if is_new:
            self.rows.append(home)
        result, kind = _spelled(home), "run" if home[0].place else "group"
        if not is_new:
            frees = f" and freeing {_tiles(freed)}" if freed else ""
            text = f"Add {_listed(origins)} to {name}, making {result}{frees}."
        elif sources:
            text = f"Make a new {kind}, {result}, with {_listed(origins)}."
        else:
            text = f"Lay a new {kind} from your rack: {result}."
        self._record(text, [home, *sources, *self._loosen(home, freed)], played)

    def _origin(self, row: Row, taken: Row) -> str:
        if len(taken) < len(row):
            return f"{_tiles(taken)} from {self._name(row)}"
        return self._name(row) if _is_set(row) else f"the spare {_tiles(taken, article='')}"

    def _name(self, row: Row) -> str:
        groups = [each for each in self.rows if len(each) > 1 and not each[0].place]
        numbers = [group[0].laid.number for group in groups]
        if _is_set(row) and not row[0].place and numbers.count(row[0].laid.number) == 1:
            return f"the group of {row[0].laid.number}s"
        return _spelled(row)

    def _loosen(self, row: Row, pieces: Row) -> list[Row]:
        loose = [[piece] for piece in pieces]
        for each in reversed(loose):
            each[0].laid, each[0].place = Laid.of(each[0].laid.tile), 0
            self._insert_after(row, each)
        return loose

    def _insert_after(self, row: Row, new: Row) -> None:
        self.rows.insert(self.rows.index(row) + 1, new)

    def _record(self, text: str, changed: list[Row], played: Row | None = None) -> None:
        self.rows = [row for row in self.rows if row]
        draft = Draft(tuple(tuple(piece.laid for piece in row) for row in self.rows))
        indexes = tuple(index for index, row in enumerate(self.rows) if row in changed)
        tiles = tuple(sorted(piece.laid.tile for piece in played or ()))
        self.steps.append(Step(text, draft, tiles, indexes))


def _tenants(row: Row) -> set[int]:
    """The new sets that start from this row."""
    return {piece.target for piece in row if piece.is_home}


def _bound_for(row: Row, target: int) -> Row:
    return [piece for piece in row if piece.target == target and not piece.is_home]


def _places(arrivals: Row) -> list[int]:
    return [piece.goal.place for piece in arrivals if piece.goal is not None]


def _displaced(home: Row, arrivals: Row) -> Row:
    """The jokers whose places the arrivals take."""
    places = _places(arrivals)
    jokers = [p for p in home if p.laid.tile is JOKER and not p.is_home and p.place in places]
    return jokers[: len(arrivals)]


def _fits(home: Row, arrivals: Row) -> bool:
    """Whether the row can take its arrivals while the tiles that will leave it are still there."""
    if all(piece.is_home for piece in home):
        return True
    displaced = _displaced(home, arrivals)
    staying = [piece for piece in home if piece not in displaced]
    places = sorted([piece.place for piece in staying] + _places(arrivals))
    if places[0]:
        return bool(arrivals) and places == list(range(places[0], places[0] + len(places)))
    numbered = [piece.laid.tile for piece in staying + arrivals if piece.laid.tile is not JOKER]
    return bool(arrivals) and len(places) <= len(COLOURS) and len(set(numbered)) == len(numbered)


def _is_set(row: Row) -> bool:
    if len(row) < SMALLEST_SET:
        return False
    return not row[0].place or row[-1].place - row[0].place == len(row) - 1


def _spelled(row: Row) -> str:
    has_joker = any(piece.laid.tile is JOKER for piece in row)
    if _is_set(row) and 0 < row[-1].place < HIGH_ONE and not has_joker:
        return f"{row[0].laid}-{row[-1].laid}"
    return " ".join(str(piece.laid) for piece in row)


def _tiles(pieces: list[Piece], article: str = "the ") -> str:
    tiles = [piece.laid.tile for piece in pieces]
    if set(tiles) == {JOKER}:
        return f"{article}joker" if len(tiles) == 1 else f"{article}{len(tiles)} jokers"
    return format_tiles(tiles)


def _listed(phrases: list[str]) -> str:
    return " and ".join(filter(None, [", ".join(phrases[:-1]), phrases[-1]]))
