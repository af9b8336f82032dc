"""Print the table's page as the server sends it, for the scripts' unit tests."""

import sys
import tempfile
from contextlib import closing

from tests.support.databases import open_store
from tests.support.website import Website

with tempfile.TemporaryDirectory() as data, closing(open_store(data)), closing(Website(data)) as website:
    mode, plan = sys.argv[1], {"practice": "winner", "exam": "quick-check"}[sys.argv[1]]
    page = website.browser().post("/drills", data={"mode": mode, "plan": plan}, follow_redirects=True)
    assert page.status_code == 200, page.text
    sys.stdout.buffer.write(page.data)
