"""Errors are data: a code, the tiles or sets at fault, and a sentence that a player understands."""

from collections.abc import Iterable
from difflib import get_close_matches
from functools import partial
from typing import Any

_LONGEST_QUOTE = 40


class TileRummyError(ValueError):
    """`tiles` is in notation; `sets` holds indexes into the table or draft that was given."""

    def __init__(
        self, code: str, message: str, *, tiles: str = "", sets: Iterable[int] = ()
    ) -> None:
        super().__init__(message)
        self.code = code
        self.message = message
        self.tiles = tiles
        self.sets = tuple(sets)

    def __reduce__(self) -> tuple[Any, ...]:
        return partial(type(self), tiles=self.tiles, sets=self.sets), (self.code, self.message)

    def to_json(self) -> dict[str, Any]:
        data: dict[str, Any] = {"code": self.code, "message": self.message}
        if self.tiles:
            data["tiles"] = self.tiles
        if self.sets:
            data["sets"] = list(self.sets)
        return data


class InputError(TileRummyError):
    """Text, a file, an option or a position that cannot be read or cannot exist."""

    def at(self, place: str) -> "InputError":
        """The same error, saying where in a larger input it lies."""
        return InputError(self.code, f"{place}: {self.message}", tiles=self.tiles, sets=self.sets)


class IllegalAction(TileRummyError):
    """A well-formed action that the rules forbid."""


def printable(text: str) -> str:
    """Text with its control characters spelled out, so that it cannot steer a terminal."""
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(value: object) -> str:
    """A user's text, made short and safe for a message."""
    text = str(value)
    return f'"{printable(text[:_LONGEST_QUOTE])}{"…" if len(text) > _LONGEST_QUOTE else ""}"'


def suggestion(word: str, choices: Iterable[str]) -> str:
    """The sentence that follows a complaint about `word`: the nearest choice, or all of them."""
    names = list(choices)
    nearest = get_close_matches(word[:_LONGEST_QUOTE].lower(), names, n=1, cutoff=0.5)
    return f'Did you mean "{nearest[0]}"?' if nearest else f"Choose from: {', '.join(names)}."
