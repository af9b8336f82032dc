"""The web application in this process, and its visitors."""

from tests.support import oracle
from tests.support.sitting import Clock
from trainer.app import invites
from trainer.app.school import SchoolPool, Settings
from trainer.web.application import create_application
from trainer.web.site import Site


class Website:
    """Its clock stands still until the test moves it."""

    def __init__(self, data, drills="", site=None):
        self.clock = Clock()
        self.schools = SchoolPool(Settings(str(data), str(drills)), self.clock)
        self.application = create_application(self.schools, site or Site("127.0.0.1", 80))

    def close(self):
        self.schools.close()

    def code(self, class_name=""):
        with self.schools.school() as school:
            return invites.for_newcomers(school, class_name).code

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
