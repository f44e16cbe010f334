"""Which tile of the old table goes where in the new one, so that the fewest move."""

from dataclasses import dataclass

from tilerummy.errors import InputError
from tilerummy.solver.kept import whole_sets
from tilerummy.tiles import JOKER, Laid, Table, TileSet


@dataclass(eq=False, slots=True)
class Piece:
    """One physical tile. A place is its number in a run, and 0 in a group."""

    laid: Laid
    place: int
    target: int = -1
    """The new set that it ends in."""
    goal: "Piece | None" = None
    """How it lies there."""
    is_home: bool = False
    """Whether it already lies in the row that becomes that set."""


Row = list[Piece]


def route_tiles(before: Table, after: Table) -> tuple[list[Row], Row]:
    """The old table's rows and the tiles that come from the rack, each bound for a new set."""
    rows, vacancies = [_row(old) for old in before], [_row(new) for new in after]
    lines = [
        (old, new)
        for old, old_set in enumerate(before.sets)
        for new, new_set in enumerate(after.sets)
        if _line(old_set) == _line(new_set)
    ]
    whole, founded = whole_sets(before, after), set[int]()
    while lines:
        old, new = max(
            lines,
            key=lambda pair: (
                whole.get(pair[0]) == pair[1],
                len(_in_place(rows[pair[0]], vacancies[pair[1]])),
                -abs(len(before.sets[pair[0]]) - len(after.sets[pair[1]])),
            ),
        )
        lines.remove((old, new))
        pairs = _in_place(rows[old], vacancies[new])
        is_home = new not in founded and _can_found(rows[old], [piece for piece, _ in pairs])
        for piece, goal in pairs:
            _send(piece, new, goal, vacancies)
            piece.is_home = is_home
        if is_home:
            founded.add(new)
    for piece in (piece for row in rows for piece in row if piece.goal is None):
        _send_anywhere(piece, vacancies)
    rack = [Piece(g.laid, g.place, new, g) for new, goals in enumerate(vacancies) for g in goals]
    return rows, rack


def _row(tile_set: TileSet) -> Row:
    first = tile_set.number if tile_set.is_run else 0
    return [
        Piece(Laid(JOKER, tile_set.colour, number) if tile is JOKER else Laid.of(tile), place)
        for index, (tile, number) in enumerate(zip(tile_set, tile_set.numbers, strict=True))
        for place in [first and first + index]
    ]


def _line(tile_set: TileSet) -> tuple[bool, int]:
    return (False, tile_set.number) if tile_set.colour is None else (True, tile_set.colour)


def _in_place(row: Row, vacancies: Row) -> list[tuple[Piece, Piece]]:
    """The row's unrouted tiles that already lie as a new set wants them."""
    pairs, goals = [], list(vacancies)
    for piece in row:
        for goal in goals if piece.goal is None else ():
            if (goal.laid, goal.place) == (piece.laid, piece.place):
                pairs.append((piece, goal))
                goals.remove(goal)
                break
    return pairs


def _can_found(row: Row, pieces: Row) -> bool:
    """A row is the start of one new set or, if it is a run that can be split between them, more."""
    homes = [piece.place for piece in row if piece.is_home]
    if not any(piece.laid.tile is not JOKER for piece in pieces):
        return False
    if not homes:
        return True
    is_apart = pieces[-1].place < min(homes) or pieces[0].place > max(homes)
    return len(pieces) > 1 and is_apart


def _send(piece: Piece, new: int, goal: Piece, vacancies: list[Row]) -> None:
    piece.target, piece.goal = new, goal
    vacancies[new].remove(goal)


def _send_anywhere(piece: Piece, vacancies: list[Row]) -> None:
    tile = piece.laid.tile
    for new, goals in enumerate(vacancies):
        for goal in goals:
            if goal.laid.tile is tile:
                _send(piece, new, goal, vacancies)
                return
    message = f"{tile} was on the table and must stay there."
    raise InputError("table-tile-missing", message, tiles=str(tile))
