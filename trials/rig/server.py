"""One `formgate serve`, which can be killed and started again."""

import os
import re
import subprocess
import threading
import time
from collections import deque
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from rig import memory, page
from rig.client import Call, Reply, Request, commands, send
from rig.stores import Store

EMAIL, PASSWORD = "owner@example.com", "correct horse battery"

SIGN_IN = Request.json("/api/v1/signin", {"email": EMAIL, "password": PASSWORD})
# None of these may lead a trial to a real store.
ENVIRONMENT = {name: it for name, it in os.environ.items() if not name.startswith("FORMGATE_")}
# A sign-in lasts for 15 minutes.
SIGN_IN_EVERY = 300


@dataclass(frozen=True)
class Settings:
    # None for the built-in one.
    policy: Path | None
    # By default the rates are lifted, and with them the allowances of stored bytes.
    flags: tuple[str, ...] = ("--submit-rate=0", "--command-rate=0")
    is_capped: bool = False
    # Another way to the store than its own address.
    database_url: str | None = None


class Server:
    def __init__(self, binary: Path, store: Store, settings: Settings) -> None:
        self.binary = binary
        self.settings = settings
        self.store = store
        self._session = ""
        self._signed_in_at = float("-inf")

    def start(self) -> None:
        policy, url = self.settings.policy, self.settings.database_url
        flags = ["--listen=127.0.0.1:0", *self.settings.flags]
        flags += [f"--policy={policy}"] if policy else []
        flags += ["--database-url", url] if url else self.store.flags()
        self.process = subprocess.Popen(
            [self.binary, "serve", *flags],
            env=ENVIRONMENT,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            # It goes on ignoring SIGXFSZ, so that a limit on file size is an error and not a death.
            restore_signals=False,
        )
        if self.settings.is_capped:
            memory.cap(self.process.pid)
        assert self.process.stdout
        log = deque[str](maxlen=20)
        for line in self.process.stdout:
            if greeting := re.search(r"listening on http://127\.0\.0\.1:(\d+)", line):
                self.port = int(greeting[1])
                threading.Thread(target=log.extend, args=[self.process.stdout], daemon=True).start()
                return
            log.append(line)
        raise RuntimeError(f"the server did not start: {''.join(log)}")

    def kill(self) -> None:
        self.process.kill()
        self.process.wait()

    def restart(self, settings: Settings | None = None) -> None:
        self.kill()
        self.settings = settings or self.settings
        self.start()

    def is_running(self) -> bool:
        return self.process.poll() is None

    def peak_mib(self) -> int:
        return int(memory.mib(self.process.pid, "VmHWM"))

    def admin(self, *words: str, stdin: str = "") -> subprocess.CompletedProcess[str]:
        return subprocess.run(
            [self.binary, "admin", *words, *self.store.flags()],
            env=ENVIRONMENT,
            input=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            check=False,
        )

    def add_owner(self) -> None:
        self.admin("owner", "add", "--email", EMAIL, stdin=PASSWORD).check_returncode()

    def send(self, request: Request) -> Reply:
        # Once it has died, its port may be someone else's.
        return send(self.port, request) if self.is_running() else Reply()

    def sign_in(self) -> None:
        self._session = self.send(SIGN_IN).data()["token"]
        self._signed_in_at = time.monotonic()

    def console_cookie(self) -> str:
        """Signs in as a browser does."""
        path = "/console/signin"
        form = self.send(Request(path))
        post = Request.form(path, {**page.inputs(form.text), "email": EMAIL, "password": PASSWORD})
        return self.send(post.with_header("Cookie", form.cookie())).cookie()

    def owner(self) -> str:
        """A credential with an owner's rights."""
        if time.monotonic() - self._signed_in_at > SIGN_IN_EVERY:
            self.sign_in()
        return self._session

    def run(self, *calls: Call, credential: str | None = None) -> Any:
        """The last call's result. They must succeed, and are the owner's by default."""
        return self.send(commands(credential or self.owner(), calls)).data()["results"][-1]

    def token(self, role: str) -> str:
        return str(self.run(Call("token create", name=role, role=role))["token"])
