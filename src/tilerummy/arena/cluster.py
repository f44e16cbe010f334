"""Connects to an existing Dask cluster."""

from collections.abc import Iterator
from concurrent.futures import CancelledError, Executor
from contextlib import contextmanager
from importlib import import_module
from typing import Any

from tilerummy.arena.entrants import describe_fault
from tilerummy.errors import InputError, TileRummyError, quoted

CONNECT_SECONDS = 10
WORKER_SECONDS = 60


@contextmanager
def cluster_executor(address: str) -> Iterator[tuple[Executor, int]]:
    """An executor on the cluster, and how many tasks the cluster runs at once."""
    try:
        # Dask's client has no type annotations.
        distributed: Any = import_module("distributed")
    except ImportError:
        message = "A scheduler needs Dask. Install it with: pip install 'tilerummy[dask]'"
        raise InputError("missing-extra", message) from None
    if not address.strip():
        raise InputError("bad-scheduler", "Give the scheduler's address, as in tcp://host:8786.")
    try:
        client = distributed.Client(address.strip(), timeout=CONNECT_SECONDS, set_as_default=False)
    except Exception as error:
        message = f"No Dask scheduler answers at {quoted(address)}. {describe_fault(error)}"
        raise InputError("bad-scheduler", message) from None
    with client:
        try:
            client.wait_for_workers(1, timeout=WORKER_SECONDS)
            yield client.get_executor(pure=False), sum(client.nthreads().values())
        except TileRummyError:
            raise
        except (Exception, CancelledError) as error:
            message = (
                f"The cluster at {quoted(address)} could not play the games. It needs workers"
                f" with this version of tilerummy. {describe_fault(error)}"
            )
            raise InputError("bad-scheduler", message) from None
