"""Speed practice and hands-free practice."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from trainer.app.course import hands_free, personal_bests, tables
from trainer.app.play import views
from trainer.training.drills import speed
from trainer.web import visitor

blueprint = Blueprint("free_practice", __name__)


@blueprint.get("/speed")
def speed_practice() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    rules = tables.in_force(school, trainee, guided=True).rules
    return render_template(
        "speed.html", speed=speed, rules=rules, bests=personal_bests.of_trainee(school, trainee, rules)
    )


@blueprint.get("/hands-free")
def call_aloud() -> ResponseReturnValue:
    school, trainee = visitor.school(), visitor.trainee()
    rules = tables.in_force(school, trainee, guided=True).rules
    return render_template(
        "hands_free.html",
        rules=rules,
        table=views.table(rules),
        cues=[views.cue(each, rules) for each in hands_free.shoe_of_cues(rules)],
        paces=hands_free.SECONDS_TO_CALL,
        player_right=tables.player_right(school, trainee),
    )
