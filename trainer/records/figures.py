"""Reading a trainee's figures. All come from the cache or the list of drills, so a long record is no slower."""

from collections import Counter
from functools import lru_cache
from itertools import groupby

from trainer.codec import decode
from trainer.questions.question import Question, Quiz, Skill
from trainer.records import cache, papers
from trainer.records.store import Store
from trainer.training.mastery import Evidence, Standings
from trainer.training.paper import Ending, Heading, Trainee
from trainer.training.plan import Plan
from trainer.training.progress import Attempt, Record
from trainer.training.tally import Tally


def mastery(store: Store, trainee: Trainee) -> tuple[Standings, dict[Skill, int]]:
    """With the day on which each skill is due. Of a quiz question that was reworded, only the latest wording."""
    order = "ORDER BY day, last_drill"
    rows = store.rows(f"SELECT skill, rule, due, {cache.STANDING} FROM mastery WHERE trainee = ? {order}", trainee.id)
    latest = {(row[0], "" if row[0].startswith("choice/") else row[1]): row for row in rows}.values()
    skills = {Skill(row[0], row[1]): row for row in latest}
    return {skill: cache.standing(row[3:]) for skill, row in skills.items()}, {
        skill: row[2] for skill, row in skills.items()
    }


def quizzes(store: Store, trainee: Trainee) -> list[Quiz]:
    """The quiz questions that the trainee has met, as they were last asked."""
    rows = store.rows(
        "SELECT question FROM mastery m JOIN answers ON (drill, seq) = (last_drill, last_seq) "
        "WHERE trainee = ? AND m.skill LIKE 'choice/%' ORDER BY day, last_drill",
        trainee.id,
    )
    items = (decode(row[0], Question).quiz for row in rows)
    return list({item.id: item for item in items if item}.values())


def passed(store: Store, trainee: Trainee) -> set[str]:
    """The names of lessons passed, and of exams passed for real."""
    rows = store.rows(
        "SELECT DISTINCT name FROM drills JOIN endings ON drill = ref WHERE trainee = ? "
        "AND mode IN ('lesson', 'exam') AND (mode = 'lesson' OR NOT rehearsal) AND verdict = 'passed'",
        trainee.id,
    )
    return {row[0] for row in rows}


def unfinished_lesson(store: Store, trainee: Trainee) -> str:
    """The name of the lesson that was opened last, unless it was then passed."""
    row = store.row(
        "SELECT name, verdict FROM drills LEFT JOIN endings ON drill = ref WHERE ref = "
        "(SELECT max(ref) FROM drills WHERE trainee = ? AND mode = 'lesson')",
        trainee.id,
    )
    return row[0] if row and row[1] != "passed" else ""


def open_run(store: Store, trainee: Trainee, name: str, plan: str, rules: str) -> tuple[str, list[list[Evidence]]]:
    """The latest run of a lesson and its answers, drill by drill, unless it passed or the lesson has changed."""
    own = "trainee = ? AND mode = 'lesson' AND name = ?"
    last = store.row(
        f"SELECT run, plan, rules, verdict FROM drills LEFT JOIN endings ON drill = ref "
        f"WHERE {own} ORDER BY ref DESC LIMIT 1",
        *(trainee.id, name),
    )
    if not last or last[1:3] != (plan, rules) or last[3] == "passed":
        return "", []
    rows = store.rows(
        f"SELECT {cache.EVIDENCE}, ref FROM drills JOIN answers ON drill = ref WHERE {own} AND run = ? "
        "AND plan = ? ORDER BY ref, seq",
        *(trainee.id, name, last[0], plan),
    )
    return last[0], [list(map(cache.evidence, drill)) for _, drill in groupby(rows, lambda row: row[-1])]


@lru_cache(maxsize=64)
def _plan(body: str) -> Plan:
    return decode(body, Plan)


def attempts(store: Store, trainee: Trainee) -> list[Attempt]:
    rows = store.rows(
        "SELECT heading, ending, plan, rules FROM drills LEFT JOIN endings ON drill = ref "
        "WHERE trainee = ? AND mode = 'exam' ORDER BY started, id",
        trainee.id,
    )
    found, real = [], Counter[str]()
    for stored, ended, plan_hash, rules_hash in rows:
        heading, plan = decode(stored, Heading), _plan(papers.snapshot(store, plan_hash))
        real[heading.plan.name] += not heading.rehearsal
        found.append(
            Attempt(
                heading,
                decode(ended, Ending) if ended else None,
                number=0 if heading.rehearsal else real[heading.plan.name],
                running=not ended and papers.is_running(store, heading.id),
                fingerprints=(plan_hash, rules_hash),
                title=plan.title,
                race=plan.is_race,
                certificate=plan.certificate,
                valid_for=plan.valid_for,
            )
        )
    return found


def record(store: Store, trainee: Trainee) -> Record:
    days = store.rows(f"SELECT day, kind, {', '.join(Tally._fields)} FROM days WHERE trainee = ?", trainee.id)
    mistakes = store.rows("SELECT day, mistakes, times FROM mistakes WHERE trainee = ?", trainee.id)
    return Record(
        trainee,
        *mastery(store, trainee),
        {(row[0], row[1]): Tally(*row[2:]) for row in days},
        {(day, fitting): times for day, fitting, times in mistakes},
        passed(store, trainee),
        unfinished_lesson(store, trainee),
        attempts(store, trainee),
    )
