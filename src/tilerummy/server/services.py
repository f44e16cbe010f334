"""What one running server shares among its requests."""

from collections import Counter
from collections.abc import Callable

from tilerummy.server.catalogue import RulesBook
from tilerummy.server.live.hall import Hall
from tilerummy.server.rates import AddressRate
from tilerummy.server.settings import Settings
from tilerummy.server.site import Site
from tilerummy.server.storage.store import Store
from tilerummy.server.workers import Workers

_HEAVY_QUEUE = 32


class Services:
    def __init__(
        self, store: Store, settings: Settings, site: Site, now: Callable[[], float]
    ) -> None:
        self.store = store
        self.settings = settings
        self.site = site
        self.hall = Hall(store, settings, now)
        self.heavy = Workers(settings.workers, settings.heavy_seconds, _HEAVY_QUEUE)
        self.rules_book = RulesBook(self.heavy)
        self.heavy_rate = AddressRate(settings.heavy_per_minute)
        self.room_rate = AddressRate(settings.rooms_per_minute)
        self.sockets = 0
        self.sockets_closed = 0
        self.sockets_by_address: Counter[str] = Counter()

    def warm_up(self) -> None:
        """A person has opened a page, and will soon want a bot's move or a hint."""
        self.hall.bots.warm_up("tilerummy.bots")
        self.heavy.warm_up("tilerummy.server.coach_answers")
