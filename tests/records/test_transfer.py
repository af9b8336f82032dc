import json
from contextlib import ExitStack, closing, suppress
from datetime import timedelta
from itertools import count, permutations

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from tests.support import sitting
from tests.support.databases import everything_in, open_store
from tests.support.mutations import JSON_VALUES, mutated
from tests.support.records import contents, examined, exported, imported, into, person, practised, reader_of
from tests.support.sitting import MEI, MORNING
from trainer.base.errors import TrainerError
from trainer.records.log import deleting, figures, renaming
from trainer.records.school import trainees
from trainer.records.transfer.merging import import_papers
from trainer.records.transfer.remarking import marked

LATER = MORNING + timedelta(days=10)


@pytest.fixture
def laptop(tmp_path):
    """Opens a store in a new folder each time it is called."""
    numbers = count()
    with ExitStack() as stack:
        yield lambda: stack.enter_context(closing(open_store(tmp_path / f"laptop-{next(numbers)}")))


def export_of(laptop, trainee, day=0):
    store = laptop()
    practised(store, trainee, day, misses=lambda question, number: number == 2)
    examined(store, trainee=trainee, day=day + 1)
    return exported(store)


def names(store):
    return list(map(str, trainees.everyone(store)))


def test_a_record_arrives_whole(store, laptop):
    sitting.play(sitting.lesson("full-table", "big-table", **into(store)), lambda question, number: number % 9 == 0)
    sitting.play(sitting.lesson("procedure", **into(store, day=1)))
    examined(store, "audition", day=2)
    desk = laptop()
    assert imported(desk, exported(store)).remarked == []
    assert (contents(desk), exported(desk)) == (contents(store), exported(store))


def test_any_order_and_any_number_of_times_gives_the_same_result(laptop):
    people = [person("Mei Chen", "7"), person("M. Chen", " 7", day=3), person("Mei Chen", day=1)]
    files = [export_of(laptop, trainee, day) for day, trainee in enumerate(people)]
    results = []
    for order in permutations(files):
        desk = laptop()
        for data in (*order, order[0]):
            imported(desk, data, confirmed=True)
        results.append(contents(desk))
    assert all(result == results[0] for result in results)
    assert [(name, len(attempts)) for name, *_, attempts in results[0]] == [("Mei Chen", 1), ("Mei Chen (7)", 2)]


def test_the_import_says_whom_it_joined(store, laptop):
    imported(store, export_of(laptop, person("Mei")))
    report = imported(store, export_of(laptop, person("MEI", day=1)))
    assert ([(theirs.name, ours.name) for theirs, ours in report.joined], report.added) == ([("MEI", "Mei")], [])


@pytest.mark.parametrize("order", [1, -1])
def test_a_later_export_completes_a_drill_that_was_running(store, laptop, order):
    drill, files = sitting.exam("quick-check", **into(store)), []
    for number, question in enumerate(sitting.turns(drill)):
        files += [exported(store)] * (number == 3)
        drill.answer(sitting.right(drill, question))
    desk = laptop()
    for data in [*files, exported(store)][::order]:
        imported(desk, data)
    assert contents(desk) == contents(store)


def test_an_imported_exam_is_marked_again(store, laptop):
    source = laptop()
    examined(source, misses=lambda question, number: True)
    forged = (
        exported(source)
        .replace(b'"verdict":"failed"', b'"verdict":"passed"')
        .replace(b'"expected"', b'"correct":true,"expected"')
    )
    assert len(imported(store, forged).remarked) == 1
    assert contents(store) == contents(source)


def test_a_paper_that_contradicts_one_on_record_refuses_its_whole_file(store, laptop):
    source = laptop()
    examined(source, day=1)
    imported(store, exported(source))
    before = contents(store)
    practised(source, day=0)
    with pytest.raises(TrainerError, match="contradicts"):
        imported(store, exported(source).replace(b'"examiner":"Ana Silva"', b'"examiner":"Bo"'))
    assert contents(store) == before


def test_someone_elses_paper_cannot_be_claimed(store, laptop):
    data = export_of(laptop, MEI)
    imported(store, data)
    with pytest.raises(TrainerError, match="contradicts"):
        imported(store, data.replace(b'"Mei"', b'"Bo"').replace(MEI.id.encode(), b"b" * 16))
    assert names(store) == ["Mei"]


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda data: data[: data.rindex(b"{")], "cut short"),
        (lambda data: data[:-200], "not readable JSON"),
        (lambda data: data + data, "more after its last line"),
        (lambda data: data.replace(b'export":1', b'export":99'), "later version"),
        (lambda data: b"name,score\n", "not a record"),
        (lambda data: data[:30] + b"x" * 3_000_000, "longer than 2 MB"),
        (lambda data: data[:30] + b"[" * 50_000, "not readable JSON"),
        (lambda data: data.replace(b'"Mei"', b'"Mei\\u001b[2J"'), "control characters"),
    ],
)
def test_a_bad_file_imports_nothing(store, laptop, spoil, reason):
    with pytest.raises(TrainerError, match=reason):
        imported(store, spoil(export_of(laptop, MEI)))
    assert (names(store), store.rows("SELECT * FROM answers")) == ([], [])


def test_an_export_that_passed_through_windows_still_imports(store, laptop):
    assert imported(store, b"\xef\xbb\xbf" + export_of(laptop, MEI).replace(b"\n", b"\r\n")).drills == 2


