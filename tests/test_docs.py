"""The manual's examples, run in order. A YAML example names its file in its first line."""

import re
import shlex
from pathlib import Path

import pytest

from tests.support import oracle, program
from tests.support.tiers import sweep
from trainer.cli.arguments import COMMANDS, SHARED

PAGES = [program.ROOT / "README.md", *sorted((program.ROOT / "docs").glob("*.md"))]


def text_of(name):
    return (program.ROOT / "docs" / name).read_text(encoding="utf-8")


def run(arguments):
    """What the command prints. A drill is answered by the rule book, but with a tie at 9 to 1."""
    if arguments[0] not in ("practice", "exam") or "--drills" not in arguments:
        ran = program.run(*arguments, typed="yes\n" + "".join(f"{digit}\n" for digit in range(10)) * 5)
        assert ran.returncode == (arguments[0] == "exam"), ran.stderr
        return ran.stdout

    def answer(question):
        right, tie = oracle.answer(question), question.get("bet", {}).get("on") == "tie"
        return str(float(right) / 8 * 9) if tie and right != "lose" else right

    drill = program.Piped(*arguments)
    assert (drill.answer(by=answer)["passed"], drill.finish()) == (True, 0)
    return ""


@pytest.mark.parametrize(
    "page", sweep(["instructors.md", "house-at-a-terminal.md", "commands.md", "plan-files.md"], "plan-files.md")
)
def test_the_examples_work(page, write, cli):
    blocks = re.findall(r"```(yaml|console)\n(.*?)```", text_of(page), re.DOTALL)
    assert blocks
    write("house-quiz.csv", "question,answer,wrong 1\nWho may approve a late bet?,The floor,The dealer\n")
    for language, block in blocks:
        if language == "yaml":
            assert cli("check", write(block.split("\n")[0].removeprefix("# "), block)).err == ""
            continue
        for command, *shown in (example.strip().split("\n") for example in block.split("$ ")[1:] if example):
            name, *arguments = shlex.split(command)
            printed = Path(arguments[0]).mkdir() or "" if name == "mkdir" else " ".join(run(arguments).split())
            assert [line for line in shown if " ".join(line.split()) not in printed] == []


def test_every_command_and_flag_is_in_the_reference():
    flags = [name for _, _, arguments in COMMANDS.values() for name, _ in arguments + SHARED if name.startswith("--")]
    assert [
        name for name in [*(f"`{command}" for command in COMMANDS), *flags] if name not in text_of("commands.md")
    ] == []


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        headings = re.findall(rb"(?m)^#+ (.*)", (page.parent / (target or page.name)).read_bytes())
        anchors = [re.sub(rb"[^\w -]", b"", heading.strip().lower()).replace(b" ", b"-") for heading in headings]
        assert not anchor or anchor.encode() in anchors
