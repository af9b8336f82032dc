"""Single sign-on, against a real provider on loopback."""

import time
from urllib.parse import parse_qs, urlsplit

import pytest

from tests.support.databases import everything_in
from tests.support.website import PASSWORD, confirm, make_class, text_of
from trainer.web.site import Site

BACK, FAR_AWAY = "http://localhost/single-sign-on/back", "192.0.2.7"


class Company:
    """A school with Mei and José on its roster, and a provider that knows Mei and the administrator."""

    def __init__(self, website, provider):
        self.website, self.provider, self.ana = website, provider, website.instructor()
        make_class(self.ana, roster="Name,ID\nMei Chen,007\nJosé Peña,8\n")
        self.form = provider.form_for(BACK)
        assert self.save().status_code == 303
        provider.employ("mei", employee_number="007")
        provider.employ("ana", employee_number="A1")

    def save(self, **changed):
        return self.ana.post("/console/single-sign-on", data=self.form | changed)

    def go(self, subject, query=""):
        """Give a browser that has been to the provider, and the address that it is sent back to."""
        client = self.website.stranger(FAR_AWAY)
        return client, self.provider.authorise(client.get(f"/single-sign-on{query}").location, subject)

    def page_after(self, subject, query=""):
        client, back = self.go(subject, query)
        return text_of(client.get(back, follow_redirects=True))

    def number(self, name, staff):
        with self.website.schools.school() as school:
            ((instructor,),) = school.store.rows("SELECT id FROM instructors WHERE name = ?", name)
        form = {"instructor": instructor, "action": "staff", "staff": staff}
        return self.ana.post("/console/instructors/change", data=form)

    def manage(self, name, action, **form):
        return self.ana.post(f"/console/trainees/{self.website.trainee_id(name)}/{action}", data=form)


@pytest.fixture
def company(website, provider):
    return Company(website, provider)


def whose(client):
    return text_of(client.get("/account", follow_redirects=True))


def signed_in_as(company, subject):
    client, back = company.go(subject)
    client.get(back)
    return whose(client)


def test_a_trainee_is_found_by_staff_number_and_from_then_on_by_account(company):
    assert "Sign in with Riverside ID" in text_of(company.website.stranger().get("/welcome"))
    assert "Mei Chen (007)" in signed_in_as(company, "mei")
    company.provider.employ("mei", employee_number="8")
    assert "Mei Chen (007)" in signed_in_as(company, "mei")
    company.provider.employ("jose", employee_number=8)
    assert "José Peña (8)" in signed_in_as(company, "jose")


def test_it_uses_pkce_and_a_shared_device_asks_again_and_forgets(company):
    asked = parse_qs(urlsplit(company.website.stranger().get("/single-sign-on?shared").location).query)
    assert (asked["code_challenge_method"], asked["prompt"], asked["scope"]) == (
        ["S256"],
        ["login"],
        ["openid profile"],
    )
    client, back = company.go("mei", "?shared")
    client.get(back)
    assert client.get_cookie("baccarat_trainer").max_age is None


def test_a_number_that_is_not_in_the_id_token_comes_from_userinfo(company):
    company.provider.order(forged={"employee_number": None})
    assert "Mei Chen (007)" in signed_in_as(company, "mei")


@pytest.mark.parametrize(
    ("claims", "reason"),
    [
        ({"employee_number": "99", "name": "Mei Chen"}, 'Staff number "99" is not on this school\'s roster'),
        ({"name": "Mei Chen"}, 'Riverside ID gave no staff number in "employee_number"'),
        ({"employee_number": ["8"]}, "gave no staff number"),
        ({"employee_number": "007"}, "is tied to another company account"),
    ],
)
def test_a_stranger_is_refused_with_a_reason(company, store, claims, reason):
    signed_in_as(company, "mei")
    company.provider.employ("zed", **claims)
    assert reason in company.page_after("zed")
    assert store.rows("SELECT count(*) FROM tokens") == [(1,)]


def test_a_leaver_is_refused_and_untying_lets_a_new_account_in(company):
    signed_in_as(company, "mei")
    company.manage("Mei Chen", "archive")
    assert "archived as a leaver" in company.page_after("mei")
    company.manage("Mei Chen", "archive", restore="")
    company.manage("Mei Chen", "untie")
    company.provider.employ("mei-rehired", employee_number="007")
    assert "Mei Chen (007)" in signed_in_as(company, "mei-rehired")
    assert "tied to another" in company.page_after("mei")


@pytest.mark.parametrize(
    ("forged", "cause"),
    [
        ({"nonce": "another"}, "nonce"),
        ({"nonce": None}, "nonce"),
        ({"aud": "another-client"}, "aud"),
        ({"iss": "https://elsewhere.example"}, "iss"),
        ({"exp": 1_700_000_000, "iat": 1_699_999_000}, "expired"),
    ],
)
def test_a_wrong_token_lets_nobody_in(company, store, forged, cause):
    company.provider.order(forged=forged)
    said = company.page_after("mei")
    assert cause in said.partition("Signing in with Riverside ID failed:")[2].partition("If it fails")[0]
    assert store.rows("SELECT * FROM tokens") == []
    company.provider.order(forged={"exp": int(time.time()) + 300})
    assert "Mei Chen" in signed_in_as(company, "mei")


def test_a_wrong_state_another_browser_a_replay_and_a_refusal_let_nobody_in(company, store):
    client, back = company.go("mei")
    assert "not started in this browser" in text_of(client.get(back.replace("state=", "state=é")))
    assert "not started in this browser" in text_of(company.website.stranger().get(back))
    denied = company.provider.authorise(client.get("/single-sign-on").location, "")
    assert client.get(denied).status_code == 401
    assert store.rows("SELECT * FROM tokens") == []
    client, back = company.go("mei")
    kept = client.get_cookie("baccarat_trainer_sign_on").value
    client.get(back)
    client.set_cookie("baccarat_trainer_sign_on", kept)
    assert "failed" in text_of(client.get(back))
    assert store.rows("SELECT count(*) FROM tokens") == [(1,)]


