"""A relay on loopback between a node and PostgreSQL, which counts their traffic or stalls it."""

import select
import socket
import threading
from contextlib import suppress
from dataclasses import dataclass

from rig.stores import Postgres, postgres_url
from rig.wire import ClientMessages

CHUNK = 1 << 16


@dataclass(frozen=True)
class Traffic:
    # Turns from the node sending to PostgreSQL replying, over all of its connections.
    round_trips: int = 0
    bytes_from_postgres: int = 0


class Relay:
    """It passes on what the node sends once that has paused for `gather` seconds. Statements that
    are sent without waiting then make one round trip, however soon PostgreSQL answers the first."""

    def __init__(self, cluster: Postgres, gather: float = 0) -> None:
        self._cluster = cluster
        self._gather = gather
        self._traffic = Traffic()
        self._counting = threading.Lock()
        self._lets_commits_pass = threading.Event()
        self._lets_commits_pass.set()
        self.has_stalled = threading.Event()
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.url = postgres_url(self._listener.getsockname()[1])
        threading.Thread(target=self._accept, daemon=True).start()

    def take_traffic(self) -> Traffic:
        """What has passed since the last call."""
        with self._counting:
            traffic, self._traffic = self._traffic, Traffic()
        return traffic

    def stall_commits(self) -> None:
        """From now on a connection stops just before it commits a write, with its locks held."""
        self.has_stalled.clear()
        self._lets_commits_pass.clear()

    def resume(self) -> None:
        self._lets_commits_pass.set()

    def close(self) -> None:
        self.resume()
        self._listener.shutdown(socket.SHUT_RDWR)
        self._listener.close()

    def _accept(self) -> None:
        with suppress(OSError):
            while True:
                node, _ = self._listener.accept()
                threading.Thread(target=self._serve, args=[node], daemon=True).start()

    def _serve(self, node: socket.socket) -> None:
        address, awaits_reply = ("127.0.0.1", self._cluster.port), threading.Event()
        with suppress(OSError), node, socket.create_connection(address) as postgres:
            for end in (node, postgres):
                end.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, True)
            ends = [node, postgres, awaits_reply]
            replies = threading.Thread(target=self._pass_replies, args=ends, daemon=True)
            replies.start()
            with suppress(OSError):
                self._pass_requests(node, postgres, awaits_reply)
            postgres.shutdown(socket.SHUT_RDWR)
            replies.join()

    def _pass_requests(
        self, node: socket.socket, postgres: socket.socket, awaits_reply: threading.Event
    ) -> None:
        messages = ClientMessages()
        while burst := self._read_burst(node):
            awaits_reply.set()
            passing = bytearray()
            for message, commits in messages.split(burst):
                if commits and not self._lets_commits_pass.is_set():
                    postgres.sendall(passing)
                    passing.clear()
                    self.has_stalled.set()
                    self._lets_commits_pass.wait()
                passing += message
            postgres.sendall(passing)

    def _read_burst(self, node: socket.socket) -> bytes:
        chunks = [node.recv(CHUNK)]
        while chunks[-1] and select.select([node], [], [], self._gather)[0]:
            chunks.append(node.recv(CHUNK))
        return b"".join(chunks)

    def _pass_replies(
        self, node: socket.socket, postgres: socket.socket, awaits_reply: threading.Event
    ) -> None:
        with suppress(OSError):
            while data := postgres.recv(CHUNK):
                with self._counting:
                    self._traffic = Traffic(
                        self._traffic.round_trips + awaits_reply.is_set(),
                        self._traffic.bytes_from_postgres + len(data),
                    )
                awaits_reply.clear()
                node.sendall(data)
        with suppress(OSError):
            node.shutdown(socket.SHUT_RDWR)
