"""Memory over a long drill on the full screen. It reads /proc, so it needs Linux."""

import re
import tempfile
from pathlib import Path

from tests.support import program

HANDS = 10_000
# The real screen, without the pause after an answer that would make this take hours.
HURRIED = "import trainer.terminal.screen as s; s.SPILL_S = 0; import trainer.cli.main as m; m.main()"


def resident_mb(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


def memory(folder):
    """Every key that can answer or dismiss is sent in turn, so most answers are misses, which cost the most."""
    terminal = program.Terminal(
        "practice", "--trainee", "Mei", "--data", folder, command=[program.COMMAND[0], "-c", HURRIED]
    )
    terminal.wait("total")
    sizes = {}
    for mark in (100, 1_000, HANDS):
        while int(re.search(r"hand (\d+)", terminal.screen.display[0])[1]) < mark:
            terminal.child.send("1 1 d 1 d 1 p / " * 5)
            terminal.read(5)
            while terminal.read(0.01):
                pass
        sizes[mark] = resident_mb(terminal.child.pid)
    terminal.child.close(force=True)
    return ", ".join(f"{size:.1f} MB at hand {hand:,}" for hand, size in sizes.items())


def main():
    with tempfile.TemporaryDirectory() as folder:
        print(memory(folder))
