"""What holds for every route, shown by walking the whole table of them."""

import re
from contextlib import closing

import pytest

from tests.support.website import Website, finish, start
from trainer.base.errors import TrainerError
from trainer.web.site import Site, site_for

OPEN_TO_ALL = {
    *("/welcome", "/join", "/join/<code>", "/sign-in", "/sign-out", "/api/join", "/check/<certificate>"),
    *("/health", "/language", "/offline", "/manifest.webmanifest", "/service-worker.js", "/static/<path:filename>"),
    *("/phone/", "/phone/<path:name>", "/single-sign-on", "/single-sign-on/back"),
}
HOSTILE = '<img src=x onerror=alert(1)>"</script>'


def routes(website, **blanks):
    for rule in website.application.url_map.iter_rules():
        for method in sorted(rule.methods - {"HEAD", "OPTIONS"}):
            yield rule.rule, method, re.sub(r"<(?:\w+:)?(\w+)>", lambda blank: blanks.get(blank[1], "x"), rule.rule)


def test_a_stranger_reaches_only_the_door(website):
    replies = {(rule, method): website.stranger().open(path, method=method) for rule, method, path in routes(website)}
    kept_out = {(reply.status_code, reply.location) for (rule, _), reply in replies.items() if rule not in OPEN_TO_ALL}
    assert kept_out == {(401, None), (303, "/welcome")}


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "elsewhere.example"}, 400),
        ({"Host": "localhost.elsewhere.example"}, 400),
        ({"Origin": "http://elsewhere.example"}, 403),
        ({"Origin": "http://localhost:81"}, 403),
        ({"Origin": "null"}, 403),
    ],
    ids=str,
)
def test_every_route_refuses_a_host_or_an_origin_that_is_not_ours(website, headers, status):
    client = website.program()
    assert {client.open(path, method=method, headers=headers).status_code for _, method, path in routes(website)} == {
        status
    }


def test_another_site_can_link_to_a_page_but_not_post_to_it(website):
    client, headers = website.browser(), {"Sec-Fetch-Site": "cross-site"}
    posted = {client.post(path, headers=headers).status_code for _, method, path in routes(website) if method == "POST"}
    assert (posted, client.get("/", headers=headers).status_code) == ({403}, 200)


def test_every_reply_forbids_framing_inline_scripts_and_sniffing(website):
    client = website.browser()
    for _, method, path in sorted(routes(website, name="totals"), key=lambda route: route[1]):
        headers = client.open(path, method=method).headers
        policy = headers["Content-Security-Policy"]
        assert ("default-src 'none'" in policy, "frame-ancestors 'none'" in policy) == (True, True), path
        assert ("unsafe" in policy, headers["X-Content-Type-Options"]) == (path == "/worksheets/totals", "nosniff"), (
            path
        )
        assert headers["Cache-Control"] == ("no-cache" if path.endswith(".js") else "no-store"), path


def test_during_an_exam_no_page_that_could_help_opens(website):
    client = website.browser()
    earlier = finish(client, start(client, "exam", plan="certification"))["drill"]
    exam = start(client, "exam", plan="quick-check")["drill"]
    blanks = {"name": "totals", "drill": earlier, "drill_id": earlier, "attempt": earlier}
    pages = [path for rule, method, path in routes(website, **blanks) if method == "GET" and rule not in OPEN_TO_ALL]
    for_others = ("/console", "/instructors", "/api/results")
    replies = {path: client.get(path) for path in pages if not path.startswith(for_others)}
    assert [path for path, reply in replies.items() if reply.status_code != 409] == ["/"]
    assert all(exam in reply.text and "exam is still running" in reply.text for reply in replies.values())


