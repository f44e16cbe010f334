"""Every integer that the kernel packs fields into: its diagram, and the functions that read it.

No other file knows where a field lies. Compiled, a word is a signed 64-bit integer and each
function here is inlined. The diagrams put the lowest bit on the right.

A place is a position in a run: 1 to 13, or 14 for a 1 that follows 13.
"""

HASH_FACTOR = 0x9E3779B97F4A7C15
"""Multiplying by this mixes a word's bits into the high ones."""

# Bits.


def bit(index: int) -> int:
    """Use this for `1 << index`: in C a literal 1 has 32 bits, and this one is declared with 64."""
    one = 1
    return one << index


def has_bit(bits: int, index: int) -> bool:
    return bits >> index & 1 != 0


def count_bits(bits: int) -> int:
    count = 0
    while bits:
        count, bits = count + 1, bits & bits - 1
    return count


# A set's code.
#
#     24          11 10     7 6     3 2      0
#    |   numbered   | length | first | colour |
#
# `colour` is GROUP for a group. `first` is a run's first place, or a group's number. `numbered` has
# a bit for each tile that is no joker: by its position in a run, and by its colour in a group.

GROUP = 4


def pack_code(colour: int, first: int, length: int, numbered: int) -> int:
    return colour | first << 3 | length << 7 | numbered << 11


def code_colour(code: int) -> int:
    return code & 7


def code_first(code: int) -> int:
    return code >> 3 & 15


def code_length(code: int) -> int:
    return code >> 7 & 15


def code_numbered(code: int) -> int:
    return code >> 11


# A row: a count for each place of one colour. A whole run leaves a row in one subtraction.
#
#     59      56 55      52       11      8 7       4 3      0
#    | place 14 | place 13 | ... | place 2 | place 1 | unused |

ONE_AT_EACH_PLACE = 0x111111111111111


def row_of(count: int, place: int) -> int:
    """The row with this count at one place, and none elsewhere."""
    return count << 4 * place


def count_at(row: int, place: int) -> int:
    return row >> 4 * place & 15


def with_count_at(row: int, place: int, count: int) -> int:
    return row + row_of(count - count_at(row, place), place)


def present_in(row: int, ones: int) -> int:
    """Of the row `ones`, whose counts are 0 or 1, the places at which `row` has from 1 to 7."""
    return ones & (row | row >> 1 | row >> 2)


def row_excess(row: int, other: int) -> int:
    """At each place, by how much `row` exceeds `other`, or 0. Counts go up to 7."""
    # Each count is lent an 8, which it still has after the subtraction unless it was the smaller.
    difference = row + 8 * ONE_AT_EACH_PLACE - other
    return difference & 7 * (difference >> 3 & ONE_AT_EACH_PLACE)


def row_min(row: int, other: int) -> int:
    return row - row_excess(row, other)


def row_halved(row: int) -> int:
    return row >> 1 & 7 * ONE_AT_EACH_PLACE


def row_moved_up(row: int) -> int:
    return with_count_at(row, 14, 0) << 4


def row_moved_down(row: int) -> int:
    return row >> 4


# The open runs: those that reach the place before, counted by what they need.
#
#     59      45 44      30 29      15 14       0
#    | colour 3 | colour 2 | colour 1 | colour 0 |       and for each colour:
#
#     14             12 11              9 8        6 5        3 2        0
#    | jokers_need_one | jokers_need_two | complete | need_one | need_two |
#
# The two fields on the left say how many of the `need_one` and `need_two` runs are jokers alone.


def pack_runs(
    need_two: int, need_one: int, complete: int, jokers_need_two: int, jokers_need_one: int
) -> int:
    return need_two | need_one << 3 | complete << 6 | jokers_need_two << 9 | jokers_need_one << 12


def runs_need_two(runs: int) -> int:
    return runs & 7


def runs_need_one(runs: int) -> int:
    return runs >> 3 & 7


def runs_complete(runs: int) -> int:
    return runs >> 6 & 7


def runs_jokers_need_two(runs: int) -> int:
    return runs >> 9 & 7


def runs_jokers_need_one(runs: int) -> int:
    return runs >> 12 & 7


def runs_of_colour(all_runs: int, colour: int) -> int:
    return all_runs >> 15 * colour & 0x7FFF


def with_runs(all_runs: int, colour: int, runs: int) -> int:
    """Fill in a colour that has no runs yet."""
    return all_runs | runs << 15 * colour


# A situation: all that one colour's choices at one place depend on.
#
#     54  40 39       36 35         32 31    28 27  24 23   12 11      0
#    | runs | kept_ends | kept_starts | pinned | must | tiles | setting |
#
# `tiles` is three counts of a row, from this place on, with the pinned jokers among them.
# The setting is the same for the four colours. In it, the places up to 10 all count as 10.
#
#     11         8 7     4 3      1       0
#    | last_place | place | jokers | saves_jokers |


def pack_setting(saves_jokers: bool, jokers: int, place: int, last_place: int) -> int:
    return saves_jokers | jokers << 1 | max(place, 10) << 4 | last_place << 8


