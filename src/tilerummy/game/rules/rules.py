"""The rules as one frozen value, with named presets."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cache
from typing import Any, Literal

from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.game.hands.table import HandTable, house_hands
from tilerummy.game.judge.opening import OPENING
from tilerummy.game.judge.play_rule import PlayRule
from tilerummy.game.judge.table_rules import JOKER_RULES, TableRule
from tilerummy.game.rules.options import ADDED_OPTIONS, OPTIONS
from tilerummy.game.rules.variants import VARIANTS, GameName, Variant
from tilerummy.tiles import JOKER, TILES, Tile
from tilerummy.words import Notation, phrase

RULES_FORMAT = 1

_CLASSIC = {"joker_rule": "replace", "strict_moves": True, "timeout_keeps_play": False}
_AMERICAN = {"game": "american", "opening": 21, "one_high": True, "joker_rule": "locked"}
PRESETS: dict[str, dict[str, Any]] = {
    "standard": {},
    "official-2019": {"turn_seconds": 60, "match": "wins"},
    "classic": _CLASSIC,
    "classic-2009": _CLASSIC | {"freed_joker": "new-set"},
    "locked-jokers": {"joker_rule": "locked", "build_on_opening": True},
    "tournament": {
        "turn_seconds": 40,
        "joker_penalty": 100,
        "never_opened": "flat",
        "empty_pool": "last-turn",
        "strict_moves": True,
    },
    "xp": {"copies": 3, "jokers": 4},
    "river": {"game": "river"},
    "american": _AMERICAN,
    "international": _AMERICAN | {"game": "international", "opening": 50},
}


@dataclass(frozen=True, slots=True, kw_only=True, repr=False)
class Rules:
    """Make one with `Rules.preset`. docs/rules.md explains every option."""

    name: str = field(default="standard", compare=False)
    """The preset that these rules started from."""
    game: GameName = "standard"
    copies: int = 2
    jokers: int = 2
    rack_size: int = 14
    opening: int = 30
    build_on_opening: bool = False
    opening_jokers: bool = True
    joker_rule: Literal["free", "replace", "replace-any", "locked"] = "free"
    freed_joker: Literal["anywhere", "new-set"] = "anywhere"
    group_joker: Literal["either", "both"] = "either"
    joker_penalty: int = 30
    one_high: bool = False
    draw_count: int = 1
    turn_seconds: int = 120
    timeout_draw: int = 1
    failed_move_draw: int = 3
    timeout_keeps_play: bool = True
    strict_moves: bool = False
    empty_pool: Literal["play-on", "last-turn"] = "play-on"
    never_opened: Literal["rack", "flat"] = "rack"
    winner_scores: Literal["sum", "zero"] = "sum"
    match: Literal["points", "wins"] = "points"
    games: int = 1
    target: int | None = None
    river_pull: Literal["newer", "older"] = "newer"
    round_up: bool = False
    hands: HandTable | None = None
    """The closed hands, in the games that have them."""

    def __post_init__(self) -> None:
        if self.name not in PRESETS or PRESETS[self.name].get("game", "standard") != self.game:
            raise InputError("bad-option", phrase("setting.use-a-preset"))
        for name, option in OPTIONS.items():
            object.__setattr__(self, name, option.read(name, getattr(self, name)))
        if self.freed_joker != "anywhere" and not self.table_rule.jokers_need_release:
            raise InputError("bad-option", phrase("setting.nothing-is-released"))
        if not isinstance(self.hands, HandTable | None):
            raise InputError("bad-option", phrase("setting.not-hands"))
        if self.hands is None and self.variant.wins_unopened:
            object.__setattr__(self, "hands", house_hands())

    @staticmethod
    def preset(name: str = "standard", /, **options: Any) -> "Rules":
        """A preset, with any options changed."""
        preset = str(name).strip().lower().replace("_", "-").replace(" ", "-")
        if preset not in PRESETS:
            hint = suggestion(preset, PRESETS)
            reason = phrase("setting.unknown-rules", name=quoted(name), hint=hint)
            raise InputError("unknown-rules", reason)
        return _preset(preset).with_options(**options)

    def with_options(self, /, **options: Any) -> "Rules":
        """These rules with some options changed. A value may be text, as a person types it."""
        changes: dict[str, Any] = {}
        for written, value in options.items():
            name = written.strip().lower().replace("-", "_").replace(" ", "_")
            if name in self.variant.fixed_options:
                reason = phrase("setting.does-not-apply", name=name, rules=self.name)
                raise InputError("bad-option", reason)
            if name not in OPTIONS and name != "hands":
                hint = suggestion(name, self.option_names)
                reason = phrase("setting.unknown", name=quoted(written), hint=hint)
                raise InputError("unknown-option", reason)
            is_stored_table = name == "hands" and isinstance(value, Mapping)
            changes[name] = HandTable.from_json(value) if is_stored_table else value
        return replace(self, **changes) if changes else self

    @property
    def variant(self) -> Variant:
        return VARIANTS[self.game]

    @property
    def table_rule(self) -> TableRule:
        return _table_rule(self.game, self.joker_rule)

    @property
    def play_rules(self) -> tuple[PlayRule, ...]:
        """What the judge asks of a play, in order."""
        return _play_rules(self.game, self.joker_rule)

    @property
    def option_names(self) -> tuple[str, ...]:
        """The options that may be set under these rules."""
        return tuple(name for name in (*OPTIONS, "hands") if name not in self.variant.fixed_options)

    @property
    def changed_options(self) -> dict[str, Any]:
        """The options that differ from the preset's."""
        preset = _preset(self.name)
        values = {name: getattr(self, name) for name in self.option_names}
        return {name: value for name, value in values.items() if value != getattr(preset, name)}

    @property
    def max_players(self) -> int:
        return 2 * self.copies

    @property
    def all_tiles(self) -> tuple[Tile, ...]:
        return TILES[:-1] * self.copies + (JOKER,) * self.jokers

    def tile_value(self, tile: Tile) -> int:
        """What a tile counts when it is left on a rack."""
        if tile is JOKER:
            return self.joker_penalty
        return self.variant.scoring.number_value(tile.number)

    def rack_value(self, tiles: Iterable[Tile]) -> int:
        return sum(map(self.tile_value, tiles))

    def check_copies(self, counts: list[int] | bytes) -> None:
        """Refuse more of any tile than the set holds."""
        if max(counts[:JOKER]) <= self.copies and counts[JOKER] <= self.jokers:
            return
        for tile, count in zip(TILES, counts, strict=True):
            limit = self.jokers if tile is JOKER else self.copies
            if count > limit:
                reason = phrase(
                    "position.too-many-copies",
                    tile=Notation(str(tile)),
                    is_joker=tile is JOKER,
                    count=count,
                    limit=limit,
                )
                raise InputError("too-many-copies", reason, tiles=str(tile))

    def to_json(self) -> dict[str, Any]:
        """Each option that differs from what its absence means, and all the first release's."""
        options = {
            name: getattr(self, name)
            for name in self.option_names
            if name not in ADDED_OPTIONS or getattr(self, name) != ADDED_OPTIONS[name]
        }
        if self.hands is not None:
            options["hands"] = self.hands.to_json()
        return {"format": RULES_FORMAT, "preset": self.name, "options": options}

    @staticmethod
    def from_json(data: object) -> "Rules":
        if not isinstance(data, Mapping) or not isinstance(data.get("options"), Mapping):
            raise InputError("bad-rules", phrase("setting.not-stored-rules"))
        if data.get("format") != RULES_FORMAT:
            reason = phrase("setting.format", found=quoted(data.get("format")), known=RULES_FORMAT)
            raise InputError("bad-rules", reason)
        preset = Rules.preset(data.get("preset", ""))
        as_before = {
            name: ADDED_OPTIONS[name] for name in ADDED_OPTIONS.keys() & preset.option_names
        }
        return preset.with_options(**as_before | dict(data["options"]))

    def __repr__(self) -> str:
        changes = "".join(f", {name}={value!r}" for name, value in self.changed_options.items())
        return f"Rules.preset({self.name!r}{changes})"


def _table_rule(game: GameName, joker_rule: str) -> TableRule:
    return VARIANTS[game].table_rule or JOKER_RULES[joker_rule]


@cache
def _play_rules(game: GameName, joker_rule: str) -> tuple[PlayRule, ...]:
    return OPENING, _table_rule(game, joker_rule), VARIANTS[game].turn


@cache
def _preset(name: str) -> Rules:
    return Rules(name=name, **PRESETS[name])


STANDARD = Rules.preset("standard")