def test_one_trainee_cannot_fetch_anothers_certificate_or_record(website):
    mei, ana = website.browser("Mei Chen"), website.browser("Ana")
    attempt = finish(mei, start(mei, "exam", plan="certification"))["drill"]
    assert [client.get(f"/certificates/{attempt}").status_code for client in (mei, ana)] == [200, 404]
    assert ["Mei Chen" in client.get("/record").text for client in (mei, ana)] == [True, False]


def test_names_and_titles_stay_text_on_every_page(store, data, write):
    title = f"title: '{HOSTILE}'\nabout: '{HOSTILE}'\n"
    write("house/ours.yaml", f"{title}names: {{tie: '{HOSTILE}'}}\ncurrency: '<img src'")
    write("house/one.yaml", f"{title}steps: [{{title: '{HOSTILE}', ask: winner, hands: 1}}]")
    write("house/test.yaml", f"{title}certificate: true\nsections: [{{title: '{HOSTILE}', ask: winner, hands: 1}}]")
    with closing(Website(data, write("house/course.yaml", f"{title}units: [one, test]").parent)) as website:
        client, code = website.browser(HOSTILE, id=HOSTILE), website.code(HOSTILE)
        opened = client.post("/drills", data={"mode": "exam", "plan": "test", "examiner": HOSTILE})
        attempt = finish(client, client.get(f"/api{opened.location}").json)["drill"]
        paths = [
            path
            for _, method, path in routes(website, name="test", code=code, attempt=attempt, drill_id=attempt)
            if method == "GET"
        ]
        paths += ["/worksheets/one", f"/drills/{start(client, plan='one')['drill']}", "/lessons/" + HOSTILE]
        pages = {path: reply.text for path in paths if (reply := client.get(path)).mimetype == "text/html"}
        assert [path for path, page in pages.items() if "<img src=x" in page or '<img src"' in page] == []
        assert sum("&lt;img src=x" in page for page in pages.values()) >= 14
        saved = client.get(f"/certificates/{attempt}?save").headers["Content-Disposition"]
        assert saved == "attachment; filename=certificate-img-src-x-onerror-alert-1-script.html"


def test_behind_an_https_proxy_the_cookie_is_secure_and_tries_go_by_the_forwarded_address(store, data):
    with closing(Website(data, site=Site("127.0.0.1", 80, public_url="https://dealers.example.com"))) as website:

        def join(code, forwarded):
            headers = {
                "Host": "dealers.example.com",
                "Origin": "https://dealers.example.com",
                "X-Forwarded-For": forwarded,
            }
            return website.stranger().post(f"/join/{code}", data={"name": "Mei"}, headers=headers)

        for number in range(20):
            join("WRONG", f"10.9.9.{number}, 10.0.0.1")
        assert join(website.code(), "10.0.0.1").status_code == 429
        cookie = join(website.code(), "10.0.0.2").headers["Set-Cookie"]
        assert {"Secure", "HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))


def test_a_classroom_server_goes_by_its_machines_addresses(monkeypatch):
    monkeypatch.setattr("trainer.web.site.network_addresses", lambda: ["192.168.1.20", "10.0.0.5"])
    lan, private = Site("0.0.0.0", 8642), Site("127.0.0.1", 8642)
    assert (lan.address, lan.other_addresses) == ("http://192.168.1.20:8642", ["http://10.0.0.5:8642"])
    assert [lan.is_called(name) for name in ("10.0.0.5", "localhost", "192.168.1.21", "")] == [True, True, False, False]
    assert (private.is_called("10.0.0.5"), private.is_private, lan.is_private) == (False, True, False)


@pytest.mark.parametrize(
    "url", ["dealers.example.com", "ftp://a.example", "https://a.example/app", "https://", "https://a:b"]
)
def test_what_is_no_public_address(url):
    with pytest.raises(TrainerError, match="--public-url takes"):
        site_for(None, False, 0, url)


def test_a_public_address_is_kept_as_a_browser_writes_it():
    assert site_for(None, False, 0, "HTTPS://Dealers.example.com:443/").address == "https://dealers.example.com"
