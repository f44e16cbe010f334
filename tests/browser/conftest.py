from tests.support.browser import browser, new_page
from tests.support.server import server, start_server
from tests.support.table_fixtures import sit

__all__ = ["browser", "new_page", "server", "sit", "start_server"]