def pack_situation(
    setting: int, place: int, may: int, must: int, pinned: int, starts: int, ends: int, runs: int
) -> int:
    """Takes whole rows, and reads them at `place`."""
    situation = setting | (may + pinned >> 4 * place & 0xFFF) << 12 | count_at(must, place) << 24
    if pinned | starts | ends:
        situation |= count_at(pinned, place) << 28
        situation |= count_at(starts, place) << 32 | count_at(ends, place) << 36
    return situation | runs << 40


def situation_saves_jokers(situation: int) -> bool:
    return has_bit(situation, 0)


def situation_jokers(situation: int) -> int:
    return situation >> 1 & 7


def situation_place(situation: int) -> int:
    return situation >> 4 & 15


def situation_last_place(situation: int) -> int:
    return situation >> 8 & 15


def situation_tiles(situation: int, ahead: int) -> int:
    return count_at(situation >> 12, ahead)


def situation_must(situation: int) -> int:
    return situation >> 24 & 15


def situation_pinned(situation: int) -> int:
    return situation >> 28 & 15


def situation_kept_starts(situation: int) -> int:
    return situation >> 32 & 15


def situation_kept_ends(situation: int) -> int:
    return situation >> 36 & 15


def situation_runs(situation: int) -> int:
    return situation >> 40


# A split: where one colour's tiles go at one place.
#
#     14           12 11               9 8           6 5    3 2       0
#    | jokers_in_runs | numbered_in_runs | pinned_left | left | to_group |
#
# `left` counts the tiles that runs did not take, `pinned_left` the pinned jokers among them, and
# `to_group` those of them that groups have to take. The others may stay on the rack.


def pack_split(
    to_group: int, left: int, pinned_left: int, numbered_in_runs: int, jokers_in_runs: int
) -> int:
    return to_group | left << 3 | pinned_left << 6 | numbered_in_runs << 9 | jokers_in_runs << 12


def split_to_group(split: int) -> int:
    return split & 7


def split_left(split: int) -> int:
    return split >> 3 & 7


def split_pinned_left(split: int) -> int:
    return split >> 6 & 7


def split_numbered_in_runs(split: int) -> int:
    return split >> 9 & 7


def split_in_runs(split: int) -> int:
    """Numbered tiles and jokers together."""
    return (split >> 9 & 7) + (split >> 12)


# A tally: what one colour's split means for the groups. One addition sums two colours' tallies.
#
#     54      50 49     45 44      40 39   35 34  30 29       25       4         0
#    | to_group | skipped | reserved | spent | left | fitting 5 | ... | fitting 0 |
#
# `left` and `to_group` are the split's. `fitting k` is how many of `left` fit into k groups.
# `spent` counts the free jokers put in runs, and `reserved` adds those that short runs will need.
# `skipped` counts the colours that left a tile which a complete run would have taken.

MOST_GROUPS = 5


def pack_tally(left: int, spent: int, reserved: int, skipped: int, to_group: int) -> int:
    tally = left << 30 | spent << 35 | reserved << 40 | skipped << 45 | to_group << 50
    for groups in range(MOST_GROUPS + 1):
        tally |= min(left, groups) << 5 * groups
    return tally


def best_tally(one: int, other: int) -> int:
    """The most tiles left for groups, and the fewest jokers reserved, that either tally has."""
    tiles, reserved = bit(35) - 1, bit(45) - bit(40)
    return max(one & tiles, other & tiles) | min(one & reserved, other & reserved)


def with_more_reserved(tally: int, jokers: int) -> int:
    return tally + (jokers << 40)


def tally_left(tally: int) -> int:
    return tally >> 30 & 31


def tally_fitting(tally: int, groups: int) -> int:
    """One group more than MOST_GROUPS reads `left`, which is too few tiles for that many."""
    return tally >> 5 * groups & 31


def tally_spent(tally: int) -> int:
    return tally >> 35 & 31


def tally_reserved(tally: int) -> int:
    return tally >> 40 & 31


def tally_skipped(tally: int) -> int:
    return tally >> 45 & 31


def tally_to_group(tally: int) -> int:
    return tally >> 50


# A context: all of a state but its open runs and its kept sets. The memo only compares it.
#
#     62   25 24       16 15        9 8      6 5     2       1              0
#    | spare | high_ones | shortfall | jokers | place | saves_jokers | is_tidying |
#
# `high_ones` has two bits for each colour: how many of its 1s follow 13. Or it is ANY_HIGH_ONES.

ANY_HIGH_ONES = 256


def pack_context(
    is_tidying: bool,
    saves_jokers: bool,
    place: int,
    jokers: int,
    shortfall: int,
    high_ones: int,
    spare: int,
) -> int:
    context = place << 2 | jokers << 6 | shortfall << 9 | high_ones << 16 | spare << 25
    return context | saves_jokers << 1 | is_tidying


def high_one_of(colour: int) -> int:
    """What one more 1 of this colour adds to `high_ones`."""
    return 1 << 2 * colour


# The bounds on the cost of finishing from a state.
#
#     62   32 31    0
#    | upper | lower |


def pack_bounds(lower: int, upper: int) -> int:
    return lower | upper << 32


def bounds_lower(bounds: int) -> int:
    return bounds & 0x7FFFFFFF


def bounds_upper(bounds: int) -> int:
    return bounds >> 32
