"""The phone app's Python, run in this process with no browser."""

from tests.support.website import finish, start
from trainer.web.phone import application


class Phone:
    def __init__(self, website, folder, at_school=None):
        """`at_school` is the signed-in client through which it reaches the school."""
        application.create_records(str(folder))
        self._python = application.Phone(str(folder), "", "" if at_school else '{"files": {}}', website.clock)
        self.client, self.at_school, self._clock = self._python.application.test_client(), at_school, website.clock
        self.carried = []

    def close(self):
        self._python.schools.close()

    def exchange(self):
        """As `exchange.js` does. Gives the school's last reply."""
        heard, self.carried = None, []
        while message := self.client.post("/api/exchange", data=heard.data if heard else b"").data:
            heard = self.at_school.post("/api/exchange", data=message)
            self.carried += [message.decode(), heard.text]
            if heard.status_code != 200:
                break
        return heard

    def practise(self, hands=2, **more):
        self._clock.passed += 60_000
        return finish(self.client, start(self.client, hands=hands, **more))
