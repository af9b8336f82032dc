"""A lesson on paper."""

import random

from trainer.base.errors import require
from trainer.base.language import _
from trainer.catalogue.loaded import PlanFile
from trainer.reports.worksheet import worksheet_page

USUAL_HANDS, MOST_HANDS = 18, 1000


def worksheet(lesson: PlanFile, hands: int = 0, seed: int | None = None) -> str:
    require(hands <= MOST_HANDS, _("A worksheet has at most {most:,} hands.").format(most=MOST_HANDS))
    number = random.randrange(10_000, 100_000) if seed is None else seed
    return worksheet_page(lesson.plan, lesson.table.rules, hands or USUAL_HANDS, number)