def test_rotated_keys_work_at_once_and_an_unpublished_one_does_not(company):
    signed_in_as(company, "mei")
    company.provider.order(rotates=True)
    assert "Mei Chen" in signed_in_as(company, "mei")
    company.provider.order(usesUnpublishedKey=True)
    assert "Signing in with Riverside ID failed" in company.page_after("mei")


def test_with_the_provider_away_it_says_so_and_the_rest_goes_on(company):
    present, back = company.go("mei")
    present.get(back)
    midway, back = company.go("mei")
    company.provider.order(isBroken=True)
    refusals = [company.website.stranger().get("/single-sign-on")]
    company.provider.close()
    refusals += [midway.get(back), midway.get("/single-sign-on?instructor")]
    assert [(each.status_code, "cannot be reached" in text_of(each)) for each in refusals] == [(502, True)] * 3
    assert "That issuer cannot be used. The cause:" in text_of(company.save())
    assert "Mei Chen" in whose(present)
    assert "Li Wei" in whose(company.website.browser("Li Wei"))


def test_roles_come_only_from_the_console(company):
    company.provider.employ("mei", employee_number="007", roles=["administrator"], name="Ana Silva")
    assert 'No instructor has the staff number "007"' in company.page_after("mei", "?instructor")
    company.ana.post("/console/instructors", data={"name": "Mei C", "role": "auditor", "staff": "007"})
    assert "signed in as Mei C, an auditor" in company.page_after("mei", "?instructor")
    assert "belongs to Mei C" in text_of(company.number("Ana Silva", "007"))


def test_links_and_passwords_can_be_turned_off_but_for_an_administrator_at_the_machine(company, website, cli):
    website.instructor("Ben Ito")
    website.browser("Li Wei").post("/password", data={"new": PASSWORD})
    code = website.code()
    assert "Sign in once with your own company account" in text_of(company.save(only=""))
    company.number("Ana Silva", "a1")
    assert "Ana Silva, an administrator" in company.page_after("ana", "?instructor")
    assert company.save(only="", secret="").status_code == 303

    def by_password(name, address):
        form = {"name": name, "password": PASSWORD}
        return website.stranger(address).post("/instructors/sign-in", data=form).status_code

    far = website.stranger(FAR_AWAY)
    assert far.post("/sign-in", data={"who": "Li Wei", "password": PASSWORD}).status_code == 403
    assert far.post("/api/join", json={"code": code, "name": "Zed"}).status_code == 403
    assert 'type="password"' not in far.get("/welcome").text + far.get("/console").text
    assert [by_password("Ana Silva", FAR_AWAY), by_password("Ben Ito", "127.0.0.1")] == [403, 403]
    website.application.config["SITE"] = Site("127.0.0.1", 80, public_url="https://dealers.example.com")
    assert by_password("Ana Silva", "127.0.0.1") == 403
    website.application.config["SITE"] = Site("127.0.0.1", 80)
    assert "Mei Chen" in signed_in_as(company, "mei")
    company.provider.close()
    assert by_password("Ana Silva", "127.0.0.1") == 303
    for whom in (["--instructor", "Ben Ito"], ["--trainee", "Li Wei"], []):
        assert "turned links and passwords off" in cli("invite", *whom).words
    code = cli("invite", "--instructor", "Ana Silva", "--json").json["code"]
    assert far.post(f"/instructors/set-up/{code}", data={"password": PASSWORD}).status_code == 303
    assert far.post("/console/single-sign-on", data=company.form).status_code == 303
    assert by_password("Ben Ito", FAR_AWAY) == 303
    confirm(far, far.post("/console/single-sign-on/off"))
    assert far.get("/single-sign-on").status_code == 404


def test_nobody_keeps_or_gets_a_record_by_a_wrong_staff_number(company, website):
    typed = website.stranger().post("/api/join", json={"code": website.code(), "name": "Zed", "id": "55"})
    assert (typed.status_code, "company account" in typed.json["error"]) == (409, True)
    company.provider.employ("the-real-8", employee_number="8")
    client, back = company.go("the-real-8")
    client.get(back)
    company.ana.post(
        f"/console/trainees/{website.trainee_id('José Peña')}/rename",
        data={"name": "José Peña", "staff": "9", "confirmed": "yes"},
    )
    assert "José" not in whose(client)
    assert "is not on this school's roster" in company.page_after("the-real-8")


def test_another_client_unties_everyone(company, store):
    signed_in_as(company, "mei")
    for changed, tied in (({"title": "Staff login"}, 1), ({"client-id": "another"}, 0)):
        company.save(**changed)
        assert store.rows("SELECT count(*) FROM trainees WHERE company_account != ''") == [(tied,)]


def test_the_form_names_each_fault_and_never_shows_the_secret(company, store):
    for changed, field in (
        ({"issuer": "http://sso.example.com"}, "issuer"),
        ({"issuer": company.provider.issuer + "/"}, "issuer"),
        ({"claim": ""}, "claim"),
        ({"title": "\x07"}, "title"),
    ):
        assert f'data-field="{field}"' in company.save(**changed).text
    secret = company.form["secret"]
    assert secret.encode() in everything_in(store)
    for path in ("systems", "changes", "school/export"):
        assert secret not in company.ana.get(f"/console/{path}").text
    assert company.website.instructor("Ben Ito").get("/console/systems").status_code == 403
