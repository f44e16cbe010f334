"""The rules and bots on offer, as JSON."""

from functools import cache, lru_cache
from typing import Any

from tilerummy.bots import DEFAULT_LEVEL, LEVELS
from tilerummy.game import PRESETS, HandTable, Rules
from tilerummy.game.hand_shapes import example
from tilerummy.game.options import OPTIONS, Choice, Number, Switch
from tilerummy.game.rules_text import PRESET_SUMMARIES, describe_rules
from tilerummy.tiles import format_tiles

Json = dict[str, Any]

_TRAITS = (
    "discards",
    "rearranges",
    "goes_out_by_discard",
    "takes_before_opening",
    "trump_for",
    "wins_unopened",
    "announced_rack",
    "low_is_good",
)


@cache
def catalogue_json() -> Json:
    return {
        "presets": {name: _preset_json(Rules.preset(name)) for name in PRESETS},
        "options": {name: _option_json(option) for name, option in OPTIONS.items()},
        "bots": [{"name": name, "summary": summary} for name, summary in LEVELS.items()],
        "default_bot": DEFAULT_LEVEL,
    }


def rules_json(rules: Rules) -> Json:
    return {
        "preset": rules.name,
        "game": rules.game,
        "max_players": rules.max_players,
        "options": {name: getattr(rules, name) for name in OPTIONS},
        "traits": {name: getattr(rules.variant, name) for name in _TRAITS},
        "text": [clause._asdict() for clause in describe_rules(rules)],
        "hands": rules.hands and _hands_json(rules.hands, rules.one_high),
    }


def _preset_json(rules: Rules) -> Json:
    options = {name: getattr(rules, name) for name in rules.option_names if name in OPTIONS}
    return {"summary": PRESET_SUMMARIES[rules.name], "game": rules.game, "options": options}


def _option_json(option: Switch | Choice | Number) -> Json:
    match option:
        case Switch(summary):
            return {"summary": summary, "type": "switch"}
        case Choice(summary, choices):
            return {"summary": summary, "type": "choice", "choices": choices}
        case Number(summary, least, most, off):
            number = {"summary": summary, "type": "number", "least": least, "most": most}
            return number | ({"off": off[0]} if off else {})


@lru_cache(maxsize=64)
def _hands_json(hands: HandTable, one_high: bool) -> list[Json]:
    return [
        {
            "name": pattern.name,
            "description": pattern.description,
            "scores": pattern.scores,
            "example": " | ".join(map(format_tiles, example(pattern, one_high))),
        }
        for pattern in hands.patterns
    ]
