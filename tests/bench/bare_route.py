"""The yardstick for the web: a bare Flask route that commits one row, served and synced as the trainer is."""

import sqlite3
import sys
from functools import partial
from threading import Lock, local

from flask import Flask, request

from trainer.web import server
from trainer.web.site import Site


def on_sqlite(path):
    db, writer = sqlite3.connect(path, isolation_level=None, check_same_thread=False), Lock()
    db.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS answers (seq, typed)")

    def commit(row):
        with writer:
            db.execute("INSERT INTO answers VALUES (:seq, :typed)", row)

    return commit


def on_postgres(url):
    import psycopg

    thread = local()

    def commit(row):
        if not hasattr(thread, "db"):
            thread.db = psycopg.connect(url, autocommit=True)
        thread.db.execute("INSERT INTO bare VALUES (%(seq)s, %(typed)s)", row)

    return commit


def application(place):
    bare, commit = Flask(__name__), (on_postgres if place.startswith("postgresql:") else on_sqlite)(place)

    @bare.post("/")
    def answer():
        commit(request.json)
        return {"stored": True}

    return bare


if __name__ == "__main__":
    place, port, workers = sys.argv[1:]
    server.serve(partial(application, place), Site("127.0.0.1", int(port)), int(workers))
