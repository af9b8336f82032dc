"""Every command and flag. Their spellings are public."""

import re
from argparse import ArgumentTypeError, BooleanOptionalAction
from collections.abc import Callable
from typing import Any

from trainer.base.errors import quoted
from trainer.base.language import LANGUAGES, language_for
from trainer.training.drills import speed
from trainer.training.plan import MOST_HANDS

Argument = tuple[str, dict[str, Any]]
USUAL_PORT = 8642


def _arg(name: str, about: str, **settings: Any) -> Argument:
    return name, {"help": about, **settings}


def _number(least: int, most: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not re.fullmatch("[0-9]{1,19}", text) or not least <= int(text) <= most:
            raise ArgumentTypeError(f"expected a whole number from {least} to {most:,}, not {quoted(text)}")
        return int(text)

    return read


def _rows(text: str) -> list[int]:
    spans = [re.fullmatch(" *([0-9]{1,7})(?:-([0-9]{1,7}))? *", each) for each in text.split(",")]
    ranges = [range(int(span[1]), int(span[2] or span[1]) + 1) for span in spans if span]
    if len(ranges) < len(spans) or not all(ranges) or sum(map(len, ranges)) > 2**20:
        raise ArgumentTypeError(f"expected row numbers such as 4,7-9, not {quoted(text)}")
    return [number for each in ranges for number in each]


def _language(text: str) -> str:
    if code := language_for(text):
        return code
    raise ArgumentTypeError(f"expected one of {', '.join(LANGUAGES)}, not {quoted(text)}")


SHARED = [
    _arg("--trainee", "whose record to use", metavar="NAME"),
    _arg("--id", "the trainee's staff number", metavar="STAFF-NUMBER"),
    _arg("--rules", "a ruleset's name or file; overrides the plan's own", metavar="RULES"),
    _arg("--data", "the folder that holds the records (or BACCARAT_TRAINER_DATA)", metavar="DIR"),
    _arg("--database", "keep the records in PostgreSQL instead (or BACCARAT_TRAINER_DATABASE)", metavar="URL"),
    _arg("--drills", "a house's own plans, found before ours (or BACCARAT_TRAINER_DRILLS)", metavar="DIR"),
    _arg("--lang", f"the language: {', '.join(LANGUAGES)}", metavar="CODE", type=_language),
    _arg("--plain", "line by line, with no cursor movement or colour", action="store_true"),
    _arg("--json", "for programs: one JSON object a line", action="store_true"),
]
_HANDS = _arg("--hands", "deal this many hands", metavar="N", type=_number(1, MOST_HANDS), default=0)
_SEED = _arg("--seed", "deal the same cards each time", metavar="N", type=_number(0, 2**63 - 1))
_HTML = _arg("--html", "write a web page", metavar="FILE")
_NEED_HTML = _arg("--html", "the page to write", metavar="FILE", required=True)
_CSV = _arg("--csv", "write a spreadsheet", metavar="FILE")
_XLSX = _arg("--xlsx", "write an Excel workbook", metavar="FILE")
_READING = [
    _arg("--encoding", "a CSV file's encoding, such as cp1252 or mac-roman", metavar="NAME"),
    _arg("--sheet", "the workbook's sheet to read", metavar="TITLE"),
    _arg("--header", "the header's row; 0 if there is none", metavar="ROW", type=_number(0, 2**20)),
    _arg(
        "--column", "what a column holds; none passes it over", metavar="HEADING=MEANING", action="append", default=[]
    ),
    _arg("--take", "rows to take as read, such as 4,7-9", metavar="ROWS", type=_rows, action="extend", default=[]),
    _arg("--skip", "rows to leave out", metavar="ROWS", type=_rows, action="extend", default=[]),
]
_SIGN_AGAIN = _arg("--sign-again", "sign their certificates again under the new name", action="store_true")
_YES = _arg("--yes", "do not ask to confirm", action="store_true")

COMMANDS: dict[str, tuple[str, str, list[Argument]]] = {
    "practice": (
        "drills.practice",
        "take a lesson, or with none, deal whole hands until you stop",
        [
            _arg("lesson", "a name or a file", nargs="?", metavar="LESSON"),
            _HANDS,
            _SEED,
            _arg("--resume", "go on from where you stopped in the lesson", action="store_true"),
            _arg("--speed", "practise against the clock", choices=list(speed.SUBJECTS)),
            _arg("--minutes", "how long --speed lasts; 1 by default", type=int, choices=speed.MINUTES),
            _arg("--hands-free", "call each hand aloud, and then see the call", action="store_true"),
        ],
    ),
    "review": ("drills.review", "drill what is due or weak", [_HANDS, _SEED]),
    "exam": (
        "drills.exam",
        "take a timed exam",
        [
            _arg(
                "exam", "a name or a file; certification by default", nargs="?", default="certification", metavar="EXAM"
            ),
            _SEED,
            _arg("--examiner", "who watches the exam", metavar="NAME"),
            _arg("--extra-time", "lengthen every limit, by up to 100%%", metavar="25%"),
        ],
    ),
    "serve": (
        "serve.serve",
        "serve the course to browsers and phones",
        [
            _arg("--lan", "let in the phones and computers on this network", action="store_true"),
            _arg("--console", "open the console, which shows the QR code and can stop it", action="store_true"),
            _arg("--host", "the address to listen on; this machine alone by default", metavar="HOST"),
            _arg("--port", "0 takes a free one", metavar="N", type=_number(0, 65535), default=USUAL_PORT),
            _arg("--workers", "how many processes answer", metavar="N", type=_number(1, 64), default=1),
            _arg("--public-url", "the address of an HTTPS proxy in front", metavar="URL"),
            _arg("--proxy", "that proxy's IP address, if it is another machine", metavar="IP", action="append"),
            _arg("--log", "write a line for each request to standard error", action="store_true"),
            _arg("--phone-app", "serve the phone app too; the default over HTTPS", action=BooleanOptionalAction),
        ],
    ),
    "phone-app": (
        "phone.phone_app",
        "write the app that needs no server, for any HTTPS host",
        [_arg("folder", "where to write it", metavar="DIR")],
    ),
    "invite": (
        "inviting.invite",
        "make a link by which newcomers join, or with --trainee, one that signs that trainee in",
        [
            _arg("--class", "the class that they join", metavar="NAME", dest="class_name"),
            _arg("--instructor", "set up this instructor instead, or give them a new link", metavar="NAME"),
            _arg("--administrator", "let that instructor see and do everything", action="store_true"),
            _arg("--auditor", "let that instructor see every record, and change nothing", action="store_true"),
            _arg("--program", "make a token by which this program reads results", metavar="NAME"),
            _arg("--withdraw", "make such links stop working instead", action="store_true"),
        ],
    ),
    "roster": (
        "rosters.roster",
        "enrol trainees from a CSV or .xlsx file",
        [
            _arg("file", "names, and staff numbers if there are any", metavar="FILE"),
            _arg("--class", "the class that they join", metavar="NAME", dest="class_name"),
            _arg("--preview", "show what it would do, and change nothing", action="store_true"),
            _arg("--keep", "keep this column, to filter lists by", metavar="HEADING", action="append", default=[]),
            _arg("--leavers", "archive those in the class who are not in the file", action="store_true"),
            *_READING,
            _YES,
        ],
    ),
    "assign": (
        "assigning.assign",
        "require a lesson or exam of --trainee or --class by a date",
        [
            _arg("unit", "the lesson or exam", metavar="UNIT"),
            _arg("--due", "such as 2027-03-15", metavar="DATE", required=True),
            _arg("--class", "everyone who is in this class now", metavar="NAME", dest="class_name"),
            _arg("--reason", "why, for the trainee and their file", metavar="TEXT", default=""),
            _arg("--accept-earlier", "count a pass from before today too", action="store_true"),
        ],
    ),
    "progress": ("reports.progress", "show one trainee's record", [_HTML, _CSV, _XLSX]),
    "audition": (
        "reports.readiness",
        "set an audition date; show today's work, and whether the trainee is ready",
        [
            _arg("date", "such as 2027-03-15; none takes the date away", nargs="?", metavar="DATE"),
            _arg("--minutes", "how long to practise a day, with no date", metavar="N"),
        ],
    ),
    "certificate": (
        "certificates.certificate",
        "write the certificate for a passed exam",
        [
            _arg("attempt", "an attempt's id; the latest pass by default", nargs="?", metavar="ATTEMPT"),
            _NEED_HTML,
            _arg("--sign", "sign it with the school's key", action="store_true"),
            _YES,
        ],
    ),
    "verify": (
        "certificates.verify",
        "check a certificate: its signature, or the paper inside it",
        [
            _arg("file", "the certificate", metavar="FILE"),
            _arg("--against", "your own copy of the exam", metavar="EXAM"),
            _arg("--key", "a public key, saved as a JWK, that must have signed it", metavar="FILE"),
        ],
    ),
    "key": (
        "certificates.key",
        "show the school's public key, or make a pair to sign certificates with",
        [
            _arg("--new", "make a pair for the school of this name", metavar="ISSUER"),
            _arg("--save", "write the public key to a file", metavar="FILE"),
        ],
    ),
    "revoke": (
        "certificates.revoke",
        "revoke the certificate of an attempt",
        [
            _arg("attempt", "the attempt's id, which is on the certificate", metavar="ATTEMPT"),
            _arg("--void", "void the attempt instead, so that it is no pass, fail or try", metavar="REASON"),
            _arg("--undo", "make it count again", action="store_true"),
            _YES,
        ],
    ),
    "class": (
        "reports.classroom",
        "show every trainee's record",
        [
            _arg("--class", "only this class", metavar="NAME", dest="class_name"),
            _arg("--counts", "first set which passes certify in --class", choices=["supervised", "all"]),
            _arg("--attempts", "list every exam attempt instead", action="store_true"),
            _arg("--exam", "only attempts at this exam", metavar="EXAM"),
            _arg("--changes", "list who renamed, merged, deleted, signed or revoked what", action="store_true"),
            _arg("--from", "only attempts or changes from this day on", metavar="DATE", dest="first_day"),
            _arg("--to", "only those up to this day", metavar="DATE", dest="last_day"),
            _HTML,
            _CSV,
            _XLSX,
        ],
    ),
    "export": (
        "transfer.export",
        "save records to a file",
        [_arg("file", "the file to write", metavar="FILE"), _arg("--all", "every trainee", action="store_true")],
    ),
    "import": (
        "transfer.import_files",
        "add records from exported files",
        [
            _arg("files", "exports", nargs="+", metavar="FILE"),
            _arg("--undelete", "bring back those who were deleted, or just --trainee", action="store_true"),
            _YES,
        ],
    ),
    "backup": (
        "backups.backup",
        "save the whole school in one file, while it runs",
        [_arg("file", "the file to write, such as school.backup", metavar="FILE")],
    ),
    "restore": (
        "backups.restore",
        "bring a backup into an empty --data or --database",
        [_arg("file", "the backup", metavar="FILE")],
    ),
    "move": ("transfer.move", "copy the whole school in --data into an empty --database", []),
    "rename": (
        "trainees.rename",
        "correct the name or staff number of --trainee",
        [
            _arg("name", "the right name", metavar="NEW-NAME"),
            _arg("--new-id", "the right staff number", metavar="STAFF-NUMBER"),
            _SIGN_AGAIN,
            _YES,
        ],
    ),
    "merge": (
        "trainees.merge",
        "move the record of --trainee into another's",
        [
            _arg("--into", "the trainee to keep", metavar="NAME", default=""),
            _arg("--into-id", "their staff number", metavar="STAFF-NUMBER", default=""),
            _SIGN_AGAIN,
            _YES,
        ],
    ),
    "delete": ("trainees.delete", "delete the whole record of --trainee", [_YES]),
    "worksheet": (
        "plans.worksheet",
        "write a paper drill with its key",
        [_arg("lesson", "a name or a file", metavar="LESSON"), _NEED_HTML, _HANDS, _SEED],
    ),
    "hand": (
        "rules.hand",
        "play and explain cards given in shoe order",
        [
            _arg("cards", "such as A K 4H 3 8 9; or - to read one hand a line", nargs="+", metavar="CARD"),
            _arg("--bet", "settle a bet, such as banker=25", action="append", default=[], metavar="BET=STAKE"),
        ],
    ),
    "rules": ("rules.rules", "show the chart and pay tables", []),
    "odds": ("rules.odds", "show exact odds and the house edge", []),
    "roads": (
        "rules.roads",
        "draw the scoreboard for some results",
        [_arg("results", "B for Banker, P for Player and T for a tie, such as BPPTB", nargs="+", metavar="RESULTS")],
    ),
    "list": ("plans.listing", "list the lessons, exams, courses and rulesets", []),
    "check": (
        "plans.check",
        "check plan files and say what they will do",
        [
            _arg("files", "files or folders", nargs="+", metavar="FILE"),
            *_READING,
            _arg("--save", "write a quiz as it was read, as CSV or .xlsx", metavar="FILE"),
        ],
    ),
    "new": (
        "plans.new",
        "start a plan file from a commented example",
        [
            _arg("sort", "what to write", choices=["lesson", "exam", "rules", "course"]),
            _arg("file", "the new file", metavar="FILE"),
        ],
    ),
}
