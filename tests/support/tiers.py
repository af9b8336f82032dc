"""The two tiers. A test marked `slow` runs only with --slow."""

import pytest

_SLOW_FIXTURES = {"driver", "postgres", "own_postgres", "provider"}


def sweep(cases, *quick):
    """Parameters for a long sweep: the cases named in `quick` always run, and the others are slow."""
    assert all(case in cases for case in quick), quick
    return [
        pytest.param(*(case if isinstance(case, tuple) else [case]), marks=() if case in quick else pytest.mark.slow)
        for case in cases
    ]


def select(config, items):
    """Mark whatever needs a browser, PostgreSQL or a provider, and deselect the slow tests unless they are wanted."""
    for item in items:
        if _SLOW_FIXTURES.intersection(item.fixturenames):
            item.add_marker(pytest.mark.slow)
    if not config.getoption("slow"):
        config.hook.pytest_deselected(items=[item for item in items if item.get_closest_marker("slow")])
        items[:] = [item for item in items if not item.get_closest_marker("slow")]
