"""A pass stays with whoever took it, through renames, merges, deletions and imports."""

import io
import shutil
from contextlib import closing, suppress
from datetime import timedelta
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support.databases import everything_in, open_store, options_for
from tests.support.format_2 import FIXTURES
from tests.support.plans import SHORT_EXAM
from tests.support.records import examined, exported, imported, person, practised
from tests.support.sitting import MORNING, scratch_store
from trainer.base.errors import TrainerError
from trainer.records.log import attempts, deleting, renaming
from trainer.records.school import trainees
from trainer.records.transfer.merging import NotConfirmed


class Machine:
    """A data folder, worked through the commands."""

    def __init__(self, folder, cli, exam, monkeypatch):
        self.folder, self._cli, self._exam, self._monkeypatch = Path(folder), cli, exam, monkeypatch

    def __call__(self, *arguments, typed=""):
        self._monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(typed.encode())))
        return self._cli(*arguments, *options_for(self.folder), "--drills", self._exam.parent)

    def trains(self, name, staff="", passes=False, day=0):
        store = open_store(self.folder)
        trainee = trainees.find(store, name, "") or person(name, staff)
        examined(store, self._exam, trainee, day) if passes else practised(store, trainee, day)
        store.close()
        return self

    def renames(self, name, new, *staff):
        assert self("rename", "--trainee", name, new, *(["--new-id", *staff] if staff else []), "--yes").status == 0

    def takes_from(self, other, *options, typed=""):
        assert other("export", "sent.jsonl", "--all").status == 0
        return self("import", "sent.jsonl", *options, typed=typed)

    @property
    def certified(self):
        listed = self("class", "--json").json["trainees"]
        return {f"{each['trainee']} {each['id']}".strip(): each["certified"] for each in listed}


@pytest.fixture
def machine(cli, write, monkeypatch):
    exam = write("house/final.yaml", SHORT_EXAM.replace("valid-for", "# valid-for"))
    return lambda name: Machine(name, cli, exam, monkeypatch)


@pytest.mark.parametrize("known_before", [False, True])
@pytest.mark.parametrize("own_number", ["7", "", "8"])
def test_a_pass_renamed_to_someone_else_waits_for_the_office_and_shows_both_names(machine, known_before, own_number):
    office, laptop = machine("office").trains("Bob", "8"), machine("laptop").trains("Ann", own_number, passes=True)
    if known_before:
        office.takes_from(laptop, "--yes")
    before = office("class", "--attempts").out
    laptop.renames("Ann", "Bob", "8")
    held = office.takes_from(laptop, "--json")
    assert (held.status, "Ann" in held.err, bool(held.json["files"][0]["held"])) == (2, True, True)
    assert office("class", "--attempts").out == before

    assert office.takes_from(laptop, typed="yes\n").status == 0
    assert office.certified == {"Bob 8": True}
    assert "Bob (8), taken as Ann" in office("class", "--attempts").words
    office("certificate", "--id", "8", "--html", "c.html")
    assert "Taken as Ann" in Path("c.html").read_text(encoding="utf-8")
    verified = machine("elsewhere")("verify", "c.html")
    assert (verified.status, "It was taken as Ann" in verified.words) == (0, True)
    assert office.takes_from(laptop).status == 0


def test_a_file_from_1_0_0_whose_trainee_was_renamed_after_passing_waits_too(machine, write):
    text = (FIXTURES / "format-1" / "export.jsonl").read_text()
    assert '"name":"Mei Chen"' in text
    forged = write("old.jsonl", text.replace('"name":"Mei Chen"', '"name":"Bob","renamed":"2026-09-09T09:00:00+00:00"'))
    ran = machine("office").trains("Bob", "0042")("import", forged)
    assert (ran.status, "renamed after taking it" in ran.words) == (2, True)


def test_a_spelling_corrected_under_the_same_number_needs_no_word(machine):
    office, laptop = machine("office"), machine("laptop").trains("Mai Chen", "7", passes=True)
    office.takes_from(laptop)
    office("certificate", "--html", "c.html")
    laptop.renames("Mai Chen", "Mei Chen")
    assert (office.takes_from(laptop).status, office.certified) == (0, {"Mei Chen 7": True})
    assert "Mai Chen (7) is now on record as Mei Chen (7)" in office("verify", "c.html").words


@pytest.mark.parametrize("known_before", [False, True])
def test_another_name_under_the_same_number_is_no_respelling(machine, known_before):
    office, laptop = machine("office").trains("Cy"), machine("laptop").trains("Ann", "8", passes=True)
    if known_before:
        office.takes_from(laptop)
    laptop.renames("Ann", "Bob")
    assert "taken by Ann (8), and would go to Bob (8)" in office.takes_from(laptop).words
    assert "Bob 8" not in office.certified


def test_a_respelling_is_asked_about_once_someone_else_turns_up_with_that_name(machine):
    office, laptop = machine("office"), machine("laptop").trains("Wang Wei", "8", passes=True)
    laptop.renames("Wang Wei", "Wang Lei")
    assert office.takes_from(laptop).status == 0
    held = office.takes_from(machine("other").trains("Wang Lei", "8"))
    assert (held.status, "taken by Wang Wei (8)" in held.words) == (2, True)


