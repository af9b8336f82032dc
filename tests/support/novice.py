"""A simulated novice, who reads every page, is only just fluent, and misses less once a skill has been met."""

from random import Random

from tests.support import sitting
from trainer.app.play import events
from trainer.questions.kinds import skill_of
from trainer.training.drills.policy import Teaching

WORDS_A_SECOND, SECONDS_ON_A_MISS = 2.5, 6
MISSES_AT_FIRST, MISSES_LATER = 0.25, 0.03
SECONDS = {
    **dict.fromkeys(["total", "player-draws", "banker-draws"], 3),
    **dict.fromkeys(["winner", "next-seat", "act", "move"], 4),
    **dict.fromkeys(["take", "commission", "call"], 8),
    **dict.fromkeys(["payout", "stack", "collect", "choice", "remedy"], 10),
    **dict.fromkeys(["cut", "pay", "change", "buy-in", "colour-up", "mixed-stack", "supervise", "road"], 15),
}


def through(lessons, seed):
    """The minutes for one go at each lesson in turn, at the standard table."""
    store, clock, rng, met = sitting.scratch_store(), sitting.Clock(), Random(seed), set()
    return {
        name: _minutes_for(sitting.lesson(name, cards=seed, store=store, clock=clock), rng, met) for name in lessons
    }


def _minutes_for(drill, rng, met):
    seconds = 0
    while turn := drill.advance():
        if isinstance(turn, Teaching):
            seconds += len(events.teaching(turn, drill)["text"].split()) / WORDS_A_SECOND
            continue
        question = events.question(drill)
        right, skill = sitting.right(drill, question), skill_of(drill.question, drill.rules)
        misses = rng.random() < (MISSES_LATER if skill in met else MISSES_AT_FIRST)
        met.add(skill)
        thinking = SECONDS["pay" if right.startswith("pay ") else question["kind"]]
        drill.clock.passed += thinking * 1000
        seconds += thinking + SECONDS_ON_A_MISS * misses
        drill.answer(sitting.wrong(drill, question) if misses else right)
    return seconds / 60
