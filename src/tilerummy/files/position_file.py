"""A position as lines of `name: value`."""

import re
from difflib import get_close_matches

from tilerummy.errors import InputError, quoted, suggestion
from tilerummy.tiles import parse_tiles

POSITION_FORMAT = 1

_FIELDS = ("format", "rules", "set", "table", "rack", "opened", "key", "taken")
_MULTI_LINE = ("table", "rack", "set")
_LINE = re.compile(r"""["']?([^\W\d_]+)["']?\s*([:=：,;\t]|\s|$)\s*(.*)""")


def parse_position_file(text: str) -> dict[str, str]:
    """The fields that are present. A table or a rack may go on over the lines that follow."""
    fields: dict[str, list[str]] = {}
    current = None
    for number, written in enumerate(text.splitlines(), 1):
        line = written.partition("#")[0].strip()
        match = _LINE.fullmatch(line)
        name = match[1].lower() if match else ""
        if match and name in _FIELDS and (match[2].strip() or _holds_tiles(match[3]) or fields):
            if name in fields and name != "set":
                raise InputError("bad-file", f'Line {number}: "{name}" is given twice.')
            fields.setdefault(current := name, []).append(match[3].strip("\"'"))
        elif not line:
            continue
        elif match and match[2] == ":" and _is_misspelt_field(name, line, current):
            hint = suggestion(name, _FIELDS)
            raise InputError("bad-file", f"Line {number}: there is no field {quoted(name)}. {hint}")
        elif current in _MULTI_LINE:
            fields[current].append(line)
        elif current or _holds_tiles(line):
            message = f'Line {number}: {quoted(line)} needs "table:" or "rack:" before it.'
            raise InputError("bad-file", message)
    values = {name: "\n".join(lines).strip() for name, lines in fields.items()}
    if (version := values.pop("format", str(POSITION_FORMAT))) != str(POSITION_FORMAT):
        message = f"This file has format {quoted(version)}; this version reads {POSITION_FORMAT}."
        raise InputError("bad-file", message)
    if not values:
        raise InputError("bad-file", 'A position file needs a line such as "rack: r4 r5 r6".')
    return values


def _is_misspelt_field(name: str, line: str, current: str | None) -> bool:
    # Above the first field, a line such as "Title: my game" is only a title.
    if current is None:
        return bool(get_close_matches(name, _FIELDS, cutoff=0.7))
    return not _holds_tiles(line)


def _holds_tiles(line: str) -> bool:
    try:
        return bool(parse_tiles(line))
    except InputError:
        return False
