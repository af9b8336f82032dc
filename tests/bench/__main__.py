"""Runs the benchmarks: `python -m tests.bench [NAME...]`. They print figures, and are not tests."""

import compileall
import os
import platform
import sys
from importlib import import_module

from tests.support.program import ROOT

NAMES = ["coach", "exam", "course", "speed", "web", "phone", "school", "sites", "transfer", "backup", "memory"]
NAMES += ["scale", "limits"]

wanted = sys.argv[1:] or NAMES
if not set(wanted) <= set(NAMES):
    sys.exit(f"Choose from: {', '.join(NAMES)}")
compileall.compile_dir(ROOT / "trainer", quiet=1)  # as installing does
print(f"Python {platform.python_version()}, {platform.system()} {platform.machine()}, {os.cpu_count()} cores")
for name in wanted:
    print(f"\n== {name}", flush=True)
    import_module(f"tests.bench.{name}").main()
