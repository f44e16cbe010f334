from tests.support.browser import browser, new_page
from tests.support.server import server, start_server

__all__ = ["browser", "new_page", "server", "start_server"]
