"""A class of three with an exam of its own, and its administrator."""

from tests.support import oracle
from tests.support.website import finish, make_class, start, upload
from tests.support.workbooks import records_of

FINAL = """
title: Final
rules: standard
certificate: yes
valid-for: 1 year
time-limit: 10m
sections:
  - {title: Winners, ask: [winner], hands: 4, pass: 75%}
  - {title: Payouts, ask: [payout], hands: 2, pass: 100%}
"""
DAY_MS = 24 * 3_600_000


def missing_payouts(question):
    return "98765" if question["kind"] == "payout" else oracle.answer(question)


class Intake:
    def __init__(self, website):
        self.website, self.ana = website, website.instructor()
        assert upload(self.ana, "/console/material", {"final.yaml": FINAL}).status_code == 200
        self.march = make_class(self.ana, roster="Name,ID\nMei Chen,007\nJosé Peña,8\n=Li+Wei,9\n")
        self.ana.post(f"{self.march}/uploads", data={"plan": "final"})
        self.phones = website.phones(self.ana, self.march)
        self.ids = {name.split()[0]: website.trainee_id(name) for name in ("Mei Chen", "José Peña", "=Li+Wei")}

    def open(self, *present, by=None, **extra):
        form = {"exam": "final", "present": [self.ids[name] for name in present]}
        return (by or self.ana).post(
            f"{self.march}/sittings/new", data=form | {f"extra-{self.ids[name]}": time for name, time in extra.items()}
        )

    def sit(self, name, by=oracle.answer):
        self.website.clock.passed += 1000  # attempts are in the order of their starts
        return finish(self.phones[name], start(self.phones[name], "exam", plan="final"), by)["drill"]

    def try_alone(self, name):
        return self.phones[name].post("/api/drills", json={"mode": "exam", "plan": "final"})

    def limit(self, **limits):
        assert self.ana.post("/console/exams", data={"exam": "final", **limits}).status_code == 303

    def days_pass(self, days):
        self.website.clock.passed += days * DAY_MS
        self.ana = self.website.instructor()

    def audit(self, **filters):
        return records_of(self.ana.get("/console/audit", query_string={"as": "xlsx", **filters}).data)
