"""Work that runs on a thread of its own for as long as a block does."""

import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import AbstractContextManager, contextmanager


@contextmanager
def in_background(work: Callable[[threading.Event], None]) -> Iterator[None]:
    """`work` must return once its event is set. If it fails, so does the block, at its end."""
    stop = threading.Event()
    with ThreadPoolExecutor(1) as pool:
        working = pool.submit(work, stop)
        try:
            yield
        finally:
            stop.set()
        working.result()


def repeating(step: Callable[[], None], pause: float | None) -> AbstractContextManager[None]:
    """Runs `step` after each pause of that many seconds. With None it never runs."""

    def work(stop: threading.Event) -> None:
        while not stop.wait(pause):
            step()

    return in_background(work)
