"""A class's page: alone, in a large school, and as the class grows."""

import shutil
import tempfile
import time
from contextlib import ExitStack, closing
from pathlib import Path

from tests.bench import history
from tests.bench.web import by_turns
from tests.support.website import Website, make_class
from trainer.records.school import classes, trainees

CLASS, SCHOOL, ANSWERS_EACH, OTHERS_ANSWERS, PAIRS = 40, 5000, 3000, 200, 30


def roster(names):
    return "\n".join(["Name", *names])


def timer(client, path):
    def page_ms():
        began = time.perf_counter()
        assert client.get(path).status_code == 200
        return (time.perf_counter() - began) * 1000

    return page_ms


def main():
    in_a_large_school()
    as_the_class_grows()


def as_the_class_grows():
    """The first hundred by name have records, since they are the ones whom the page sums up."""
    shown = [f"A member {number:03}" for number in range(100)]
    with tempfile.TemporaryDirectory() as name, ExitStack() as opened:
        first, pages = history.fill(Path(name) / "first", shown, OTHERS_ANSWERS), {}
        for size in (100, 1000, 10_000):
            site = opened.enter_context(closing(Website(shutil.copytree(first, Path(name) / str(size)))))
            console = site.instructor()
            address = make_class(console, roster=roster(shown))
            with site.schools.school() as school, school.store.writing():
                for number in range(size - len(shown)):
                    joiner = trainees.enrol(school.store, trainees.newcomer(f"Dealer {number}", "", school.clock.now()))
                    classes.add_member(school.store, address.rpartition("/")[2], joiner, 0)
            pages[size] = timer(console, address)
        for size in (1000, 10_000):
            print(f"A class of {size:,}, to one of 100: {by_turns(pages[100], pages[size], pairs=PAIRS)}")


def in_a_large_school():
    members = [f"Member {number}" for number in range(CLASS)]
    others = [f"Dealer {number}" for number in range(SCHOOL - CLASS)]
    with tempfile.TemporaryDirectory() as name:
        alone = history.fill(Path(name) / "alone", members, ANSWERS_EACH)
        among = history.fill(shutil.copytree(alone, Path(name) / "among"), others, OTHERS_ANSWERS)
        with closing(Website(alone)) as small, closing(Website(among)) as large:
            consoles = small.instructor(), large.instructor()
            pages = [timer(console, make_class(console, roster=roster(members))) for console in consoles]
            for first in range(0, len(others), 500):
                make_class(consoles[1], f"Site {first}", roster(others[first : first + 500]))
            print(f"A class of {CLASS} among {SCHOOL:,} trainees, to alone: {by_turns(*pages, pairs=PAIRS)}")
            for path in ("/console", "/console/trainees", "/console/trainees?q=dealer+49", "/console/audit"):
                print(f"{path}: {min(timer(consoles[1], path)() for _ in range(3)):.0f} ms")
