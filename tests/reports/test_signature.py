import io
import json
import re
import stat
import sys
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from jwcrypto import jwk, jws

from tests.support import sitting
from tests.support.mutations import JSON_VALUES, mutated
from tests.support.records import examined, into, person
from tests.support.website import Website
from trainer.app.certification import verifying
from trainer.app.people import invites
from trainer.app.school import School, Settings

QUIZ_EXAM = """
title: House exam
certificate: true
valid-for: 99 years
sections:
  - {title: Winners, ask: winner, hands: 3}
  - title: Quiz
    quiz: [{id: late, question: "A late bet?", answer: Refuse it, wrong: [Take it], why: Bets are closed.}]
"""
TOKEN = re.compile('(?<=id="signature">)[^<]*')
SCHOOL = "Riverside <Dealer> School"


@pytest.fixture(autouse=True)
def nothing_typed(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO()))


@pytest.fixture
def attempt(store, write, cli):
    invites.remember_address(School(Settings(), store=store), "https://dealers.example", is_public=True)
    assert cli("key", "--new", SCHOOL, "--save", "school.jwk").status == 0
    return examined(store, write("final.yaml", QUIZ_EXAM), person("Mei Chen", "1042")).heading.id


@pytest.fixture
def page(attempt, cli):
    assert cli("certificate", "--sign", "--html", "c.html").status == 0
    return Path("c.html").read_text(encoding="utf-8")


def claims_of(page, key):
    """As read by a JOSE library that we do not sign with."""
    token = jws.JWS()
    token.deserialize(TOKEN.search(page)[0], jwk.JWK(**key), alg="EdDSA")
    return json.loads(token.payload)


def verdict(cli, *options):
    ran = cli("verify", *options, "--json")
    return ran.status, ran.json["signature"]


def test_another_jose_library_accepts_it_with_our_key_and_no_other(page, cli, attempt):
    shown = cli("key", "--json").json
    claims = claims_of(page, shown["jwk"])
    assert (shown["issuer"], claims["iss"], claims["kid"]) == (SCHOOL, SCHOOL, shown["jwk"]["kid"])
    assert claims["trainee"] == claims["taken_as"] == {"name": "Mei Chen", "staff": "1042"}
    assert (claims["examiner"], claims["date"], claims["expires"]) == ("Ana Silva", "2026-03-02", "2125-03-02")
    assert [(each["title"], each["correct"]) for each in claims["sections"]] == [("Winners", 3), ("Quiz", 1)]
    with pytest.raises(jws.InvalidJWSSignature):
        claims_of(page, jwk.JWK.generate(kty="OKP", crv="Ed25519").export_public(as_dict=True))


def test_the_page_has_the_school_and_a_qr_code_and_no_question(page, cli):
    claims = claims_of(page, cli("key", "--json").json["jwk"])
    assert "Riverside &lt;Dealer&gt; School" in page
    assert f"https://dealers.example/check/{claims['jti']}" in page.partition("</svg>")[2]
    assert not re.search("late bet|Refuse it|Who wins", page + json.dumps(claims))


def test_verify_says_whose_key_it_is(page, cli, write):
    cli("certificate", "--html", "unsigned.html")
    cli("key", "--new", SCHOOL, "--save", "forger.jwk", "--data", "forger")
    write("printed.json", cli("key", "--json").out.encode("utf-16"))
    assert verdict(cli, "c.html") == verdict(cli, "c.html", "--key", "printed.json", "--data", "away") == (0, "yours")
    assert verdict(cli, "c.html", "--data", "forger") == verdict(cli, "c.html", "--key", "forger.jwk") == (1, "unknown")
    assert verdict(cli, "unsigned.html") == (0, "unsigned")
    assert verdict(cli, "unsigned.html", "--key", "school.jwk") == (1, "unsigned")
    away = cli("verify", "c.html", "--key", "school.jwk", "--against", "final.yaml", "--data", "away")
    assert (away.status, "Mei Chen (1042)" in away.words) == (0, True)
    assert cli("verify", "c.html", "--against", "certification").status == 1


