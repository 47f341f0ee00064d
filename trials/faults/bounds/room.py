"""A room full of people, at one address, is told a form's password at the same moment."""

import time
from concurrent.futures import ThreadPoolExecutor

from faults.bounds.harness import AS_SHIPPED, watch
from faults.form import Form
from rig import page
from rig.bench import Bench
from rig.client import Call, Reply, Request
from rig.server import SIGN_IN, Server

FORM_PASSWORD = "written on the whiteboard"


def run(bench: Bench) -> None:
    server, people = bench.server(settings=AS_SHIPPED), 60 if bench.short else 200
    form = locked_form(server, "lecture")

    with watch(bench, server, f"{people} people") as watched, ThreadPoolExecutor() as pool:
        unlocking = pool.submit(watched.send_together, [unlock(form)] * people)
        sign_ins = [server.send(SIGN_IN)]
        while not unlocking.done():
            time.sleep(0.05)
            sign_ins.append(server.send(SIGN_IN))
        let_in = [reply for reply in unlocking.result() if is_let_in(reply)]
        posts = [
            Request.form(form.link, {**page.inputs(reply.text), "mark": f"seat{seat}"})
            for seat, reply in enumerate(let_in)
        ]
        list(pool.map(server.send, posts))

    watched.note("an owner's slowest sign-in, ms", round(max(it.seconds for it in sign_ins) * 1000))
    for reply in sign_ins:
        watched.check(reply.status == 200, "an owner can sign in meanwhile", reply)
    watched.check(len(let_in) == people, "everyone is let in", f"{len(let_in)} were")
    watched.check(form.count() == len(let_in), "each can then answer", f"{form.count()} did")
    wrong = server.send(unlock(form, "a guess"))
    watched.check(wrong.status == 401 and not is_let_in(wrong), "a wrong password fails", wrong)


def locked_form(server: Server, app: str) -> Form:
    form = Form(server, app)
    server.run(Call("share set", app=app, formType="secret", password=FORM_PASSWORD))
    return form


def unlock(form: Form, password: str = FORM_PASSWORD) -> Request:
    return Request.form(form.link, {"_unlock": 1, "_password": password})


def is_let_in(reply: Reply) -> bool:
    return reply.status == 200 and "mark" in page.inputs(reply.text)
