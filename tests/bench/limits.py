"""How soon, and in how much memory, input past the limits is refused."""

import os
import subprocess
import tempfile
import time
from pathlib import Path

from tests.support import program

GIGABYTE = 2**30
BOMB = "a0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(f"a{n}: &a{n} [{f'*a{n - 1}, ' * 9}]\n" for n in range(1, 10))
EXPORT, PAPER = '{"baccarat-trainer-export":1}\n', '<script type="application/json" id="paper">'
CASES = {
    "plan, alias bomb": ("check", BOMB),
    "plan, 50,000 levels": ("check", "title: " + "[" * 50_000),
    "plan, hands: 999999999999": ("check", "steps: [{ask: total, hands: 999999999999}]"),
    "plan, gigabyte line": ("check", "title: ", GIGABYTE),
    "import, 50,000 levels": ("import", EXPORT + "[" * 50_000),
    "import, gigabyte line": ("import", EXPORT, GIGABYTE),
    "import, longest line of empty lists": ("import", EXPORT + "[" + "[]," * 690_000 + "[]]"),
    "backup, a gigabyte that is none": ("restore", "PK", GIGABYTE),
    "certificate, 50,000 levels": ("verify", PAPER + "[" * 50_000),
    "certificate, gigabyte line": ("verify", PAPER, GIGABYTE),
    "certificate, largest of empty lists": ("verify", PAPER + "[" + "[]," * 1_390_000 + "[]]"),
}
# A process inherits its parent's peak memory, so a small one stands between this and the one that is measured.
MEASURE = """
import os, subprocess, sys, time
began = time.perf_counter()
child = subprocess.Popen(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
_, status, usage = os.wait4(child.pid, 0)
print(f"exit {os.waitstatus_to_exitcode(status)}, {time.perf_counter() - began:.2f} s, {usage.ru_maxrss / 1024:.0f} MB")
"""


def main():
    with tempfile.TemporaryDirectory() as name:
        path, data = Path(name) / "input.yaml", ["--data", str(Path(name) / "data")]
        for words, (command, text, *size) in CASES.items():
            path.write_text(text)
            if size:
                os.truncate(path, size[0])
            measure = [program.COMMAND[0], "-c", MEASURE, *program.COMMAND, command, str(path), *data]
            print(f"{words}:", subprocess.check_output(measure, env=program.environment(), text=True).strip())

        drill = program.Piped("practice", *data)
        drill.until("question")
        began, megabyte = time.perf_counter(), "7" * 2**20
        drill.process.stdin.write(megabyte)
        drill.until("retry")
        refused = time.perf_counter() - began
        for _ in range(1023):
            drill.process.stdin.write(megabyte)
        peak = Path(f"/proc/{drill.process.pid}/status").read_text().partition("VmHWM:")[2].split()[0]
        print(f"answer, gigabyte line: refused in {refused:.2f} s, {int(peak) / 1024:.0f} MB, exit {drill.finish()}")
