"""Options that several commands share."""

from typing import Annotated

import typer

from tilerummy.files.rules_file import resolve_rules, with_settings
from tilerummy.game import STANDARD, Rules

RulesOption = Annotated[
    str | None,
    typer.Option("--rules", metavar="NAME|FILE.toml", help="A preset or a rules file."),
]
SetOption = Annotated[
    list[str] | None,
    typer.Option("--set", metavar="OPTION=VALUE", help="Change one option. May be repeated."),
]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]
BatchOption = Annotated[
    str | None,
    typer.Option(metavar="FILE", help="JSON Lines in, one line out for each. - is standard input."),
]
TableOption = Annotated[
    str | None, typer.Option(metavar="SETS", help='The table, such as "r4 r5 r6 | k9 b9 o9".')
]
RackOption = Annotated[
    str | None, typer.Option(metavar="TILES", help='The rack, such as "r7 k1 j".')
]
OpeningOption = Annotated[bool, typer.Option("--opening", help="The player has not opened yet.")]
KeyOption = Annotated[
    str | None,
    typer.Option(metavar="TILE", help="River: the Key Tile. The rack includes the pulled tiles."),
]
TakenOption = Annotated[
    str | None,
    typer.Option(metavar="TILE", help="A rack tile just taken face up, which cannot be discarded."),
]


def chosen_rules(rules: str | None, settings: list[str] | None, default: Rules = STANDARD) -> Rules:
    return with_settings(default if rules is None else resolve_rules(rules), settings or ())
