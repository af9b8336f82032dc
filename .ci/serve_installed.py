"""Starts the installed `serve`, and fetches a page and every static file that the checkout has."""

import json
import subprocess
from pathlib import Path
from urllib.request import ProxyHandler, Request, build_opener

STATIC = Path(__file__).resolve().parents[1] / "trainer" / "web" / "static"

with subprocess.Popen(["baccarat-trainer", "serve", "--port", "0", "--json"], stdout=subprocess.PIPE) as server:
    try:
        url = json.loads(server.stdout.readline())["url"]
        files = [f"/static/{path.relative_to(STATIC).as_posix()}" for path in STATIC.rglob("*.*")]
        for path in ["/welcome", *files]:
            build_opener(ProxyHandler({})).open(url + path).close()
        with build_opener(ProxyHandler({})).open(Request(f"{url}/welcome", headers={"Accept-Language": "ko"})) as page:
            assert "바카라" in page.read().decode()
        print(f"Served a page and {len(files)} files.")
    finally:
        server.terminate()
