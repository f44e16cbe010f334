"""`tilerummy arena`: bots against each other."""

from pathlib import Path
from typing import Annotated

import typer

from tilerummy.arena import ArenaResult, GameResult, Standing, run_arena
from tilerummy.bots import BASELINES, LEVELS
from tilerummy.cli.options import JsonOption, RulesOption, SetOption, chosen_rules
from tilerummy.cli.output import print_columns, print_json, progress, say
from tilerummy.errors import InputError, printable
from tilerummy.game import Rules

_FORFEITS_SHOWN = 5
_BOTS_HELP = f"One a seat: {', '.join((*LEVELS, *BASELINES))}, or your own as module:attribute."


def arena(
    bots: Annotated[list[str], typer.Argument(metavar="BOT BOT...", help=_BOTS_HELP)],
    games: Annotated[int, typer.Option(metavar="N", help="How many games to play.")] = 100,
    seed: Annotated[int, typer.Option(metavar="S", help="The same seed, the same games.")] = 0,
    workers: Annotated[
        int | None, typer.Option(metavar="N", help="Processes. By default, one for each core.")
    ] = None,
    scheduler: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Play on this Dask cluster.")
    ] = None,
    records: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each game's record in this folder.")
    ] = None,
    rules: RulesOption = None,
    settings: SetOption = None,
    as_json: JsonOption = False,
) -> None:
    """Play bots against each other, each deal with the seats rotated."""
    game_rules = chosen_rules(rules, settings)
    with progress("Games", games) as advance:

        def on_game(game: GameResult) -> None:
            if records is not None:
                name = f"game-{game.number:0{len(str(games))}}.txt"
                _save(records.expanduser() / name, str(game.record))
            advance(1)

        result = run_arena(
            bots,
            games,
            seed,
            game_rules,
            workers=workers,
            scheduler=scheduler,
            records=records is not None,
            on_game=on_game,
        )
    if as_json:
        print_json(result.to_json())
    else:
        _show(result, game_rules)


def _save(path: Path, record: str) -> None:
    content = record.encode()
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.read_bytes() != content:
            message = f"{printable(str(path))} holds another game. Choose another folder."
            raise InputError("bad-file", message)
        path.write_bytes(content)
    except OSError as error:
        message = f"Records cannot be saved in {printable(str(path.parent))}: {error.strerror}."
        raise InputError("bad-file", message) from None


def _show(result: ArenaResult, rules: Rules) -> None:
    games, deals = _counted(result.games, "game"), _counted(result.deals, "deal")
    say(f"{games} on {deals}, {rules.name} rules, seed {result.seed}")
    score = "Mean score (low is good)" if rules.variant.low_is_good else "Mean score"
    print_columns(("Bot", "Wins", "95% interval", score, "95% interval"), map(_row, result.bots))
    say("Endings: ", ", ".join(f"{count:,} {name}" for name, count in result.endings.items()))
    if result.games % len(result.bots):
        say(f"For a fair last deal, make --games a multiple of {len(result.bots)}.")
    for forfeit in result.forfeits[:_FORFEITS_SHOWN]:
        name = result.bots[forfeit.bot].name
        say(f"Game {forfeit.game}: {name} {forfeit.reason}", style="red")
    for bot in result.bots:
        if bot.forfeits:
            say(f"{bot.name} forfeited {_counted(bot.forfeits, 'game')}.", style="bold red")


def _row(bot: Standing) -> tuple[str, ...]:
    return (
        bot.name,
        f"{bot.win_rate:.1%}",
        "{:.1%} to {:.1%}".format(*bot.win_rate_ci),
        f"{bot.mean_score:+.1f}",
        "{:+.1f} to {:+.1f}".format(*bot.mean_score_ci) if bot.mean_score_ci else "-",
    )


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
