"""SQLite's disk is nearly full, and what is left is kept for an owner."""

import os
import shutil

from faults import refusals, writes
from faults.bounds.harness import AS_SHIPPED
from faults.form import Form
from faults.full_disk import mount_small_disk
from faults.load import verify, within
from rig.bench import Bench
from rig.client import Call, Request, commands

LEFT_MIB = 4
NOTICES_WITHIN = 15


def run(bench: Bench) -> None:
    disk, report = mount_small_disk(bench), bench.report
    if not disk:
        report.skip("this account may not mount a small disk")
        return
    server = bench.server(bench.store(disk), AS_SHIPPED)
    form, unwanted = Form(server, "disk"), Form(server, "unwanted")
    token, rogue = (server.run(Call("token create", name=it, role="agent")) for it in ("a", "b"))
    for mark in ("first", "second"):
        server.send(Request.json(unwanted.link, {"answers": {"mark": mark}})).data()
    series = [writes.posts(form), writes.submissions(form), writes.edits(form, token["token"])]
    sent = [next(it) for it in series]

    def expect_readyz(status: int) -> None:
        is_so = within(NOTICES_WITHIN, lambda: server.send(Request("/readyz")).status == status)
        report.check(is_so, f"/readyz becomes {status}", server.send(Request("/readyz")))

    ballast = disk / "ballast"
    with ballast.open("wb") as file:
        os.posix_fallocate(file.fileno(), 0, shutil.disk_usage(disk).free - (LEFT_MIB << 20))
    report.note("left on the disk, MiB", f"{LEFT_MIB} of {shutil.disk_usage(disk).total >> 20}")
    expect_readyz(503)
    for write in sent:
        write.send(server)
        refusals.review_refusal(report, write, write.replies[-1], {503: "disk"})
    report.check(not form.traces(), "a refusal stores nothing", form.traces())

    server.sign_in()
    server.run(Call("token revoke", id=rogue["id"]))
    revoked = server.send(commands(rogue["token"], [Call("app list")]))
    report.check(revoked.status == 401, "an owner can revoke a token", revoked)
    server.run(Call("response erase", app=unwanted.app, id="1", rewriteLater=True))
    server.run(Call("response erase", app=unwanted.app, id="2"))
    report.check(not unwanted.traces(), "an owner can erase", unwanted.traces())

    ballast.unlink()
    expect_readyz(200)
    for write in sent:
        report.check(write.send(server), "each write succeeds once there is room", write)
    verify(report, sent, form.traces())
    bench.check_store(server)