@pytest.mark.parametrize("known_before", [False, True])
def test_a_revocation_travels_with_its_paper(machine, known_before):
    office, site = machine("office").trains("Cy"), machine("site").trains("Ann", passes=True)
    site("export", "before.jsonl")
    if known_before:
        office("import", "before.jsonl")
    site("revoke", site("class", "--json").json["trainees"][0]["attempts"][0]["id"], "--yes")
    site("export", "ann.jsonl")
    assert ("would be revoked" in office("import", "ann.jsonl").words) == known_before
    office("import", "ann.jsonl", "before.jsonl", "--yes")
    assert office.certified == {"Ann": False, "Cy": False}
    office("delete", "--trainee", "Ann", "--yes")
    assert "(deleted) final: revoked" in office("class", "--attempts").words


@pytest.mark.one_database
def test_deleting_one_from_a_copied_folder_does_not_shut_out_the_other(machine):
    laptops = {"Ann": machine("one").trains("Trainee"), "Bob": machine("two")}
    shutil.copytree("one", "two")
    for name, laptop in laptops.items():
        laptop.renames("Trainee", name)
        laptop.trains(name, passes=True, day=1)
    office = machine("office")
    office.takes_from(laptops["Ann"])
    office("delete", "--trainee", "Ann", "--yes")
    for laptop in laptops.values():
        office.takes_from(laptop)
    assert office.certified == {"Bob": True}


def test_what_the_office_has_confirmed_is_not_asked_again(machine):
    office, laptop = machine("office"), machine("laptop").trains("Mai")
    office.takes_from(laptop)
    office.renames("Mai", "Mei", "7")
    assert office.takes_from(laptop.trains("Mai", passes=True, day=1)).status == 0
    assert office.certified == {"Mei 7": True}


@pytest.fixture
def sharing(machine):
    office, bobs = machine("office").trains("Ann", "1042"), machine("bobs").trains("Bob", "1042", passes=True)
    assert "Ann (1042) and Bob (1042) would become one person" in office.takes_from(bobs).words
    assert office.takes_from(bobs, "--yes").status == 0
    assert "share a staff number" in office("class").words
    return office, bobs


def test_two_who_typed_one_number_come_apart(sharing):
    office, bobs = sharing
    bobs.renames("Bob", "Bob", "1043")
    office.renames("Ann", "Anne")
    office.takes_from(bobs, "--yes")
    assert office.certified == {"Anne 1042": False, "Bob 1043": True}


@pytest.mark.parametrize("command", [["delete"], ["certificate", "--html", "c.html"], ["rename", "Cy"]])
@pytest.mark.parametrize("naming", [["--trainee", "Bob"], ["--id", "1042"], ["--id", "1042", "--yes"]])
def test_while_they_share_it_a_command_names_both_and_asks(sharing, command, naming):
    ran = sharing[0](*command, *naming)
    assert (ran.status, "Ann" in ran.err, "Bob" in ran.err, Path("c.html").exists()) == (2, True, True, False)


def test_and_then_acts_on_the_one_that_it_names(sharing):
    office, bobs = sharing
    assert (
        "Ann (1042) has no certificate" in office("certificate", "--trainee", "Ann", "--html", "c.html", "--yes").words
    )
    office("delete", "--trainee", "Ann", "--yes")
    assert office.certified == {"Bob 1042": True}
    assert office.takes_from(bobs.trains("Bob", day=1), "--json").json["files"][0]["drills"] == 1


def test_two_spellings_under_one_number_can_be_merged(sharing):
    office = sharing[0]
    assert office("merge", "--trainee", "Bob", "--into", "Ann", "--yes").status == 0
    assert (office.certified, "share" in office("class").words) == ({"Ann 1042": True}, False)


@pytest.mark.one_database
@pytest.mark.parametrize("order", [1, -1])
def test_one_folder_copied_to_two_laptops_is_two_people(machine, order):
    laptops = [machine("one").trains("Trainee"), machine("two")]
    shutil.copytree("one", "two")
    for laptop, name in zip(laptops, ["Ann", "Bob"], strict=True):
        laptop.renames("Trainee", name)
        laptop.trains(name, passes=name == "Bob", day=1)
    office, head_office = machine("office"), machine("head")
    for laptop in laptops[::order] * 2:
        assert office.takes_from(laptop).status == 0
    for source in (laptops[0], office, laptops[1]):
        assert head_office.takes_from(source).status == 0
    assert office.certified == head_office.certified == {"Ann": False, "Bob": True}


@pytest.mark.parametrize("corrected", ["Mai", "Mei"])
def test_a_merge_in_the_office_outlives_a_correction_on_a_laptop(machine, corrected):
    office, laptops = machine("office"), {name: machine(name).trains(name) for name in ("Mai", "Mei")}
    for laptop in laptops.values():
        office.takes_from(laptop)
    office("merge", "--trainee", "Mai", "--into", "Mei", "--yes")
    laptops[corrected].renames(corrected, "Mei Chen")
    assert "they stay Mei" in office.takes_from(laptops[corrected]).words
    assert office.certified == {"Mei": False}


