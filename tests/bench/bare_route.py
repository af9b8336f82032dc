"""The yardstick for the web: a bare Flask route that commits one row, served and synced as the trainer is."""

import sqlite3
import sys
from functools import partial
from threading import Lock

from flask import Flask, request

from trainer.web import server
from trainer.web.site import Site


def application(path):
    bare, writer = Flask(__name__), Lock()
    db = sqlite3.connect(path, isolation_level=None, check_same_thread=False)
    db.executescript("PRAGMA synchronous = EXTRA; CREATE TABLE IF NOT EXISTS answers (seq, typed)")

    @bare.post("/")
    def commit():
        with writer:
            db.execute("INSERT INTO answers VALUES (:seq, :typed)", request.json)
        return {"stored": True}

    return bare


if __name__ == "__main__":
    server.serve(partial(application, sys.argv[1]), Site("127.0.0.1", int(sys.argv[2])), workers=1)
