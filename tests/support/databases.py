"""The same test on either database. Under PostgreSQL, each data folder stands for a database of its own."""

from contextlib import contextmanager
from pathlib import Path

from trainer.app.school import Settings

_in_use = []


@contextmanager
def using(postgres):
    urls = {}
    _in_use.append((postgres, urls))
    try:
        yield
    finally:
        _in_use.pop()
        for url in urls.values():
            postgres.drop(url)


def url_for(folder):
    """Empty under SQLite."""
    if not _in_use:
        return ""
    (postgres, urls), key = _in_use[-1], Path(folder).resolve()
    if key not in urls:
        urls[key] = postgres.new_store()
    return urls[key]


def options_for(folder):
    return ["--data", folder, *(["--database", url_for(folder)] if _in_use else [])]


def settings_for(folder, drills=""):
    return Settings(str(folder), str(drills), database=url_for(folder))


def open_store(folder):
    return settings_for(folder).open_store(create=True)


def everything_in(store):
    """A file's very bytes, or every row of a database."""
    if not _in_use:
        return store.path.read_bytes()
    tables = store.rows("SELECT tablename FROM pg_tables WHERE schemaname = current_schema() ORDER BY 1")
    return repr([sorted(map(repr, store.rows(f"SELECT * FROM {table}"))) for (table,) in tables]).encode()
