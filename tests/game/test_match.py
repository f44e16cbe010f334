from decimal import Decimal

from tilerummy.game import Match, Rules

BOOK_GAMES = [(24, -5, -16, -3), (-6, -11, 22, -5), (-32, -13, -2, 47)]


def match_of(scores, preset="standard", **options):
    return Match.of_scores(Rules.preset(preset, **options), len(scores[0]), scores)


def test_the_rule_book_example():
    match = match_of(BOOK_GAMES)
    assert match.totals == (-14, -29, 4, 39)
    assert match.payments() == (-56, -116, 16, 156)
    assert (match.ranks, match.winners) == ((3, 4, 2, 1), (3,))


def test_low_is_good_in_international():
    match = match_of([(-300, 100, 40, 200)], "international")
    assert (match.payments(), match.winners) == ((1240, -360, -120, -760), (0,))


def test_transfers_add_up_to_the_payments():
    match, stake = match_of(BOOK_GAMES), Decimal("0.05")
    net = [0] * 4
    for payer, payee, amount in match.transfers(stake):
        net[payer] -= amount
        net[payee] += amount
    assert tuple(net) == match.payments(stake)
    assert net[3] == Decimal("7.80")


def test_games_won_rank_before_points():
    games = [(1, -1), (1, -1), (-50, 50)]
    assert match_of(games).winners == (1,)
    assert match_of(games, "official-2019").winners == (0,)
    assert match_of(games[1:], "official-2019").winners == (1,)


def test_tied_winners_on_a_sheet_both_count_a_win():
    assert match_of([(-5, 3, 2)]).wins == (0, 1, 1)


def test_a_match_lasts_its_games():
    assert not match_of(BOOK_GAMES, games=4).is_over
    assert match_of(BOOK_GAMES, games=3).is_over


def test_a_target_overrides_the_games():
    assert not match_of(BOOK_GAMES, target=40).is_over
    assert match_of(BOOK_GAMES, target=39, games=9).is_over
    assert match_of([(-300, 400)], "international", target=300).is_over
    assert not match_of([(-200, 400)], "international", target=300).is_over
