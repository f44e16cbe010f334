"""The standard game as a PettingZoo AEC environment. It needs the `env` extra."""

try:
    from tilerummy.env.aec import DRAW, PLAY, TileRummyEnv, env
except ModuleNotFoundError as error:
    if error.name not in ("gymnasium", "numpy", "pettingzoo"):
        raise
    _MESSAGE = "The environment needs PettingZoo. Install it with: pip install 'tilerummy[env]'"
    raise ModuleNotFoundError(_MESSAGE, name=error.name) from None

__all__ = ["DRAW", "PLAY", "TileRummyEnv", "env"]
