"""A large range, or a purge, takes effect at once, and its rows are tidied in chunks afterwards."""

import time

from rig.stores import Store

# These tables have a row for each one whose tidying has not ended.
MOVES, PURGES = "moves", "purges"
# In seconds.
PATIENCE = 900


def is_under_way(store: Store, table: str) -> bool:
    return store.rows_in(table) > 0


def wait_for_end(store: Store, table: str) -> float:
    """Returns how many seconds it waited."""
    began = time.monotonic()
    while is_under_way(store, table):
        waited = time.monotonic() - began
        if waited > PATIENCE:
            raise RuntimeError(f"the table {table} still has a row after {PATIENCE} s")
        # Each look at PostgreSQL starts two processes, on the cores that are being measured.
        time.sleep(min(0.01 + waited / 10, 1))
    return time.monotonic() - began
