"""The real program in another process: through pipes, or on a pseudo-terminal."""

import json
import os
import re
import subprocess
import sys
import time
from pathlib import Path

from tests.support import oracle

ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-m", "trainer"]
PATIENCE_S = 60
KEYPAD = {"draw": "+", "stand": "-", "player": "4", "tie": "5", "banker": "6", "push": "*", "lose": "/"}


def environment(**extra):
    kept = {name: value for name, value in os.environ.items() if name not in ("NO_COLOR", "COLUMNS", "LINES")}
    kept["PYTHONDONTWRITEBYTECODE"] = "1"  # it is compiled beforehand, and a test's full disk would cut a .pyc short
    return kept | {"PYTHONPATH": str(ROOT), "PYTHONUTF8": "1", "TERM": "xterm-256color"} | extra


def run(*arguments, typed="", **options):
    env = environment(**options.pop("env", {}))
    return subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=typed,
        capture_output=True,
        encoding="utf-8",
        env=env,
        timeout=PATIENCE_S,
        check=False,
        **options,
    )


class Piped:
    """A drill under --json."""

    def __init__(self, *arguments, **options):
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        command = [*COMMAND, *map(str, arguments), "--json"]
        self.process = subprocess.Popen(command, encoding="utf-8", env=environment(), **pipes, **options)
        self.events = []

    def until(self, *wanted):
        """The next event of a wanted kind, or None at the end of the output."""
        for text in self.process.stdout:
            self.events.append(json.loads(text))
            if self.events[-1]["event"] in wanted:
                return self.events[-1]
        return None

    def send(self, text):
        self.process.stdin.write(text + "\n")
        self.process.stdin.flush()

    def answer(self, count=None, by=oracle.answer):
        """Gives the event that follows the last answer: a question, or the summary."""
        last = self.events[-1] if self.events else None
        event = last if last and last["event"] == "question" else self.until("question", "summary")
        while event and event["event"] == "question" and count != 0:
            self.send(by(event))
            count = count and count - 1
            event = self.until("question", "summary")
        return event

    def finish(self):
        """Ends the input, and gives the exit status."""
        self.process.stdin.close()
        self.until()
        self.errors = self.process.stderr.read()
        for pipe in (self.process.stdout, self.process.stderr):
            pipe.close()
        return self.process.wait(PATIENCE_S)


class Terminal:
    def __init__(self, *arguments, command=COMMAND, cwd=None, clock=None, **env):
        """With a `StoppedClock`, the program's time passes only when a key is pressed or the test moves it."""
        import pexpect
        import pyte

        self._pause, command = (clock.advance, clock.command) if clock else (time.sleep, command)
        self.screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self.screen)
        self.raw = b""
        self.child = pexpect.spawn(
            command[0], [*command[1:], *map(str, arguments)], env=environment(**env), dimensions=(24, 80), cwd=cwd
        )
        self.child.delaybeforesend = None

    @property
    def text(self):
        return "\n".join(row.rstrip() for row in self.screen.display)

    def read(self, seconds):
        """Says whether anything came."""
        import pexpect

        try:
            data = self.child.read_nonblocking(65536, seconds)
        except (pexpect.TIMEOUT, pexpect.EOF):
            return False
        self.feed(data)
        return True

    def feed(self, data):
        self.raw = self.raw[-100_000:] + data
        self._stream.feed(data)

    def wait(self, wanted):
        """For some text to show, or for a test of the screen's text to hold."""
        holds = wanted if callable(wanted) else lambda text: wanted in text
        deadline = time.monotonic() + PATIENCE_S
        while not holds(self.text):
            assert self.read(0.05) or self.child.isalive(), f"it ended before {wanted!r}:\n{self.text}"
            assert time.monotonic() < deadline, f"{wanted!r} never came:\n{self.text}"
        while self.read(0.03):
            pass
        return self.text

    def press(self, keys, then=None):
        """Waits first, as a person would, so that the keys are not taken for spill-over or habit."""
        self._pause(0.65 if keys == "\r" else 0.25)
        while self.read(0):
            pass
        before = self.text
        self.child.send(keys)
        return self.wait(then or (lambda text: text != before))

    def resize(self, columns, rows):
        self.screen.resize(rows, columns)
        self.child.setwinsize(rows, columns)

    def end(self):
        """Waits for the program to exit, and gives its status."""
        deadline = time.monotonic() + PATIENCE_S
        while self.read(0.05) or self.child.isalive():
            assert time.monotonic() < deadline, self.text
        self.child.close()
        return self.child.exitstatus

    def cards(self):
        """Player's and Banker's ranks, read off the felt."""
        row = self.screen.display[3]
        corners = [[row[start + 1 : start + 3].strip() for start in starts] for starts in ((3, 14, 26), (43, 54, 66))]
        return [[rank + "S" for rank in side if rank] for side in corners]

    def right_answer(self):
        """From what the screen shows, and nothing else."""
        text, (player, banker) = self.text, self.cards()
        question = {"player": player, "banker": banker, "kind": "winner"}
        if found := re.search(r"What is (\w+)'s total", text):
            question |= {"kind": "total", "side": found[1].lower()}
        elif found := re.search(r"Does (\w+) draw", text):
            question |= {"kind": f"{found[1].lower()}-draws", "side": found[1].lower()}
        elif found := re.search(r"\$([\d,]+) on (\w+)\. What", text):
            question |= {"kind": "payout", "bet": {"on": found[2].lower(), "stake": found[1].replace(",", "")}}
        return oracle.answer(question)

    def right_keys(self):
        right = self.right_answer()
        return KEYPAD.get(right, right + "\r" * ("." in right))
