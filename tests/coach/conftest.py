from tests.cli.conftest import cli
from tests.support.server import server, start_server

__all__ = ["cli", "server", "start_server"]
