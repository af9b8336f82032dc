"""Reading a trainee's figures. All come from the cache or the list of drills, so a long record is no slower."""

from collections.abc import Collection
from datetime import datetime

from trainer.game.codec import decode, rules_fingerprint
from trainer.game.rules import Ruleset
from trainer.questions.model.question import Question, Quiz, Skill
from trainer.records.db.store import Store
from trainer.records.log import attempts, folding, papers
from trainer.training.mastery import Evidence, Standings
from trainer.training.paper import Ending, Trainee, moment_of
from trainer.training.plan import Plan
from trainer.training.record.progress import Record
from trainer.training.results.harm import harm_of
from trainer.training.tally import Tally


def mastery(store: Store, trainee: Trainee) -> tuple[Standings, dict[Skill, int]]:
    """Read each skill's standing and due day. Of a reworded quiz question, only the latest wording counts."""
    sql = f"SELECT skill, rule, due, {folding.STANDING} FROM mastery WHERE identity = ?"
    rows = store.rows(f"{sql} ORDER BY day, last_drill, skill, rule", trainee.identity)
    latest = {(row[0], "" if row[0].startswith("choice/") else row[1]): row for row in rows}.values()
    known = {Skill(*row[:2]): folding.standing(row[3:]) for row in latest}
    return known, {Skill(*row[:2]): row[2] for row in latest}


def standings(store: Store, trainee: Trainee) -> Standings:
    """Read every standing, in any wording, for a coach, which looks up only the skills that it deals."""
    rows = store.rows(f"SELECT skill, rule, {folding.STANDING} FROM mastery WHERE identity = ?", trainee.identity)
    return {Skill._make(row[:2]): folding.standing(row[2:]) for row in rows}


def earlier_tables(store: Store, trainee: Trainee, rules: Ruleset) -> dict[str, list[Ruleset]]:
    """List, by kind of question, the rules under which it was practised before the trainee first met these."""
    rows = store.rows(
        "SELECT skill, rules FROM mastery JOIN drills ON ref = last_drill "
        "WHERE identity = ?1 AND rule != '' AND skill NOT LIKE 'choice/%' AND rules_fingerprint != ?2 "
        "AND started < coalesce((SELECT min(started) FROM owned WHERE identity = ?1 AND rules_fingerprint = ?2), 1e18)",
        trainee.identity,
        rules_fingerprint(rules),
    )
    found: dict[str, list[Ruleset]] = {}
    for kind, snapshot in sorted({(Skill(skill, "").kind, snapshot) for skill, snapshot in rows}):
        found.setdefault(kind, []).append(papers.rules_of(papers.snapshot(store, snapshot)))
    return found


def quizzes(store: Store, trainee: Trainee) -> list[Quiz]:
    """List the quiz questions that the trainee has met, as they were last asked."""
    return list({item.id: item for item, _, _ in quiz_results(store, trainee)}.values())


def lessons_passed(store: Store, trainee: Trainee, rules: Ruleset | None = None) -> set[str]:
    """Name the lessons passed. With `rules`, a skipped lesson counts only if it was skipped under those."""
    rows = store.rows(
        "SELECT DISTINCT name FROM owned WHERE identity = ? AND mode = 'lesson' "
        "AND (verdict = 'passed' OR verdict = 'skipped' AND rules_fingerprint LIKE ?)",
        *(trainee.identity, rules_fingerprint(rules) if rules else "%"),
    )
    return {name for (name,) in rows}


def lesson_passes(store: Store, trainee: Trainee) -> list[tuple[str, datetime]]:
    """List each pass of a lesson, with when it ended, oldest first. One with nothing to ask at its table is a pass."""
    sql = "SELECT name, ending FROM owned WHERE identity = ? AND mode = 'lesson' AND verdict IN ('passed', 'skipped')"
    passes = [(name, moment_of(decode(ending, Ending).at)) for name, ending in store.rows(sql, trainee.identity)]
    return sorted(passes, key=lambda each: each[1])


def latest_lesson(store: Store, trainee: Trainee) -> str:
    sql = "SELECT name FROM owned WHERE identity = ? AND mode = 'lesson' ORDER BY started DESC, ref LIMIT 1"
    return next((name for (name,) in store.rows(sql, trainee.identity)), "")


