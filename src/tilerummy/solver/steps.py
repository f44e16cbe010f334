"""The moves by which a person turns one table into another, and their words."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal, cast

from tilerummy.tiles import JOKER, Draft, Laid, Tile, format_tiles
from tilerummy.tiles.draft import format_row
from tilerummy.words import Notation, Phrase, phrase

if TYPE_CHECKING:
    from tilerummy.protocol.coach import StepJson

Tiles = tuple[Tile, ...]


@dataclass(frozen=True, slots=True)
class RowName:
    """How a step points at a row of the table."""

    row: tuple[Laid, ...]
    is_plain_run: bool = False
    """Such a run is printed by its ends."""
    is_only_group: bool = False
    """The only group of its number is called by that number."""

    @property
    def notation(self) -> Notation:
        ends = f"{self.row[0]}-{self.row[-1]}" if self.is_plain_run else ""
        return Notation(format_row(self.row), ends)

    def words(self, role: Literal["from", "to", "whole"]) -> Phrase:
        """With its preposition, which many languages join to the article or the noun."""
        if self.is_only_group:
            return phrase("step.group", role=role, number=self.row[0].number)
        return phrase("step.row", role=role, tiles=self.notation)


@dataclass(frozen=True, slots=True)
class Source:
    """Tiles that a step gathers, from a row of the table or, with None, from the rack."""

    tiles: Tiles
    row: RowName | None = None
    is_set: bool = False
    """Whether the row is a valid set, rather than spare tiles."""

    @property
    def words(self) -> Phrase:
        tiles, jokers = _named(self.tiles)
        if self.row is None:
            return phrase("step.from-rack", tiles=tiles, jokers=jokers)
        if len(self.tiles) < len(self.row.row):
            origin = self.row.words("from")
            return phrase("step.from-set", tiles=tiles, jokers=jokers, origin=origin)
        if self.is_set:
            return self.row.words("whole")
        return phrase("step.spare", tiles=tiles, jokers=jokers)


@dataclass(frozen=True, slots=True)
class Split:
    run: RowName
    after: Laid

    @property
    def phrase(self) -> Phrase:
        return phrase("step.split", run=self.run.notation, tile=Notation(str(self.after)))


@dataclass(frozen=True, slots=True)
class SetAside:
    tiles: Tiles
    row: RowName

    @property
    def phrase(self) -> Phrase:
        tiles, jokers = _named(self.tiles)
        return phrase("step.set-aside", tiles=tiles, jokers=jokers, origin=self.row.words("from"))


@dataclass(frozen=True, slots=True)
class Add:
    sources: tuple[Source, ...]
    to: RowName
    result: RowName
    jokers_freed: int

    @property
    def phrase(self) -> Phrase:
        tiles, freed = [source.words for source in self.sources], self.jokers_freed
        target, result = self.to.words("to"), self.result.notation
        return phrase("step.add", tiles=tiles, target=target, result=result, freed=freed)

    @property
    def brief(self) -> Phrase:
        tiles, target = [source.words for source in self.sources], self.to.words("to")
        return phrase("step.add.brief", tiles=tiles, target=target, freed=self.jokers_freed)


@dataclass(frozen=True, slots=True)
class NewSet:
    sources: tuple[Source, ...]
    result: RowName
    is_run: bool

    @property
    def phrase(self) -> Phrase:
        kind, result = "run" if self.is_run else "group", self.result.notation
        if all(source.row is None for source in self.sources):
            return phrase("step.lay", kind=kind, result=result)
        tiles = [source.words for source in self.sources]
        return phrase("step.make", kind=kind, result=result, tiles=tiles)


Move = Split | SetAside | Add | NewSet


@dataclass(frozen=True, slots=True)
class Step:
    text: str
    table: Draft
    """The whole table after this step."""
    played: Tiles
    """The rack tiles laid in this step."""
    rows: tuple[int, ...]
    """The rows of `table` that this step changed."""
    move: Move | None = None
    """What `text` says, as a value. Every step of a plan has one."""

    def to_json(self) -> dict[str, Any]:
        played, rows = format_tiles(self.played), list(self.rows)
        return {"text": self.text, "table": str(self.table), "played": played, "rows": rows}

    def to_json_with_phrases(self) -> "StepJson":
        """For a client that words the step itself."""
        move = self.move
        assert move is not None
        brief = move.brief if isinstance(move, Add) else move.phrase
        return cast(
            "StepJson", {**self.to_json(), **move.phrase.to_json(), "brief": brief.to_json()}
        )


def _named(tiles: Tiles) -> tuple[Notation, int]:
    """The tiles and, if all are jokers, their count: jokers are named in words."""
    return Notation(format_tiles(tiles)), len(tiles) if set(tiles) == {JOKER} else 0
