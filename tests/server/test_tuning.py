import asyncio
import gc
import weakref

from tilerummy.server.tuning import Collector


class Cycle:
    def __init__(self):
        self.itself = self


def test_young_garbage_goes_at_once_and_old_garbage_after_many_sockets():
    async def main():
        closed, old = 0, Cycle()
        collector = Collector(lambda: closed)
        gc.collect()
        was_old, was_young = weakref.ref(old), weakref.ref(Cycle())
        del old
        collector.collect()
        assert was_young() is None
        closed = 5_000
        collector.collect()
        assert was_old() is None

    asyncio.run(main())
