"""Printing for people and for scripts. Rich is imported only when a person is reading."""

import json
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache
from typing import TYPE_CHECKING, Any

from tilerummy.errors import printable
from tilerummy.tiles import Colour, Laid, Tile, parse_draft

if TYPE_CHECKING:
    from rich.console import Console
    from rich.text import Text

# Each tile brings its own background, so that it reads on a light or a dark terminal.
_FACE = "bold {} on color(230)"
_INK = {
    Colour.BLACK: "color(16)",
    Colour.BLUE: "color(26)",
    Colour.ORANGE: "color(166)",
    Colour.RED: "color(160)",
    None: "color(91)",
}
_LABEL_WIDTH = 8


@cache
def console() -> "Console":
    """Markup is off, so users' text stays text."""
    from rich.console import Console

    return Console(markup=False, highlight=False, emoji=False, soft_wrap=not sys.stdout.isatty())


def print_json(data: Any) -> None:
    print(json.dumps(data), flush=True)


def say(*parts: "str | Text", style: str = "") -> None:
    """Print one line. Control characters in plain parts are spelled out."""
    from rich.text import Text

    safe = (printable(part) if isinstance(part, str) else part for part in parts)
    console().print(Text.assemble(*safe, style=style))


def tiles_text(tiles: Iterable[Tile | Laid]) -> "Text":
    from rich.text import Text

    faces = (
        Text(str(tile), _FACE.format(_INK[(tile.tile if isinstance(tile, Laid) else tile).colour]))
        for tile in tiles
    )
    return Text(" ").join(faces)


def show_tiles(label: str, notation: str) -> None:
    """A labelled table or rack. On a terminal, lines break between sets."""
    from rich.text import Text

    sets = [tiles_text(row) for row in parse_draft(notation).rows] or [Text("(none)", "dim")]
    heading = f"{printable(label)}: ".ljust(_LABEL_WIDTH)
    line = Text.assemble(heading, sets[0])
    for tiles in sets[1:]:
        if console().is_terminal and len(line) + len(tiles) + 5 > console().width:
            say(line, " |")
            line = Text.assemble(" " * len(heading), tiles)
        else:
            line = Text.assemble(line, " | ", tiles)
    say(line)


def show_notes(answer: Mapping[str, Any]) -> None:
    for note in answer.get("notes", ()):
        say(note, style="yellow")


def show_reading(answer: Mapping[str, Any]) -> None:
    """Show a position back as it was read."""
    show_notes(answer)
    show_tiles("Table", answer["position"]["table"])
    show_tiles("Rack", answer["position"]["rack"])


def print_columns(
    header: Iterable[str], rows: Iterable[Iterable[str]], *, text_columns: int = 1
) -> None:
    """A table whose first columns hold text and whose others hold figures."""
    from rich.table import Table as Columns
    from rich.text import Text

    columns = Columns(box=None, pad_edge=False)
    for index, title in enumerate(header):
        justify: Any = "left" if index < text_columns else "right"
        columns.add_column(printable(title), justify=justify, overflow="fold")
    for row in rows:
        columns.add_row(*map(printable, row))
    for line in console().render_lines(columns, pad=False):
        text = Text.assemble(*((part.text, part.style or "") for part in line))
        text.rstrip()
        say(text)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def signed(number: Any) -> str:
    return f"{number:+}" if number else "0"


@contextmanager
def progress(description: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Yields `advance(steps)`. The bar shows on standard error, and only on a terminal."""
    if not sys.stderr.isatty():
        yield lambda steps: None
        return
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    with Progress(
        *Progress.get_default_columns(),
        MofNCompleteColumn(),
        console=Console(stderr=True),
        transient=True,
        redirect_stdout=sys.stdout.isatty(),
    ) as bar:
        task = bar.add_task(description, total=total)
        yield lambda steps: bar.advance(task, steps)
