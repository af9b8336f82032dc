"""A trainee's best runs in speed practice. Each table has its own."""

from typing import NamedTuple

from trainer.app.school import School
from trainer.base.language import _
from trainer.game.rules import Ruleset
from trainer.records.log import figures
from trainer.training.drills import speed
from trainer.training.drills.drill import Drill
from trainer.training.paper import Trainee


class Best(NamedTuple):
    points: int
    drill: str


def of_trainee(school: School, trainee: Trainee, rules: Ruleset) -> dict[str, Best]:
    """Find the best run of each speed practice that has scored. Of equal runs, the first stands."""
    bests: dict[str, Best] = {}
    for name, drill, ending in figures.practice_endings(school.store, trainee, rules, speed.PLANS):
        if speed.points(ending) > bests.get(name, Best(0, "")).points:
            bests[name] = Best(speed.points(ending), drill)
    return bests


def note_on(school: School, drill: Drill) -> str:
    """Say what a finished run scored, beside the trainee's best."""
    assert drill.state.ending, "the drill is over"
    said = _("Points: {points} (right answers less misses).").format(points=speed.points(drill.state.ending))
    best = of_trainee(school, drill.trainee, drill.rules).get(drill.heading.plan.name)
    if best is None:
        return said
    is_new = best.drill == drill.heading.id
    return f"{said} " + (
        _("A new personal best.") if is_new else _("Your best is {points}.").format(points=best.points)
    )
