"""The forms that make a house's table or course, for those who would rather not write YAML."""

import re
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import Any, TypeVar

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from trainer.app.material import drafting
from trainer.app.people import classes
from trainer.base.errors import TrainerError, quoted, require
from trainer.base.language import _
from trainer.catalogue.catalogue import Catalogue
from trainer.catalogue.tree import PlanError
from trainer.game.incidents import OF_THE_SQUEEZE, REMEDIES
from trainer.game.odds import exact_odds
from trainer.game.rules import Ruleset
from trainer.questions import wording
from trainer.questions.kinds.remedy import TROUBLES, in_words
from trainer.web import visitor
from trainer.web.console import material
from trainer.web.console.forms import field, reading, refusals_shown_on

blueprint = Blueprint("making", __name__)
T = TypeVar("T")
_CHIP = re.compile(r"([0-9][0-9.,]*)[ :=]*([^\W\d]+)")
_NEW_TABLE = {
    "currency": "$",
    "stakes": {"min": "5", "max": "5000", "step": "5"},
    "chips": {"0.25": "coin", "1": "white", "5": "red", "25": "green", "100": "black", "500": "purple"},
    "commission": {"rate": "5%", "collect": "each-hand"},
    "offer": ["player", "banker", "tie"],
}


def _fields(written: Mapping[str, Any], prefix: str = "") -> dict[str, Any]:
    """Flatten a file into the form's fields, which have the names that a fault gives its keys."""
    flat = {}
    for key, value in written.items():
        if key == "chips":
            flat[key] = "; ".join(f"{chip} {colour}" for chip, colour in value.items())
        else:
            flat |= _fields(value, f"{prefix}{key}.") if isinstance(value, dict) else {prefix + key: value}
    return flat


def _checked(name: str, data: bytes, load: Callable[[Catalogue, Path], T]) -> T:
    try:
        return load(*drafting.with_file(visitor.school(), name, data))
    except PlanError as error:
        key = error.faults[0].key
        g.complaint_about = key if key in request.form else key.partition(".")[0]
        raise TrainerError(error.faults[0].message) from None


def _name() -> str:
    """Name the file: as the one that is being changed, or after a title that no upload has yet."""
    with reading("title"):
        name = drafting.file_name(field("title"))
        if field("file") in drafting.made_by_forms(visitor.school()):
            return field("file")
        is_free = not next(visitor.school().catalogue.index.candidates(Path(name).stem), None)
        require(is_free, _("There is a file called {name} already. Choose another title.").format(name=quoted(name)))
        return name


@blueprint.get("/make/table")
def table(rules: Ruleset | None = None) -> ResponseReturnValue:
    school = visitor.school()
    made = {name: each for name, each in drafting.made_by_forms(school).items() if "offer" in each}
    saved = made.get(field("file"), _NEW_TABLE)
    return render_template(
        "console/make_table.html",
        made=made,
        saved=_fields(saved) | {"tie": saved.get("bets", {}).get("tie", [{}])[0].get("pays", "8:1")},
        bets=[
            *school.catalogue.table("side-bets").rules.bets,
            school.catalogue.table("squeeze").rules.bet("twin-pair"),
        ],
        remedies=[
            (f"remedies.{trouble}", _(title), [(each, in_words(each)) for each in REMEDIES[trouble]])
            for trouble, title in TROUBLES.items()
            if trouble not in OF_THE_SQUEEZE
        ],
        pay_table=rules and [(bet, wording.pay_table(rules, bet)) for bet in rules.bets],
        edges=rules and exact_odds(rules).edge,
    )


@blueprint.post("/make/table")
@refusals_shown_on(table)
def save_table() -> ResponseReturnValue:
    name, data = _name(), drafting.as_file(_table_as_written())
    rules = _checked(name, data, Catalogue.table_at).rules
    return table(rules) if "check" in request.form else material.take({name: data})


def _table_as_written() -> dict[str, object]:
    def group(key: str) -> dict[str, str]:
        return {
            name.partition(".")[2]: field(name) for name in request.form if name.startswith(f"{key}.") and field(name)
        }

    chips, has_commission = _CHIP.findall(field("chips")), field("commission.rate").strip("0 %")
    with reading("chips"):
        is_all_read = chips and not re.search("[0-9]", _CHIP.sub("", field("chips")))
        require(is_all_read, _("Give each chip's value and its colour in English, such as: 5 red; 25 green"))
    with reading("commission.rate"):
        twice = _("A table that pays half on 6, or pushes on 7, takes no commission. Leave this empty.")
        require(field("extends") == "standard" or not has_commission, twice)
    tie = [{"when": {"winner": "tie"}, "pays": field("tie")}]
    return {
        **{key: field(key) for key in ("title", "extends", "decimals", "squeeze")},
        "currency": field("currency") or "none",
        "stakes": group("stakes"),
        "chips": dict(chips),
        "commission": group("commission") if has_commission else "none",
        "offer": list(dict.fromkeys(["player", "banker", "tie", *request.form.getlist("offer")])),
        "bets": {"tie": tie},
        "remedies": group("remedies"),
    }


@blueprint.get("/make/course")
def course() -> ResponseReturnValue:
    school = visitor.school()
    made = {name: each for name, each in drafting.made_by_forms(school).items() if "units" in each}
    saved = made.get(field("file"), {"units": [unit.name for unit in school.catalogue.course.units]})
    chosen = [name for each in saved["units"] for name in (each["units"] if isinstance(each, dict) else [each])]
    return render_template(
        "console/make_course.html",
        made=made,
        saved=saved,
        chosen=request.form.getlist("units") if request.form else chosen,
        units=drafting.units_for_a_course(school),
        tables=classes.tables_on_offer(school),
    )


@blueprint.post("/make/course")
@refusals_shown_on(course)
def save_course() -> ResponseReturnValue:
    name, units = (
        _name(),
        drafting.in_chapters(drafting.units_for_a_course(visitor.school()), request.form.getlist("units")),
    )
    with reading("units"):
        require(units, _("Tick at least one lesson or exam."))
    data = drafting.as_file(
        {"title": field("title"), **({"rules": field("rules")} if field("rules") else {}), "units": units}
    )
    _checked(name, data, Catalogue.course_at)
    return material.take({name: data})
