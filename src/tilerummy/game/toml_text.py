"""TOML as people type it."""

import re
import tomllib
from typing import Any

from tilerummy.errors import InputError, printable

MAX_TOML = 100_000

_STRAIGHT_QUOTES = str.maketrans("“”„‘’\u00a0", '"""\'\' ', "\ufeff\x1a")
_BARE_WORD = re.compile(
    r"^([ \t]*[\w-]+[ \t]*=[ \t]*)([A-Za-z][\w./-]*|\d+[a-z]+)(?=[ \t]*(#|$))", re.M
)


def parse_toml(text: str, code: str) -> dict[str, Any]:
    """Parse TOML, forgiving curly quotes and a word left unquoted. Errors carry `code`."""
    if len(text) > MAX_TOML:
        raise InputError("too-large", f"A TOML file may hold at most {MAX_TOML:,} characters.")
    text = "\n".join(text.splitlines())
    try:
        try:
            return tomllib.loads(text)
        except tomllib.TOMLDecodeError:
            return tomllib.loads(_BARE_WORD.sub(r'\1"\2"', text.translate(_STRAIGHT_QUOTES)))
    except RecursionError:
        raise InputError(code, "This is not valid TOML: it is nested too deeply.") from None
    except ValueError as error:
        raise InputError(code, f"This is not valid TOML: {printable(str(error)[:200])}.") from None
