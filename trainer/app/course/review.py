"""What a trainee has to review at a table."""

from trainer.app.course import credits
from trainer.app.school import School
from trainer.game.rules import Ruleset
from trainer.questions.model.question import Skill
from trainer.records.log import figures, folding
from trainer.training.drills.practice import to_review
from trainer.training.paper import Trainee
from trainer.training.record.progress import Record
from trainer.training.record.table_changes import new_at_table


def skills_to_review(school: School, trainee: Trainee, rules: Ruleset, record: Record | None = None) -> list[Skill]:
    """List the skills that are weak or due, or that these rules treat differently from those the trainee learnt.

    Those of credited lessons come too, until they have been asked once. A `record` spares reading it again.
    """
    store = school.store
    standings, due = (record.standings, record.due) if record else figures.mastery(store, trainee)
    today = folding.study_day(store, trainee.identity).going_on_at(school.clock.now()).day
    new = new_at_table(rules, figures.earlier_tables(store, trainee, rules))
    unmet = {skill for skill in new if skill not in standings} | credits.unmet_skills(school, trainee, rules, standings)
    return sorted({*to_review(standings, due, rules, today), *unmet})
