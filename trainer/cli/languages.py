"""The terminal's language: --lang, then the trainee's choice, then the locale."""

import os
import sys
from argparse import Namespace

from trainer.base.language import ENGLISH, language_for

_FOR_TRAINEES = {
    None,
    "practice",
    "review",
    "exam",
    "progress",
    "audition",
    "certificate",
    "export",
    "worksheet",
    "hand",
    "rules",
    "odds",
}


def is_open_to_choice(options: Namespace) -> bool:
    """A program's JSON, and an instructor's commands, are in English unless --lang says otherwise."""
    return not (options.lang or options.json) and options.command in _FOR_TRAINEES


def at_the_start(options: Namespace) -> str:
    return (language_for(_locale()) if is_open_to_choice(options) else options.lang) or ENGLISH


def _locale() -> str:
    named = next(filter(None, map(os.environ.get, ("LC_ALL", "LC_MESSAGES", "LANG"))), "")
    if sys.platform == "win32" and not named:
        from ctypes import windll
        from locale import windows_locale

        return windows_locale.get(windll.kernel32.GetUserDefaultUILanguage(), "")
    return named