def test_a_leavers_attempts_stay_in_the_audit_list_without_them(machine):
    office = machine("office").trains("Zebedee", "7731", passes=True).trains("Ann")
    office("export", "before.jsonl", "--all")
    office("delete", "--trainee", "Zebedee", "--yes")
    restored = machine("restored")
    restored.takes_from(office)
    for each in (office, restored):
        assert "(deleted) final: passed" in each("class", "--attempts").words
        with closing(open_store(each.folder)) as store:
            assert b"Zebedee" not in everything_in(store)
    office("import", "before.jsonl", "--undelete")
    assert "(deleted)" not in office("class", "--attempts").words


def test_restoring_a_backup_takes_one_confirmation(machine):
    office = machine("office").trains("Ann", passes=True).trains("Bob", passes=True)
    office("key", "--new", "Riverside")
    office.renames("Ann", "Anne")
    office.renames("Bob", "Bob", "8")
    restored = machine("restored")
    ran = restored.takes_from(office, typed="yes\n")
    assert (ran.status, ran.err.count("Type yes"), ran.err.count("would go to")) == (0, 1, 2)
    assert restored("class", "--attempts").out == office("class", "--attempts").out


NAMES = [("Ann", ""), ("Ann", "1"), ("Bob", "1"), ("Bob", "2"), ("Cy", "")]
PLACE, PICK = st.integers(0, 2), st.integers(0, len(NAMES) - 1)
STEPS = st.lists(
    st.tuples(
        st.sampled_from(["export", "import", "import", "confirm", "rename", "rename", "merge", "delete", "pass"]),
        PLACE,
        PICK,
        PICK,
    ),
    min_size=6,
    max_size=16,
)


def holders(store):
    """By attempt: the name that it was taken under, and the identity that has it now."""
    every = [(each, attempts.of_trainee(store, each)) for each in trainees.everyone(store)]
    return {one.heading.id: (one.taken_as, each.identity) for each, taken in every for one in taken}


@settings(max_examples=120, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(STEPS)
@pytest.mark.slow
def test_in_any_order_among_three_stores_a_pass_moves_only_on_someones_word(write, steps):
    exam, stores = write("e.yaml", SHORT_EXAM), [scratch_store() for _ in range(3)]
    taken_as, files = {}, []
    agreed = [set(), set(), set()]  # in each store, identities whose passes someone there has let move

    def sit(store, trainee, day):
        taken_as[examined(store, exam, trainee, day).heading.id] = trainee.called

    for store, name in zip(stores, NAMES[1:], strict=False):
        sit(store, person(*name), 0)
    for day, (step, place, first, second) in enumerate(steps, 1):
        store, now = stores[place], MORNING + timedelta(days=day)
        people, before = trainees.everyone(store), holders(store)
        one, other = (people[pick % len(people)] if people else None for pick in (first, second))
        if step in ("import", "confirm"):
            data = files[second % len(files)] if files and first % 2 else exported(stores[first % 3])
            try:
                imported(store, data, confirmed=step == "confirm")
            except NotConfirmed:
                assert holders(store) == before
                continue
            for attempt, (name, holder) in holders(store).items():
                if step == "confirm":
                    agreed[place] |= {name.identity}
                elif attempt in before:
                    assert holder == before[attempt][1]
                else:
                    assert holder == name.identity or name.identity in agreed[place]
            assert holders(store).keys() >= before.keys()
            assert imported(store, data).drills == 0
        elif step == "export":
            files.append(exported(store))
        elif one and step == "pass":
            sit(store, one, day)
        elif one and step == "delete":
            deleting.delete(store, one, now)
            assert before.keys() <= holders(store).keys() | {line.heading.id for line in attempts.erased(store)}
        elif one:
            agreed[place] |= {one.identity, other.identity} if step == "merge" else {one.identity}
            with suppress(TrainerError):
                renaming.merge(store, one, other, now) if step == "merge" else renaming.rename(
                    store, one, person(*NAMES[second]), now
                )
        assert all(name == taken_as[attempt] for attempt, (name, _) in holders(store).items())


@pytest.mark.one_database
def test_a_certificate_in_the_latest_format_verifies(cli, write, store):
    quiz = (
        "{id: both, question: Which wins, answer: Both A and B, wrong: [Player, Banker], why: So, answer-position: C}"
    )
    exam = write("house/ordered.yaml", f"certificate: yes\nrules: standard\nsections: [{{quiz: [{quiz}]}}]")
    examined(store, exam, person("Mei"))
    assert cli("certificate", "--trainee", "Mei", "--html", "c.html", "--drills", exam.parent).status == 0
    assert '"format":3' in Path("c.html").read_text(encoding="utf-8")
    assert cli("verify", "c.html").status == 0
