"""JSON from clients: its base type, and its faults in plain words."""

from collections.abc import Mapping, Sequence
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field

from tilerummy.errors import InputError, quoted


class Body(BaseModel):
    model_config = ConfigDict(strict=True, frozen=True, allow_inf_nan=False)


def _flat(options: dict[str, Any]) -> dict[str, Any]:
    for name, value in options.items():
        if isinstance(value, list | dict):
            raise ValueError(f"{quoted(name)} takes one plain value")
    return options


Options = Annotated[dict[str, Any], Field(max_length=100), AfterValidator(_flat)]
"""Options of the rules, by name. The rules themselves judge the values."""


def first_fault(code: str, faults: Sequence[Mapping[str, Any]]) -> InputError:
    """Names the field but never repeats its value, which could be a token."""
    fault = faults[0]
    place = ".".join(str(part) for part in fault["loc"] if part != "body")
    if fault["type"] == "json_invalid":
        return InputError(code, "That is not valid JSON.")
    if fault["type"] in ("union_tag_invalid", "union_tag_not_found"):
        return InputError(code, 'A message needs a known "type".')
    if not place:
        return InputError(code, "That must be a JSON object, sent as application/json.")
    return InputError(code, f"{quoted(place)}: {fault['msg'].removeprefix('Value error, ')}.")