def times_failed(store: Store, trainee: Trainee, lesson: str) -> int:
    sql = "SELECT count(*) FROM owned WHERE identity = ? AND mode = 'lesson' AND name = ? AND verdict = 'failed'"
    return int(store.rows(sql, trainee.identity, lesson)[0][0])


def practice_endings(
    store: Store, trainee: Trainee, rules: Ruleset, names: Collection[str]
) -> list[tuple[str, str, Ending]]:
    """List the name, id and ending of each free practice of those names under these rules, leaving out seeded ones."""
    rows = store.rows(
        "SELECT name, id, ending FROM owned WHERE identity = ? AND mode = 'practice' AND rehearsal = 0 "
        "AND rules_fingerprint = ? AND ending IS NOT NULL ORDER BY started, ref",
        *(trainee.identity, rules_fingerprint(rules)),
    )
    return [(name, drill, decode(ending, Ending)) for name, drill, ending in rows if name in names]


def has_begun(store: Store, trainee: Trainee) -> bool:
    """Check for any answer. A drill is not enough, since joining opens the first lesson."""
    sql = "SELECT 1 FROM owned WHERE identity = ? AND EXISTS (SELECT 1 FROM answers WHERE drill = ref) LIMIT 1"
    return store.row(sql, trainee.identity) is not None


def quiz_results(store: Store, trainee: Trainee) -> list[tuple[Quiz, int, int]]:
    """List each quiz question met, as last asked, with how often it was asked and how often right."""
    rows = store.rows(
        "SELECT question, m.asked, m.correct FROM mastery m JOIN answers ON (drill, seq) = (last_drill, last_seq) "
        "WHERE identity = ? AND m.skill LIKE 'choice/%' ORDER BY day, last_drill, m.skill, m.rule",
        trainee.identity,
    )
    return [(item, asked, correct) for stored, asked, correct in rows if (item := decode(stored, Question).quiz)]


def open_run(store: Store, trainee: Trainee, name: str, plan: Plan, rules: Ruleset) -> tuple[str, list[list[Evidence]]]:
    """Find a lesson's latest run at a table, with each drill's answers, unless it passed or the lesson has changed."""

    def asks_the_same(snapshot: str) -> bool:
        return papers.plan_of(papers.snapshot(store, snapshot)).without_teaching == plan.without_teaching

    own = "identity = ? AND mode = 'lesson' AND name = ?"
    sql = f"SELECT run, plan, verdict FROM owned WHERE {own} AND rules_fingerprint = ? ORDER BY started DESC, ref DESC"
    run, snapshot, verdict = store.row(f"{sql} LIMIT 1", trainee.identity, name, rules_fingerprint(rules)) or (
        "",
        "",
        "",
    )
    if not run or verdict == "passed" or not asks_the_same(snapshot):
        return "", []
    sql = f"SELECT ref, plan FROM owned WHERE {own} AND run = ? ORDER BY started, ref"
    drills = [ref for ref, snapshot in store.rows(sql, trainee.identity, name, run) if asks_the_same(snapshot)]
    past = ([Evidence.of(each, harm_of(each, rules)) for each in papers.answers_of(store, ref)] for ref in drills)
    return run, list(filter(None, past))


def record(store: Store, trainee: Trainee) -> Record:
    tallies = f"SELECT day, kind, {', '.join(Tally._fields)} FROM days WHERE identity = ? ORDER BY day, kind"
    days = store.rows(tallies, trainee.identity)
    slips = "SELECT day, mistakes, times FROM mistakes WHERE identity = ? ORDER BY day, mistakes"
    mistakes = store.rows(slips, trainee.identity)
    standings, due = mastery(store, trainee)
    missed = store.rows("SELECT skill, rule FROM mastery WHERE identity = ? AND day_missed > 0", trainee.identity)
    for skill in standings.keys() & map(Skill._make, missed):
        standings[skill] = standings[skill].until_a_later_day()
    by_day = {(row[0], row[1]): Tally(*row[2:]) for row in days}
    by_mistake = {(day, fitting): times for day, fitting, times in mistakes}
    return Record(trainee, standings, due, by_day, by_mistake, attempts.of_trainee(store, trainee))
