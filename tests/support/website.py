"""The web application in this process, and its visitors."""

import html
import re
from io import BytesIO

from jinja2 import MemcachedBytecodeCache

from tests.support import oracle
from tests.support.databases import settings_for
from tests.support.sitting import Clock
from tests.support.workbooks import records_of
from trainer.app.access import instructors
from trainer.app.access.instructors import Role
from trainer.app.people import classes, invites, people
from trainer.app.school import SchoolPool
from trainer.web.application import create_application
from trainer.web.site import Site

PASSWORD, SCHOOL = "correct horse", "Riverside Dealer School"
_NOT_FOLLOWED = ("/worksheets/", "/hands-free", "/language")  # dealt by chance, and the same from every page


class _Compiled(dict):
    set = dict.__setitem__


_TEMPLATES = MemcachedBytecodeCache(_Compiled(), ignore_memcache_errors=False)  # or each test compiles them again


class Website:
    """Its clock stands still until the test moves it."""

    def __init__(self, data, drills="", site=None):
        self.clock = Clock()
        self.schools = SchoolPool(settings_for(data, drills), self.clock)
        self.application = create_application(self.schools, site or Site("127.0.0.1", 80))
        self.application.jinja_env.bytecode_cache = _TEMPLATES

    def close(self):
        self.schools.close()

    def code(self, class_name=""):
        with self.schools.school() as school:
            return invites.for_newcomers(
                school, classes.keep(school, classes.named_or_new(school, class_name)) if class_name else None
            ).code

    def stranger(self, address="127.0.0.1"):
        client = self.application.test_client()
        client.environ_base["REMOTE_ADDR"] = address
        return client

    def program(self, name="Mei", **more):
        client = self.stranger()
        token = client.post("/api/join", json={"code": self.code(), "name": name, **more}).json["token"]
        client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        return client

    def browser(self, name="Mei", **more):
        client = self.stranger()
        assert client.post(f"/join/{self.code()}", data={"name": name, **more}).status_code == 303
        return client

    def instructor(self, name="Ana Silva", role=Role.INSTRUCTOR):
        """The first is the administrator."""
        with self.schools.school() as school:
            code = instructors.new_link(school, instructors.add(school, name, role)).code
        client = self.stranger()
        made = client.post(f"/instructors/set-up/{code}", data={"password": PASSWORD, "school": SCHOOL})
        assert made.status_code == 303, text_of(made)
        return client

    def phones(self, console, class_address):
        """Each trainee of the class, signed in by their personal code. By first name."""
        clients = {}
        for name, code in codes_on(console.post(f"{class_address}/links")).items():
            clients[name.split()[0]] = client = self.stranger()
            assert client.post(f"/join/{code}").status_code == 303
        return clients

    def trainee_id(self, name):
        with self.schools.school() as school:
            return people.on_record(school, name, "").id


def same_visitor(client, website):
    moved = website.stranger()
    for name in ("baccarat_trainer", "baccarat_trainer_staff"):
        if cookie := client.get_cookie(name):
            moved.set_cookie(name, cookie.value)
    return moved


def start(client, mode="practice", **more):
    reply = client.post("/api/drills", json={"mode": mode, **more})
    assert reply.status_code == 200, reply.json
    return reply.json


def answer(client, reply, by=oracle.answer):
    question = reply["events"][-1]
    sent = client.post(f"/api/drills/{reply['drill']}/answers", json={"seq": question["seq"], "typed": by(question)})
    assert sent.status_code == 200, sent.json
    return sent.json


def finish(client, reply, by=oracle.answer):
    while reply["events"][-1]["event"] == "question":
        reply = answer(client, reply, by)
    return reply


def text_of(reply):
    """What a page says, without its tags."""
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def hidden_fields(reply):
    found = re.findall(r'<input type="hidden" name="([^"]*)" value="([^"]*)"', reply.text)
    return {name: html.unescape(value) for name, value in found}


def confirm(client, asked):
    """Says yes on a page that asks."""
    assert asked.status_code == 200, text_of(asked)
    return client.post(asked.request.path, data=hidden_fields(asked))


def upload(client, path, files, **fields):
    sent = [(BytesIO(data if isinstance(data, bytes) else data.encode()), name) for name, data in files.items()]
    return client.post(path, data={"file": sent, **fields})


def make_class(console, name="March", roster="", **settings):
    """Gives the address of its page."""
    made = console.post("/console/classes", data={"name": name, **settings})
    assert made.status_code == 303, text_of(made)
    address = made.location.removesuffix("/enrol")
    if roster:
        assert confirm(console, upload(console, f"{address}/roster", {"roster.csv": roster})).status_code == 303
    return address


def codes_on(reply):
    """By whom each is for."""
    return {
        html.unescape(name): code
        for name, code in re.findall(r"<h2>(.*?)</h2>.*?<code>(.*?)</code>", reply.text, re.DOTALL)
    }


def every_page(client, first):
    """By address, each one's status and what it holds."""
    pages, waiting = {}, [first]
    while waiting:
        if (path := waiting.pop()) not in pages:
            reply = client.get(path)
            is_workbook = reply.data.startswith(b"PK")
            pages[path] = reply.status_code, records_of(reply.data) if is_workbook else reply.text
            links = [] if is_workbook else re.findall(r'<a [^>]*href="(/[^"#]*)', reply.text)
            waiting += [html.unescape(link) for link in links if not link.startswith(_NOT_FOLLOWED)]
    return pages