@pytest.mark.parametrize("text", ["", "[1]", '{"kty": "oct", "k": "eA"}', '{"keys": 3}', "x" * 100_000])
def test_what_is_no_public_key_is_refused(page, cli, write, text):
    ran = cli("verify", "c.html", "--key", write("k.json", text))
    assert (ran.status, "k.json" in ran.err) == (2, True)


@pytest.mark.parametrize(
    "spoil",
    [
        lambda page: page.replace("Mei Chen", "Bo Li"),
        lambda page: page.replace("</style>", ".name { display: none }</style>"),
        lambda page: page + "<p>With distinction</p>",
        lambda page: TOKEN.sub(lambda token: token[0].replace(".eyJ", ".eyK"), page),
        lambda page: TOKEN.sub(lambda token: token[0].rpartition(".")[0] + ".", page),
        lambda page: TOKEN.sub(lambda token: "eyJhbGciOiJub25lIn0." + token[0].split(".")[1] + ".", page),
        lambda page: TOKEN.sub("", page),
    ],
)
def test_any_change_is_found(page, cli, write, spoil):
    assert verdict(cli, write("changed.html", spoil(page))) == (1, "damaged")
    assert verdict(cli, write("mailed.html", page.replace("\n", "\r\n"))) == (0, "yours")


def test_an_old_keys_certificates_still_verify_and_signing_again_changes_nothing(page, cli):
    cli("certificate", "--sign", "--html", "again.html")
    assert Path("again.html").read_text(encoding="utf-8") == page
    cli("key", "--new", "Riverside")
    cli("certificate", "--sign", "--html", "new.html")
    assert verdict(cli, "c.html") == verdict(cli, "new.html") == (0, "yours")
    assert verdict(cli, "new.html", "--key", "school.jwk") == (1, "unknown")


def test_the_private_key_stays_in_its_file(page, cli, data):
    key_file = data / "signing-key.json"
    secret = json.loads(key_file.read_text())["secret"]
    said = cli("key").out + cli("key", "--json").out + cli("export", "all.jsonl", "--all").out
    written = [path for path in Path().rglob("*") if path.is_file() and secret.encode() in path.read_bytes()]
    assert (secret in said, [path.name for path in written]) == (False, [key_file.name])
    assert sys.platform == "win32" or stat.S_IMODE(key_file.stat().st_mode) == 0o600
    assert "holds a signing key" in cli("key", "--save", key_file).err
    key_file.write_text(key_file.read_text().replace('"secret"', f'"{secret}"'))
    ran = cli("certificate", "--sign", "--html", "x.html")
    assert (ran.status, "damaged" in ran.err, secret[:20] in ran.err) == (2, True, False)


def test_signing_takes_a_key_and_an_examiner(store, write, cli):
    sitting.play(sitting.exam(write("final.yaml", QUIZ_EXAM), **into(store)))
    assert "no signing key" in cli("certificate", "--sign", "--html", "c.html").err
    cli("key", "--new", SCHOOL)
    assert "had no examiner" in cli("certificate", "--sign", "--html", "c.html", "--yes").err
    assert not Path("c.html").exists()


def test_an_imported_attempt_is_signed_only_after_confirming(attempt, cli):
    cli("export", "mei.jsonl")
    for command in (["import", "mei.jsonl"], ["key", "--new", "Office"]):
        cli(*command, "--data", "office")
    signing = ["certificate", "--sign", "--html", "c.html", "--data", "office"]
    assert ("was imported" in cli(*signing).err, Path("c.html").exists()) == (True, False)
    assert cli(*signing, "--yes").status == 0
    assert "<svg" not in Path("c.html").read_text(encoding="utf-8")


def test_signing_again_for_another_name_asks_first(page, cli):
    cli("rename", "--trainee", "Mei Chen", "Bo Li", "--yes")
    assert "signed for Mei Chen (1042), and would now" in cli("certificate", "--sign", "--html", "bo.html").words
    assert not Path("bo.html").exists()


