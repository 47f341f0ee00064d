"""An SMTP server for tests/mail/smtp.rs. It wants STARTTLS, or TLS on its second port, and a password.

What it does with a message depends on how its recipient's address starts. Each one that it takes is
parsed by Python's own library, and added as a line of JSON to a file named after its sender.
"""

import asyncio
import email
import email.policy
import json
import logging
import ssl
import sys
from pathlib import Path

from aiosmtpd.smtp import SMTP, AuthResult

FOLDER = Path(sys.argv[1])
LOGIN = (b"forms@example.com", b"p#ss word")


class Handler:
    def __init__(self):
        self.tried = set()

    def is_first_try(self, envelope, address):
        is_first = (envelope.mail_from, address) not in self.tried
        self.tried.add((envelope.mail_from, address))
        return is_first

    async def handle_MAIL(self, server, session, envelope, address, options):
        if address.startswith("stranger"):
            return "553 5.7.1 Not your address"
        envelope.mail_from = address
        envelope.mail_options.extend(options)
        return "250 OK"

    async def handle_RCPT(self, server, session, envelope, address, options):
        if address.startswith("refused"):
            return "550 5.1.1 No such user"
        if address.startswith("deferred") and self.is_first_try(envelope, address):
            return "451 4.7.1 Greylisted"
        if address.startswith("hangs-early") and self.is_first_try(envelope, address):
            await asyncio.Future()
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        [address] = envelope.rcpt_tos
        if address.startswith("spam"):
            return "554 5.7.1 Looks like spam"
        record(envelope)
        if address.startswith("hangs-late"):
            await asyncio.Future()
        return "250 OK"


def record(envelope):
    text = envelope.content.decode()
    message = email.message_from_string(text, policy=email.policy.default)
    [to] = message["to"].addresses
    line = {
        "recipient": envelope.rcpt_tos[0],
        "name": to.display_name,
        "headers": {name.lower(): str(value) for name, value in message.items()},
        "body": message.get_body(("plain",)).get_content(),
    }
    with (FOLDER / f"{envelope.mail_from}.jsonl").open("a") as file:
        file.write(json.dumps(line) + "\n")


def authenticate(server, session, envelope, mechanism, given):
    return AuthResult(success=(given.login, given.password) == LOGIN, handled=False)


async def main():
    logging.disable()
    tls = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    tls.load_cert_chain(FOLDER / "server.crt", FOLDER / "server.key")
    handler = Handler()

    async def listen(wrapper, **options):
        def connection():
            return SMTP(handler, hostname="localhost", authenticator=authenticate, **options)

        server = await asyncio.get_running_loop().create_server(
            connection, "127.0.0.1", 0, ssl=wrapper
        )
        return server.sockets[0].getsockname()[1]

    strict = {"tls_context": tls, "require_starttls": True, "auth_required": True}
    starttls = await listen(None, enable_SMTPUTF8=True, **strict)
    # This one lacks SMTPUTF8.
    wrapped = await listen(tls, auth_require_tls=False)
    print(starttls, wrapped, flush=True)
    await asyncio.Future()


asyncio.run(main())
