"""The entry point of `baccarat-trainer` and of `python -m trainer`."""

import gc
from threading import Timer


def run() -> int:
    # Starting makes many objects and little garbage, so the collector sits out the first second.
    gc.disable()
    collector = Timer(1, _collect_from_now_on)
    collector.daemon = True
    collector.start()
    from trainer.cli.main import main

    return main()


def _collect_from_now_on() -> None:
    gc.freeze()  # or the first collection would go through every module, between two key presses
    gc.enable()


if __name__ == "__main__":
    raise SystemExit(run())