def test_a_program_cannot_name_an_examiner_or_read_a_quiz_from_its_record(store, data, write):
    with closing(Website(data, write("house/final.yaml", QUIZ_EXAM).parent)) as website:
        client = website.program()
        order = {"mode": "exam", "plan": "final"}
        assert client.post("/api/drills", json=order | {"examiner": "Ana Silva"}).status_code == 400
        client.post(f"/api/drills/{client.post('/api/drills', json=order).json['drill']}/stop")
        saved = client.get("/record")
        assert (saved.status_code, "Refuse it" in saved.text) == (200, False)


def test_a_revoked_certificate_stops_counting_everywhere_and_a_backup_remembers(page, cli, attempt, tmp_path):
    cli("certificate", "--html", "unsigned.html")
    assert cli("revoke", attempt[:8]).status == 2
    assert cli("revoke", attempt[:8], "--yes").status == 0
    cli("export", "all.jsonl", "--all")
    assert (
        "signed by Riverside <Dealer> School would count as yours" in cli("import", "all.jsonl", "--data", "new").words
    )
    cli("import", "all.jsonl", "--data", "new", "--yes")
    for where in ([], ["--data", "new"]):
        for name in ("c.html", "unsigned.html"):
            assert cli("verify", name, "--json", *where).json["revoked"] is True
        assert cli("class", "--json", "--drills", tmp_path, *where).json["trainees"][0]["certified"] is False
    assert "was revoked" in cli("certificate", attempt, "--sign", "--html", "c.html").err
    cli("revoke", attempt, "--undo")
    assert verdict(cli, "c.html") == (0, "yours")
    assert cli("class", "--json", "--drills", tmp_path).json["trainees"][0]["certified"] is True


def test_the_page_behind_the_qr_code_needs_no_account(page, cli, data, attempt):
    address = re.search("/check/[0-9a-f]+", page)[0]
    with closing(Website(data)) as website:

        def shown():
            return website.stranger().get(address)

        assert re.search("✓ Valid.*Mei Chen", shown().text, re.DOTALL)
        assert website.stranger().get("/check/" + attempt).status_code == 404
        website.clock.start += timedelta(days=365 * 100)
        assert "✗ Expired" in shown().text
        cli("revoke", attempt, "--yes")
        assert "✗ Revoked" in shown().text
        cli("delete", "--trainee", "Mei Chen", "--yes")
        assert (shown().status_code, b"Mei Chen" in (data / "records.sqlite3").read_bytes()) == (404, False)


def test_a_paper_too_long_for_a_page_still_gets_a_certificate(store, write, cli, monkeypatch):
    monkeypatch.setattr("trainer.reports.certificate.MOST_BYTES", 30_000)
    examined(store, write("long.yaml", "certificate: true\nsections: [{ask: table, hands: 4}]"))
    assert cli("certificate", "--html", "c.html").status == 0
    assert 'id="paper"' not in Path("c.html").read_text(encoding="utf-8")
    assert verdict(cli, "c.html", "--against", "long.yaml") == (0, "unsigned")
    assert "Import the trainee's record" in cli("verify", "c.html", "--data", "away").words
    write("forged.html", Path("c.html").read_text(encoding="utf-8").replace('"expires":null', '"expires":"2099-01-01"'))
    assert "does not say what the paper on record says" in cli("verify", "forged.html").words


@settings(max_examples=60, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.integers(0, 10**6), JSON_VALUES)
def test_no_statement_passes_without_its_signature(page, store, place, value):
    claims = mutated(claims_of(page, json.loads(Path("school.jwk").read_text())), place, value)
    stripped = TOKEN.sub(lambda _: json.dumps(claims), page).replace('id="signature"', 'id="statement"')
    assert verifying.verify(School(Settings(), store=store), stripped.encode()).problems
