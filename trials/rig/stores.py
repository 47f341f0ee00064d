"""A throwaway store of each kind."""

import os
import random
import shutil
import socket
import sqlite3
import subprocess
from contextlib import closing
from pathlib import Path


class Store:
    """SQLite, which is only a folder."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def flags(self) -> list[str]:
        return ["--data", str(self.folder)]

    def start(self) -> None:
        pass

    def close(self) -> None:
        pass

    def shut_down(self) -> None:
        """Leaves its folder fit to be copied, with no log to replay. No server may be using it."""
        self.size()

    def size(self) -> int:
        """The bytes that it takes, after a checkpoint."""
        with closing(sqlite3.connect(self.folder / "formgate.db")) as database:
            if database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                raise RuntimeError("the checkpoint did not finish")
        return (self.folder / "formgate.db").stat().st_size

    def reader(self) -> sqlite3.Connection:
        """It cannot write, so it leaves a killed server's log for the next server to recover."""
        return sqlite3.connect(f"file:{self.folder}/formgate.db?mode=ro", uri=True)

    def rows_in(self, table: str) -> int:
        """A table that the store lacks has none."""
        with closing(self.reader()) as database:
            if not database.execute(f"PRAGMA table_info({table})").fetchall():
                return 0
            return int(database.execute(f"SELECT COUNT(*) FROM {table}").fetchone()[0])


class Postgres(Store):
    """A cluster of its own, on loopback, with PostgreSQL's default durability."""

    def __init__(self, folder: Path) -> None:
        super().__init__(folder)
        self.port = free_port()
        self.url = postgres_url(self.port)
        # PostgreSQL will not run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if folder.exists():
            return
        folder.mkdir(mode=0o700)
        if self.user:
            shutil.chown(folder, self.user)
        self._run("initdb", "--username=postgres", "--auth=trust", "-EUTF8", "--no-locale", "-N")

    def flags(self) -> list[str]:
        return ["--database-url", self.url]

    def start(self) -> None:
        settings = f"-h 127.0.0.1 -p {self.port} -c unix_socket_directories="
        # As docs/store.md advises.
        settings += " -c backend_flush_after=256kB"
        self._run("pg_ctl", "start", "--wait", "--log=/dev/null", "-o", settings)

    def stop(self, mode: str) -> None:
        self._run("pg_ctl", "stop", "--wait", "--mode", mode)

    def close(self) -> None:
        if self.is_running():
            self.stop("immediate")

    def shut_down(self) -> None:
        # Otherwise autovacuum would start on every copy, in the middle of a trial.
        self.sql("VACUUM ANALYZE")
        self.stop("fast")

    def size(self) -> int:
        self.sql("CHECKPOINT")
        return int(self.sql("SELECT pg_database_size('postgres')"))

    def rows_in(self, table: str) -> int:
        script = rf"""
            SELECT to_regclass('formgate.{table}') IS NOT NULL AS is_there \gset
            \if :is_there
                SELECT COUNT(*) FROM formgate.{table};
            \endif
        """
        return int(subprocess.check_output(self.psql(), input=script, text=True) or 0)

    def psql(self) -> list[str]:
        return [find_program("psql"), "-XAqt", "--set=ON_ERROR_STOP=1", self.url]

    def sql(self, statement: str) -> str:
        return subprocess.check_output([*self.psql(), "-c", statement], text=True).strip()

    def is_running(self) -> bool:
        return (self.folder / "postmaster.pid").exists()

    def processes(self) -> list[int]:
        """The postmaster and its children."""
        try:
            pid = (self.folder / "postmaster.pid").read_text().split()[0]
            children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        except FileNotFoundError:
            return []
        return [int(it) for it in [pid, *children]]

    def _run(self, program: str, *arguments: str) -> None:
        subprocess.run(
            [find_program(program), "-D", self.folder, *arguments],
            user=self.user,
            cwd=self.folder,
            stdout=subprocess.DEVNULL,
            check=True,
        )


STORES: dict[str, type[Store]] = {"sqlite": Store, "postgres": Postgres}


def postgres_url(port: int, database: str = "postgres") -> str:
    return f"postgres://postgres@127.0.0.1:{port}/{database}"


def find_program(name: str) -> str:
    """Debian keeps PostgreSQL's programs off the path."""
    versions = Path("/usr/lib/postgresql").glob(f"*/bin/{name}")
    return str(max(versions, key=lambda path: float(path.parts[-3]), default=name))


def free_port() -> int:
    """It is below those that clients are given, so none takes it while the cluster is stopped."""
    for port in random.sample(range(20_000, 30_000), 100):
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
            return port
    raise RuntimeError("no port is free")
