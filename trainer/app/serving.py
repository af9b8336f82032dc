"""What starting and stopping a server needs to know of the records."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from trainer.app.school import School, Settings
from trainer.records.log import cache
from trainer.records.school import trainees


@contextmanager
def marked_as_served(settings: Settings, port: int) -> Iterator[bool]:
    """Hold the mark, by which `move` is refused. Yield False if a server on that port has it already."""
    if settings.database:
        yield True
        return
    name = f"server-{port or trainees.new_id()}"
    with closing(settings.open_store(create=True)) as store:
        with store.writing():  # so that of two started together, one is the first
            if is_first := not store.is_held(name):
                store.hold(name)
        try:
            yield is_first
        finally:
            if is_first:
                store.release(name)


def has_exam_open(school: School) -> bool:
    return cache.any_exam_open(school.store)
