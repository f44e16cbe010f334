"""Turns a name into a bot. This is the only place where a user's own code is imported."""

import importlib
import sys
from functools import reduce
from pathlib import Path
from typing import Any

from tilerummy.bots import Bot, make_bot
from tilerummy.errors import InputError, printable, quoted

Entrant = str | Bot | type[Bot]
"""A built-in bot's name, `module:attribute`, or the function or class itself."""

_LONGEST_FAULT = 300


def entrant_name(entrant: Entrant) -> str:
    if isinstance(entrant, str):
        return entrant
    return str(getattr(entrant, "__name__", type(entrant).__name__))


def load(entrant: Entrant, seed: int) -> Bot | type[Bot]:
    if not isinstance(entrant, str):
        return _checked(entrant, entrant_name(entrant))
    if ":" in entrant:
        return _checked(_imported(entrant), entrant)
    if entrant.endswith(".py"):
        message = f"Name the function too, as in {printable(Path(entrant).stem)}:play."
        raise InputError("unknown-bot", f"{quoted(entrant)} is a file, not a bot. {message}")
    return make_bot(entrant, seed, tidy=False)


def describe_fault(error: BaseException) -> str:
    return printable(f"{type(error).__name__}: {error}".removesuffix(": ")[:_LONGEST_FAULT])


def _imported(name: str) -> Any:
    module_name, _, attribute = name.rpartition(":")
    module_name = module_name.removesuffix(".py")
    if not all(part.isidentifier() for part in f"{module_name}.{attribute}".split(".")):
        message = (
            f"{quoted(name)} is not of the form module:attribute."
            " For the function play in ./my_bot.py, write my_bot:play."
        )
        raise InputError("unknown-bot", message)
    # An installed command, unlike `python -m`, does not look in the current folder.
    if str(Path.cwd()) not in sys.path:
        sys.path.append(str(Path.cwd()))
    try:
        module = importlib.import_module(module_name)
    except (Exception, SystemExit) as error:
        message = f"The module {quoted(module_name)} cannot be imported. {describe_fault(error)}"
        raise InputError("unknown-bot", message) from None
    try:
        return reduce(getattr, attribute.split("."), module)
    except AttributeError:
        source = printable(getattr(module, "__file__", None) or "built into Python")
        message = f"The module {quoted(module_name)} ({source}) has no {quoted(attribute)}."
        raise InputError("unknown-bot", message) from None


def _checked(bot: Bot | type[Bot], name: str) -> Bot | type[Bot]:
    if not callable(bot):
        message = f"{quoted(name)} is not a bot: it must take a view and return an action."
        raise InputError("unknown-bot", message)
    return bot