def test_an_old_file_does_not_undo_a_rename(store, laptop):
    data = export_of(laptop, MEI)
    imported(store, data)
    renaming.rename(store, MEI, person("Mei Chen", "7", day=5), LATER)
    imported(store, data)
    assert names(store) == ["Mei Chen (7)"]


def test_an_old_file_does_not_undo_a_merge(store, laptop):
    double, kept = person("Mai"), person("Mei", day=1)
    files = [export_of(laptop, trainee) for trainee in (double, kept)]
    for data in files:
        imported(store, data)
    renaming.merge(store, double, kept, LATER)
    for data in files:
        imported(store, data)
    assert (names(store), len(figures.record(store, kept).attempts)) == (["Mei"], 2)


def test_an_old_file_does_not_undo_a_deletion_but_a_returning_trainee_starts_afresh(store, laptop):
    trainee = person("Zebedee", "77")
    data = export_of(laptop, trainee)
    imported(store, data)
    deleting.delete(store, trainee, LATER)
    assert b"zebedee" not in everything_in(store).lower()
    assert imported(store, data).deleted == imported(store, export_of(laptop, person("Zeb", "77"))).deleted == 2
    assert (names(store), store.rows("SELECT * FROM answers")) == ([], [])
    assert imported(store, export_of(laptop, trainee, day=20)).drills == 2
    assert imported(store, data).drills == 0
    assert imported(store, data, undelete=True).drills == imported(store, data).known == 2


def test_a_rename_on_a_laptop_gives_the_same_people_in_any_order(laptop):
    source = laptop()
    practised(source)
    files = [exported(source), export_of(laptop, person("Mei"))]
    renaming.rename(source, MEI, person("Mei Chen"), LATER)
    for order in permutations([*files, exported(source)]):
        desk = laptop()
        for data in order:
            imported(desk, data)
        assert [(name, len(attempts)) for name, *_, attempts in contents(desk)] == [("Mei", 1), ("Mei Chen", 0)]


def test_correcting_a_mistyped_staff_number_parts_two_people_again(store, laptop):
    bobs, bob = laptop(), person("Bob", "42", day=1)
    practised(bobs, bob)
    imported(store, export_of(laptop, person("Mei", "42")))
    before = contents(store)
    imported(store, exported(bobs), confirmed=True)
    assert names(store) == ["Mei (42)"]
    renaming.rename(bobs, bob, person("Bob", "43"), LATER)
    assert len(imported(store, exported(bobs)).renamed) == 1
    assert contents(store) == contents(bobs) + before


def test_two_people_joined_by_mistake_each_go_on_under_their_own_name(store, laptop):
    ann = person("Ann", "7", day=1)
    practised(store, ann)
    imported(store, export_of(laptop, person("Bob", "7")), confirmed=True)
    assert trainees.find(store, "ann", "7") == trainees.find(store, "Ann", "") == ann


def test_a_rename_that_prints_the_same_still_moves_the_figures(store, laptop):
    source, before = laptop(), person("Mei (7)")
    practised(source, before)
    imported(store, exported(source))
    renaming.rename(source, before, person("Mei", "7"), LATER)
    imported(store, exported(source))
    assert contents(store) == contents(source)


def test_a_merge_survives_a_restore_from_an_export(store, laptop):
    double, kept = person("Mai"), person("Mei")
    old = export_of(laptop, double)
    for data in (old, export_of(laptop, kept)):
        imported(store, data)
    renaming.merge(store, double, kept, LATER)
    restored = laptop()
    for data in (exported(store), old):
        imported(restored, data, confirmed=True)
    assert contents(restored) == contents(store)


def test_an_exam_left_unfinished_here_cannot_be_finished_by_an_import(store):
    drill = examined(store)
    whole = exported(store)
    with store.writing():
        store.rows("DELETE FROM endings")
    with pytest.raises(TrainerError, match=f"{drill.heading.id} .* contradicts"):
        imported(store, whole)


def test_the_store_is_not_locked_while_a_file_is_read(store, laptop, data):
    def slowly(papers):
        for paper in papers:
            yield paper
            with closing(open_store(data)) as other:
                practised(other, person("Bo"))

    import_papers(store, slowly(marked(reader_of(export_of(laptop, MEI)).papers())))
    assert names(store) == ["Bo", "Mei"]


@pytest.fixture(scope="module")
def sample(tmp_path_factory):
    with closing(open_store(tmp_path_factory.mktemp("sample"))) as store:
        examined(store, "audition", table="big-table", most=18)
        return [json.loads(line) for line in exported(store).splitlines()]


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], max_examples=100)
@given(st.integers(0, 10**6), JSON_VALUES)
def test_any_edit_is_imported_or_refused_with_our_own_error(sample, data, place, value):
    with closing(open_store(data)) as store:
        with suppress(TrainerError):
            imported(store, "\n".join(map(json.dumps, mutated(sample, place, value))).encode())
        assert len(contents(store)) <= 1


def test_a_plan_that_asks_an_unknown_kind_of_question_is_refused(store, laptop):
    practised(source := laptop())
    with pytest.raises(TrainerError, match='"poker" is not one of'):
        imported(store, exported(source).replace(b'"ask":[', b'"ask":["poker",'))
