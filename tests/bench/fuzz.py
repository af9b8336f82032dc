"""Fuzzes one reader with atheris: `python -m tests.bench.fuzz READER SECONDS`. Any error but our own stops it."""

import json
import sys
import tempfile
from contextlib import closing, suppress
from functools import partial
from io import BytesIO
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["trainer"]):
    from tests.support import plans, records, sitting
    from tests.support.format_2 import FOLDER
    from tests.support.mutations import ODD_VALUES, mutated
    from tests.support.program import ROOT
    from tests.support.workbooks import workbook
    from trainer.app.access.single_sign_on import issuer_in
    from trainer.app.certification import audit
    from trainer.app.oversight import filing
    from trainer.app.people import invites, people
    from trainer.app.people.roster_files import read_roster
    from trainer.app.phone import exchange
    from trainer.app.school import School, Settings
    from trainer.app.transfer.exporting import export_all
    from trainer.base.dates import read_date
    from trainer.base.errors import TrainerError
    from trainer.base.language import Reader
    from trainer.catalogue import values
    from trainer.catalogue.quiz_sheets import quiz_tree, read_quiz_sheet
    from trainer.files.sheets import Choices
    from trainer.game.cards import cards
    from trainer.game.money import Notation
    from trainer.game.roads import read_results
    from trainer.questions import kinds
    from trainer.questions.dealing.table_words import in_english
    from trainer.questions.forms.simple import Cut
    from trainer.records.db.postgres_faults import settings_in
    from trainer.records.opening import open_sqlite
    from trainer.records.school import file_entries
    from trainer.records.transfer import backup_files
    from trainer.records.transfer.changes import Cursor
    from trainer.reports.certificate import certificate_page, check_certificate
    from trainer.reports.rules import roads_json
    from trainer.reports.signing import new_key, read_statement
    from trainer.training.record.file_entries import Assignment, Entry
    from trainer.training.results.marking import mark_exam

EVERY_KIND = """
certificate: true
rules: big-table
pass: 1%
sections:
  - {ask: [table, cut], seats: 2, hands: 1}
  - {ask: [stack, supervise], hands: 3, per-question: 9s}
  - {ask: winner, only: {margin: 0-2}, cover: all, second-look: 2}
  - {quiz: [{id: a, question: Q, answer: A, wrong: [B], why: W}]}
"""


def on_text(*readers):
    def read(data):
        for reader in readers:
            with suppress(TrainerError):
                reader(data.decode(errors="replace"))

    return read, [b"1,187.50", b"10H K 9s", b"4m 30s", b"12:00", b"8 to 1", b"95 %", b"2x100 3 red"]


def edits(document, data):
    """Random bytes seldom stay JSON, so each three make one edit to a good document."""
    for start in range(0, min(len(data) - 2, 9), 3):
        place = data[start] * 256 + data[start + 1]
        document = mutated(document, place, [*ODD_VALUES, ...][data[start + 2] % (len(ODD_VALUES) + 1)])
    return document


def typed_answers():
    """At one question of each kind, in Chinese."""
    exam, asked = sitting.exam(FOLDER / "house" / "final.yaml"), {}
    while question := exam.advance():
        asked[question.kind] = question
        exam.answer(kinds.KINDS[question.kind].solve(question, exam.rules))

    def read(data):
        for question in asked.values():
            with Reader("zh-Hans"), suppress(TrainerError):
                typed = in_english(data.decode(errors="replace"), question, exam.rules)
                kinds.mark(question, exam.rules, kinds.read_answer(question, exam.rules, typed))

    seeds = [
        "pay 1 banker 2x1000 red",
        "take player: 1 2, tie",
        "mark 2 500",
        "Banker, seven over five",
        "a 3 s 4",
        "庄家",
    ]
    return read, [each.encode() for each in seeds]


def sheets_of(read, text):
    def as_both(data):
        read(data, "sheet.xlsx" if data.startswith(b"PK") else "sheet.csv")

    return as_both, [
        text.encode(),
        text.replace(",", ";").encode("utf-16"),
        workbook([row.split(",") for row in text.splitlines()]),
    ]


def backups(folder):
    """Each four bytes change one of a good backup's, at either end, where a zip lists its files."""
    records.practised(store := open_sqlite(folder / "school", create=True), records.person("Mei"))
    backup_files.write(store, new_key("Riverside"), good := BytesIO(), lambda done, whole: None)

    def read(data):
        changed = bytearray(good.getvalue())
        for high, low, value, _spare in zip(*[iter(data[:16])] * 4, strict=False):
            changed[(high * 256 + low) % 900 - 300] = value
        with backup_files.opened(BytesIO(changed)):
            pass

    return read, [bytes(4)]


