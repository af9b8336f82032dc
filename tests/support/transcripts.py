"""Seeded drills, as the release dealt them. `python -m tests.support.transcripts FOLDER` records a release's own."""

import hashlib
import json
import sys
import tempfile
from pathlib import Path

from tests.support import oracle, program, sitting

TIMES = ("seconds", "seconds_left", "hands_an_hour", "attempt")
TABLES = ("standard", "big-table", "side-bets")
SITTINGS = {
    "practice-then-review": [["practice", "--hands", "6"], ["review", "--hands", "12"]],
    "lesson-continued": [["practice", "card-values", "--hands", "7"], ["practice", "card-values", "--resume"]],
    "coach": [["practice", "banker-six-seven", "--hands", "25"]],
    "marked-table": [["practice", "marked-commission", "--rules", "big-table"]],
    "audition": [["exam", "audition", "--rules", "side-bets"]],
    "third-card": [["exam", "third-card", "--extra-time", "25%"]],
}
"""The commands of each transcript. They share one folder of records."""


def _typed(question, number, rules):
    if number % 11 == 5:
        return "what?"
    if question["kind"] == "choice":
        return question["keys"][0]
    return (oracle.wrong if number % 7 == 3 else oracle.answer)(question, rules)


def transcript(commands, plans, data):
    """Each command, each event without its times, and each line typed."""
    lines = []
    for command in commands:
        rules = command[command.index("--rules") + 1] if "--rules" in command else "standard"
        drill = program.Piped(*command, "--seed", 7, "--drills", plans, "--data", data)
        question, typed = None, {}
        while (event := drill.until("question", "retry", "summary"))["event"] != "summary" and len(typed) < 150:
            question = event if event["event"] == "question" else question
            typed[len(drill.events)] = _typed(question, len(typed), rules)
            drill.send(typed[len(drill.events)])
        status = drill.finish()
        lines.append({"command": command, "status": status})
        for place, event in enumerate(drill.events, 1):
            lines.append({name: value for name, value in event.items() if name not in TIMES})
            if place in typed:
                lines.append({"typed": typed[place]})
    return lines


def deal_digest(path, table):
    """Of the first 300 questions that a seeded plan deals to someone who misses every ninth."""
    drill = (sitting.exam if path.parent.name == "exams" else sitting.lesson)(path, table, cards=11)
    played = sitting.play(drill, lambda question, number: number % 9 == 4, ms=500, most=300)
    on_the_table = ("kind", "hand", "player", "banker", "bet", "seats", "stack", "choices", "called", "paid")
    dealt = [[question.get(name) for name in on_the_table] for question, _ in played]
    dealt = json.loads(json.dumps(dealt).replace('"The money"', '"What the bet got"'))  # as 1.0.0 labelled it
    return f"{len(dealt)} {drill.summary.verdict} {hashlib.sha256(json.dumps(dealt).encode()).hexdigest()[:16]}"


def record(folder):
    for name, commands in SITTINGS.items():
        with tempfile.TemporaryDirectory() as data:
            lines = transcript(commands, folder / "drills", data)
        (folder / f"{name}.jsonl").write_text("".join(json.dumps(line) + "\n" for line in lines))
    plans = sorted((folder / "drills").glob("*/*.yaml"))
    deals = {table: {path.stem: deal_digest(path, table) for path in plans} for table in TABLES}
    (folder / "deals.json").write_text(json.dumps(deals, indent=1) + "\n")


if __name__ == "__main__":
    record(Path(sys.argv[1]).resolve())
