"""The store's tables, as a list of migrations. A store's format version is how many it has had.

A released migration is never edited. A change is a new one at the end of the list.
"""

APPLICATION_ID = 0x42414343  # "BACC"

_FIRST = (
    """CREATE TABLE trainees (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, created TEXT NOT NULL, staff TEXT NOT NULL,
        renamed TEXT NOT NULL, identity TEXT NOT NULL UNIQUE, chosen_table TEXT NOT NULL DEFAULT '')""",
    # Ids that a trainee has on other machines, or had before a merge.
    "CREATE TABLE aliases (id TEXT PRIMARY KEY, trainee TEXT NOT NULL) WITHOUT ROWID",
    # Hashes of what was deleted, so that an old export cannot bring it back.
    "CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at TEXT NOT NULL) WITHOUT ROWID",
    # The log. Drills, answers and endings are only ever added, except when a trainee is deleted.
    "CREATE TABLE snapshots (hash TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE drills (
        ref INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, trainee TEXT NOT NULL, mode TEXT NOT NULL,
        name TEXT NOT NULL, rehearsal INTEGER NOT NULL, started REAL NOT NULL, run TEXT NOT NULL,
        plan TEXT NOT NULL, rules TEXT NOT NULL, heading TEXT NOT NULL)""",
    "CREATE INDEX drills_by_trainee ON drills (trainee, mode, name, rehearsal)",
    """CREATE TABLE answers (
        drill INTEGER NOT NULL, seq INTEGER NOT NULL, kind TEXT NOT NULL, step INTEGER NOT NULL,
        hand INTEGER NOT NULL, question TEXT NOT NULL, typed TEXT NOT NULL, ms INTEGER NOT NULL,
        at TEXT NOT NULL, late INTEGER NOT NULL, helped INTEGER NOT NULL, reading TEXT NOT NULL,
        expected TEXT NOT NULL, correct INTEGER NOT NULL, skill TEXT NOT NULL, rule TEXT NOT NULL,
        mistakes TEXT NOT NULL, slow INTEGER NOT NULL, UNIQUE (drill, seq))""",
    "CREATE TABLE endings (drill INTEGER PRIMARY KEY, verdict TEXT NOT NULL, ending TEXT NOT NULL)",
    # The cache, which can always be rebuilt from the log. An exam stays out of it until it is over.
    "CREATE TABLE uncounted (drill INTEGER PRIMARY KEY)",
    """CREATE TABLE mastery (
        trainee TEXT, skill TEXT, rule TEXT, asked INTEGER, correct INTEGER, owed INTEGER, misses INTEGER,
        slow INTEGER, day INTEGER, day_asked INTEGER, day_missed INTEGER, day_slow INTEGER, reviewed INTEGER,
        stability REAL, difficulty REAL, due INTEGER, last_drill INTEGER, last_seq INTEGER,
        PRIMARY KEY (trainee, skill, rule)) WITHOUT ROWID""",
    """CREATE TABLE days (
        trainee TEXT, day INTEGER, kind TEXT, asked INTEGER, correct INTEGER, timed INTEGER,
        timed_ms INTEGER, spent_ms INTEGER, PRIMARY KEY (trainee, day, kind)) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        trainee TEXT, day INTEGER, mistakes TEXT, times INTEGER,
        PRIMARY KEY (trainee, day, mistakes)) WITHOUT ROWID""",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST]