def handed_in(folder):
    """A phone's message to its school, with one edit or a few. The school's answer then goes to the same reader."""
    (school := School(Settings(str(folder / "school")))).store_to_write()
    mei = people.newcomer(school, "Mei")
    invites.for_trainee(school, mei)
    records.practised(phone := sitting.scratch_store(), records.person("Mei"))
    good = exchange.written(exchange.FromPhone(mei.id, mei.identity, Cursor(), "", records.exported(phone).decode()))
    lines = list(map(json.loads, good.splitlines()))

    def read(data):
        sent = exchange.read("\n".join(map(json.dumps, edits(lines, data))).encode(), exchange.FromPhone)
        exchange.read(exchange.written(exchange.answer(school, mei, sent)).encode(), exchange.FromSchool)

    return read, []


def console_fields(folder):
    school = School(Settings(str(folder / "none")))
    readers = (filing.minutes_in, filing.note, issuer_in, partial(filing.day_ahead, school))
    seeds = [b"1:30", b"https://sso.example.com/realms/a", b"15 March 2027", b"1772441000.250000_ab12"]
    return on_text(*readers, lambda cursor: audit.attempts_after(school, cursor, 2))[0], seeds


def target(reader, folder):
    if reader in (with_a_folder := {"backups": backups, "exchanges": handed_in, "fields": console_fields}):
        return with_a_folder[reader](folder)
    if reader == "roads":
        return on_text(lambda text: roads_json(read_results(text)))[0], [b"BPPTB", b"b, b, t, p" * 9]
    if reader == "answers":
        return typed_answers()
    if reader == "rosters":
        return sheets_of(
            lambda data, name: read_roster(data, Choices()),
            "March\nFirst name,Last name,Staff no.\nMei,Chen,007\nJosé,Peña,8",
        )
    if reader == "quizzes":
        return sheets_of(
            lambda data, name: quiz_tree(read_quiz_sheet(data, Path(name), Choices()), Path(name)),
            "Question,Answer,Wrong,Why\nWho?,Me,You,So.",
        )
    if reader == "signed":
        return on_text(read_statement)[0], [(FOLDER / "signed.html").read_bytes()]
    if reader == "options":
        return on_text(read_date, settings_in)[0], [b"15 March 2027", b"postgresql://a:b%40@h:5/d?sslmode=require"]
    if reader == "cards":
        return on_text(cards)
    if reader == "amounts":
        return on_text(Notation().read, Notation("kr", " ", ",").read_stake, Cut(sitting.rules().rack, Notation()).read)
    if reader == "durations":
        return on_text(values.duration, values.seconds, values.percentage, values.pays, values.validity)
    path = folder / "plan.yaml"
    if reader == "plans":
        shipped = [ROOT / "drills" / each for each in ("rules/squeeze.yaml", "exams/placement.yaml", "high-limit.yaml")]
        seeds = [
            *(each.read_text(encoding="utf-8") for each in shipped),
            "checks: [Calls the hand]",
            plans.RULES,
            plans.LESSON,
            plans.EXAM,
            EVERY_KIND,
            "rules: big-table\nunits: [totals, sprint]",
        ]
        return lambda data: (path.write_bytes(data), plans.read_any(path)), [text.encode() for text in seeds]
    path.write_text(EVERY_KIND)
    store = open_sqlite(folder / "source", create=True)
    paper = records.examined(store, path, misses=lambda question, number: number == 1).summary.result.paper
    if reader == "certificates":
        before, rest = certificate_page(mark_exam(paper), 1).split('id="paper">')
        inside = json.loads(rest.partition("</script>")[0])
        return lambda data: check_certificate(f'{before}id="paper">{json.dumps(edits(inside, data))}'), []
    entry = Entry("1", "1", paper.heading.started, "Ana", Assignment("totals", "Totals", False, "2027-01-31"))
    with store.writing():
        file_entries.add(store, paper.trainee, entry)
        file_entries.set_details(store, paper.trainee, {"Shift": "Nights"})
    lines = list(map(json.loads, "".join(export_all(School(Settings(str(folder / "source"))))).splitlines()))

    def bring_in(data):
        with closing(open_sqlite(folder / "never-made")) as empty:
            records.imported(empty, "\n".join(map(json.dumps, edits(lines, data))).encode())
            records.imported(empty, records.exported(empty))
            records.contents(empty)

    return bring_in, []


def main(reader, seconds):
    with tempfile.TemporaryDirectory() as name:
        read, seeds = target(reader, Path(name))
        corpus = Path(name) / "corpus"
        corpus.mkdir()
        for number, seed in enumerate(seeds or [b"\0\0\0"]):
            (corpus / str(number)).write_bytes(seed)

        def one_input(data):
            with suppress(TrainerError):
                read(data)

        atheris.Setup([sys.argv[0], str(corpus), f"-max_total_time={seconds}", "-timeout=10"], one_input)
        atheris.Fuzz()


if __name__ == "__main__":
    main(*sys.argv[1:])
