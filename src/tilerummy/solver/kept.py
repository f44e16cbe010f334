"""Which of the new table's sets each old set became."""

from tilerummy.search.codes import GROUP, set_code
from tilerummy.tiles import JOKER, Table, TileSet


def sets_kept(before: Table, after: Table) -> int:
    """How many sets of `before` lie whole, perhaps grown or joined, in `after`."""
    return len(whole_sets(before, after))


def whole_sets(before: Table, after: Table) -> dict[int, int]:
    """For the most old sets that can be whole at once: the index of the new set that holds each."""
    by_line: dict[int, list[tuple[int, list[tuple[int, int]]]]] = {}
    new_codes = [set_code(new) for new in after.sets]
    for index, old in enumerate(before.sets):
        code = set_code(old)
        line = code & 127 if code & 7 == GROUP else code & 7
        claims = [(home, _claim(code, new)) for home, new in enumerate(new_codes)]
        if claims := [(home, places) for home, places in claims if places]:
            by_line.setdefault(line, []).append((index, claims))
    homes: dict[int, int] = {}
    for rivals in by_line.values():
        homes |= _most_homes(rivals, 0)
    return homes


def _claim(old: int, new: int) -> int:
    """A bit for each position of the new set that the old one fills; 0 if it does not lie there."""
    if old & 7 != new & 7:
        return 0
    length, new_length, offset = old >> 7 & 15, new >> 7 & 15, (old >> 3 & 15) - (new >> 3 & 15)
    numbered, new_numbered = old >> 11, new >> 11
    if old & 7 == GROUP:
        has_jokers = new_length - new_numbered.bit_count() >= length - numbered.bit_count()
        return not offset and not numbered & ~new_numbered and has_jokers
    places = (1 << length) - 1
    fits = 0 <= offset <= new_length - length and new_numbered >> offset & places == numbered
    return places << offset if fits else 0


def _most_homes(rivals: list[tuple[int, list[tuple[int, int]]]], taken: int) -> dict[int, int]:
    """`taken` has 16 bits for each new set."""
    if not rivals:
        return {}
    (index, claims), *rest = rivals
    best: dict[int, int] = {}
    for home, places in claims:
        if not taken & places << 16 * home:
            best = max(
                best, {index: home} | _most_homes(rest, taken | places << 16 * home), key=len
            )
            if len(best) == len(rivals):
                return best
    return best if len(best) >= len(rest) else max(best, _most_homes(rest, taken), key=len)


def heirs(before: Table, after: Table) -> dict[int, int]:
    """Pair old sets with new ones: the whole ones, and then those that share the most tiles."""
    pairs = {old: new for new, old in {n: o for o, n in whole_sets(before, after).items()}.items()}
    vacant = [new for new in range(len(after)) if new not in pairs.values()]
    likeness = [
        (-_likeness(old_set, after.sets[new]), old, new)
        for old, old_set in enumerate(before.sets)
        if old not in pairs
        for new in vacant
    ]
    for shared, old, new in sorted(likeness):
        if shared and old not in pairs and new in vacant:
            pairs[old] = new
            vacant.remove(new)
    return pairs


def _likeness(old: TileSet, new: TileSet) -> int:
    """Numbered tiles in common, with a joker in common to settle ties."""
    shared = len({*old.tiles} & {*new.tiles} - {JOKER})
    return shared and 2 * shared + (JOKER in old.tiles and JOKER in new.tiles)


def in_table_order(before: Table, after: Table) -> Table:
    """`after`, with each set where the one that it came from lay, and new sets last."""
    old_places = {new: old for old, new in heirs(before, after).items()}
    order = sorted(range(len(after)), key=lambda new: old_places.get(new, len(before)))
    return Table(tuple(after.sets[new] for new in order))
