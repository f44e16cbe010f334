"""A match's ranking and settlement, for people."""

from collections.abc import Sequence
from decimal import Decimal

from tilerummy.cli.output import counted, print_columns, say, signed
from tilerummy.game import Match


def show_standings(names: Sequence[str], match: Match, stake: int | Decimal = 1) -> None:
    ranks, wins, totals, payments = match.ranks, match.wins, match.totals, match.payments(stake)
    print_columns(
        ("Place", "Player", "Won", "Total", "Net payment"),
        (
            (str(ranks[s]), names[s], str(wins[s]), signed(totals[s]), signed(payments[s]))
            for s in sorted(range(len(names)), key=ranks.__getitem__)
        ),
        text_columns=2,
    )
    winners = [names[seat] for seat in match.winners]
    games = counted(len(match.scores), "game")
    low = " Low scores are good." if match.rules.variant.low_is_good else ""
    say()
    say(f"Best after {games}: {' and '.join(winners)}.{low}", style="bold")
    if transfers := match.transfers(stake):
        say(f"At a stake of {stake}:")
    for payer, payee, amount in transfers:
        say(f"  {names[payer]} pays {names[payee]} {amount}")
