"""The real server in another process, on loopback, and a program that talks to it."""

import json
import subprocess
import time
from contextlib import redirect_stdout, suppress
from http.client import HTTPConnection, HTTPException
from io import BytesIO, TextIOWrapper
from unittest.mock import patch
from urllib.parse import urlsplit

from tests.support import program
from trainer.cli.main import main


class Server:
    def __init__(self, data, *options, database="", **streams):
        self._database = ["--database", database] if database else []
        self.data, self._options, self._streams, self.port = data, [*self._database, *options], streams, 0
        self.start()

    def start(self):
        """Again on the same port, after a stop."""
        command = [*program.COMMAND, "serve", "--json", "--port", self.port, "--data", self.data, *self._options]
        self.process = subprocess.Popen(
            list(map(str, command)),
            stdout=subprocess.PIPE,
            encoding="utf-8",
            env=program.environment(),
            **self._streams,
        )
        self.ready = json.loads(self.process.stdout.readline())
        self.url = self.ready["url"]
        self.port = urlsplit(self.url).port

    def kill(self):
        """Without warning. Returns once nothing listens on the port."""
        self.process.kill()
        self.wait()
        deadline = time.monotonic() + program.PATIENCE_S
        while self.is_listening():
            assert time.monotonic() < deadline, "a worker outlived the server"
            time.sleep(0.05)

    def stop(self):
        self.process.terminate()
        return self.wait()

    def wait(self):
        self.process.stdout.close()
        return self.process.wait(program.PATIENCE_S)

    def is_listening(self):
        connection = HTTPConnection("127.0.0.1", self.port)
        try:
            connection.connect()
        except OSError:
            return False
        connection.close()
        return True

    def invite(self, *options):
        """Runs the command in this process, and gives the code."""
        arguments = ["invite", "--json", "--data", self.data, *self._database, *options]
        with patch("signal.signal"), redirect_stdout(TextIOWrapper(BytesIO(), encoding="utf-8")) as printed:
            assert main(list(map(str, arguments))) == 0
        printed.seek(0)
        return json.load(printed)["code"]


class Client:
    """Keeps its connection open, as a browser does."""

    def __init__(self, port, headers=()):
        self.headers = {"Content-Type": "application/json", **dict(headers)}
        self._connection = HTTPConnection("127.0.0.1", port, timeout=program.PATIENCE_S)

    def send(self, path, body=None):
        """Gives the status and the reply."""
        try:
            sent = None if body is None else json.dumps(body).encode()
            self._connection.request("GET" if sent is None else "POST", path, sent, self.headers)
            response = self._connection.getresponse()
            return response.status, json.loads(response.read())
        except BaseException:
            self.close()
            raise

    def ok(self, path, body=None):
        status, reply = self.send(path, body)
        assert status == 200, reply
        return reply

    def persist(self, path, body=None):
        """Asks again until it is answered, as the table's scripts do."""
        deadline = time.monotonic() + program.PATIENCE_S
        while time.monotonic() < deadline:
            with suppress(OSError, HTTPException):
                status, reply = self.send(path, body)
                if status != 503:
                    assert status == 200, reply
                    return reply
            time.sleep(0.05)
        raise TimeoutError(path)

    def join(self, code, name, as_browser=False):
        token = self.ok("/api/join", {"code": code, "name": name})["token"]
        self.headers |= {"Cookie": f"baccarat_trainer={token}"} if as_browser else {"Authorization": f"Bearer {token}"}
        return self

    def close(self):
        self._connection.close()
