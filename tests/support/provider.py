"""A real OpenID Connect provider on loopback, npm's `oidc-provider`, which a test can make misbehave."""

import subprocess
from pathlib import Path
from urllib.parse import urljoin

import requests

from tests.support.program import ROOT

PACKAGE = ROOT / ".ci" / "scripts" / "node_modules" / "oidc-provider" / "lib" / "index.js"


class Provider:
    def __init__(self):
        command = ["node", Path(__file__).with_suffix(".mjs"), PACKAGE.as_uri()]
        self._process = subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8")
        self.issuer = self._process.stdout.readline().strip()

    def close(self):
        with self._process:
            self._process.kill()

    def order(self, **orders):
        """`provider.mjs` lists what it takes."""
        requests.post(f"{self.issuer}/orders", json=orders).raise_for_status()

    def form_for(self, back):
        """Register the school, and give what its administrator would type into the console."""
        self.order(back=back)
        typed = {"title": "Riverside ID", "issuer": self.issuer, "claim": "employee_number", "scopes": "profile"}
        return typed | {"client-id": "trainer", "secret": "a secret of the school"}

    def employ(self, subject, **claims):
        self.order(people={subject: claims})

    def authorise(self, address, subject):
        """Sign in, or with no subject refuse to. Give the address to which the browser is sent back."""
        with requests.Session() as browser:
            onward = browser.post(browser.get(address).url, data={"sub": subject}, allow_redirects=False)
            return browser.get(urljoin(address, onward.headers["Location"]), allow_redirects=False).headers["Location"]
