"""As much of PostgreSQL's protocol as it takes to see a client commit a write."""

import re
from collections.abc import Iterator

# What follows the length in the message that ends the start-up.
PROTOCOL_3 = b"\0\3"
BEGINS, WRITES, COMMITS = (
    re.compile(words, re.IGNORECASE)
    for words in (rb"\bBEGIN\b", rb"\bINSERT INTO\b|\bUPDATE \w+ SET\b", rb"\bCOMMIT\b")
)


class ClientMessages:
    """Follows all that a client sends on one connection, without TLS."""

    def __init__(self) -> None:
        self._unread = bytearray()
        self._has_started = False
        self._prepared: dict[bytes, bytes] = {}
        self._has_written = False

    def split(self, data: bytes) -> Iterator[tuple[bytes, bool]]:
        """Each message that is now whole, and whether it commits a transaction that has written."""
        self._unread += data
        while message := self._take():
            if self._has_started:
                yield message, self._commits_a_write(self._statement(message))
            else:
                self._has_started = message[4:].startswith(PROTOCOL_3)
                yield message, False

    def _take(self) -> bytes:
        # After the start-up, a byte for the message's type comes before its length.
        start = 1 if self._has_started else 0
        end = start + int.from_bytes(self._unread[start : start + 4])
        if len(self._unread) < max(end, start + 4):
            return b""
        message = bytes(self._unread[:end])
        del self._unread[:end]
        return message

    def _statement(self, message: bytes) -> bytes:
        """The SQL that a message runs, if any."""
        match message[:1], message[5:].split(b"\0", 2):
            case b"Q", [sql, *_]:
                return sql
            case b"P", [name, sql, _]:
                self._prepared[name] = sql
            case b"B", [_, name, _]:
                return self._prepared.get(name, b"")
        return b""

    def _commits_a_write(self, sql: bytes) -> bool:
        if BEGINS.search(sql):
            self._has_written = False
        if WRITES.search(sql):
            self._has_written = True
        return self._has_written and bool(COMMITS.search(sql))
