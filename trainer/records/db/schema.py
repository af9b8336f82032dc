"""The store's tables, as a list of migrations. A store's format version is how many it has had.

A released migration is never edited. A change is a new one at the end of the list. They are written for SQLite,
and `postgres_dialect.py` gives each its PostgreSQL form.
"""

APPLICATION_ID = 0x42414343  # "BACC"

_FIRST = (
    # A row for each id that a machine has given a trainee. The rows that share an identity are one person.
    """CREATE TABLE trainees (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, created TEXT NOT NULL, staff TEXT NOT NULL,
        renamed TEXT NOT NULL, identity TEXT NOT NULL, chosen_table TEXT NOT NULL DEFAULT '')""",
    "CREATE INDEX trainees_by_identity ON trainees (identity)",
    # Hashes of what was deleted, so that an old export cannot bring it back.
    "CREATE TABLE forgotten (hash TEXT PRIMARY KEY, at TEXT NOT NULL) WITHOUT ROWID",
    # The log. Drills, answers and endings are only ever added, except when a trainee is deleted.
    "CREATE TABLE snapshots (hash TEXT PRIMARY KEY, body TEXT NOT NULL)",
    """CREATE TABLE drills (
        ref INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, trainee TEXT NOT NULL, mode TEXT NOT NULL,
        name TEXT NOT NULL, rehearsal INTEGER NOT NULL, started REAL NOT NULL, run TEXT NOT NULL,
        plan TEXT NOT NULL, rules TEXT NOT NULL, rules_fingerprint TEXT NOT NULL, here INTEGER NOT NULL,
        heading TEXT NOT NULL)""",
    "CREATE INDEX drills_by_trainee ON drills (trainee, mode, started, name, rehearsal)",
    """CREATE TABLE answers (
        drill INTEGER NOT NULL, seq INTEGER NOT NULL, kind TEXT NOT NULL, step INTEGER NOT NULL,
        hand INTEGER NOT NULL, question TEXT NOT NULL, typed TEXT NOT NULL, ms INTEGER NOT NULL,
        at TEXT NOT NULL, late INTEGER NOT NULL, helped INTEGER NOT NULL, reading TEXT NOT NULL,
        expected TEXT NOT NULL, correct INTEGER NOT NULL, skill TEXT NOT NULL, rule TEXT NOT NULL,
        mistakes TEXT NOT NULL, slow INTEGER NOT NULL, hand_size INTEGER NOT NULL, UNIQUE (drill, seq))""",
    "CREATE TABLE endings (drill INTEGER PRIMARY KEY, verdict TEXT NOT NULL, ending TEXT NOT NULL)",
    """CREATE VIEW owned AS SELECT drills.*, identity, verdict, ending
        FROM trainees JOIN drills ON trainee = trainees.id LEFT JOIN endings ON drill = ref""",
    # The cache, which can always be rebuilt from the log. An exam stays out of it until it is over.
    "CREATE TABLE uncounted (drill INTEGER PRIMARY KEY)",
    """CREATE TABLE mastery (
        identity TEXT, skill TEXT, rule TEXT, asked INTEGER, correct INTEGER, owed INTEGER, misses INTEGER,
        slow INTEGER, day INTEGER, day_asked INTEGER, day_missed INTEGER, day_slow INTEGER, reviewed INTEGER,
        stability REAL, difficulty REAL, due INTEGER, last_drill INTEGER, last_seq INTEGER,
        PRIMARY KEY (identity, skill, rule)) WITHOUT ROWID""",
    """CREATE TABLE days (
        identity TEXT, day INTEGER, kind TEXT, asked INTEGER, correct INTEGER, timed INTEGER,
        timed_ms INTEGER, spent_ms INTEGER, PRIMARY KEY (identity, day, kind)) WITHOUT ROWID""",
    """CREATE TABLE mistakes (
        identity TEXT, day INTEGER, mistakes TEXT, times INTEGER,
        PRIMARY KEY (identity, day, mistakes)) WITHOUT ROWID""",
)

_SECOND = (
    # A drill that no process holds. `due` is when an exam must next be looked at.
    # Times in these tables are milliseconds since 1970, in UTC.
    """CREATE TABLE drill_states (
        drill INTEGER PRIMARY KEY, running INTEGER NOT NULL, due INTEGER, state TEXT NOT NULL,
        answered INTEGER NOT NULL, reply TEXT NOT NULL, unread TEXT NOT NULL)""",
    # Of a code, a token or a password, only a hash is kept.
    """CREATE TABLE invites (
        hash TEXT PRIMARY KEY, trainee TEXT, instructor TEXT, class_id TEXT, founder_at TEXT,
        expires INTEGER NOT NULL) WITHOUT ROWID""",
    """CREATE TABLE tokens (
        hash TEXT PRIMARY KEY, trainee TEXT NOT NULL, by_link INTEGER NOT NULL, expires INTEGER NOT NULL)
        WITHOUT ROWID""",
    "CREATE INDEX tokens_by_trainee ON tokens (trainee)",
    "CREATE TABLE passwords (trainee TEXT PRIMARY KEY, hash TEXT NOT NULL, since INTEGER NOT NULL) WITHOUT ROWID",
    "CREATE TABLE tries (hash TEXT PRIMARY KEY, failures INTEGER NOT NULL, expires INTEGER NOT NULL) WITHOUT ROWID",
    """CREATE TABLE instructors (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE, administrator INTEGER NOT NULL,
        password TEXT NOT NULL, language TEXT NOT NULL DEFAULT '')""",
    "CREATE TABLE instructor_tokens (hash TEXT PRIMARY KEY, instructor TEXT NOT NULL, expires INTEGER NOT NULL)",
    # An empty course or table is the usual one.
    """CREATE TABLE classes (
        id TEXT PRIMARY KEY, name TEXT NOT NULL, name_key TEXT NOT NULL UNIQUE, course TEXT NOT NULL,
        table_name TEXT NOT NULL, archived INTEGER NOT NULL)""",
    "CREATE TABLE members (class_id TEXT, trainee TEXT, joined INTEGER NOT NULL, PRIMARY KEY (class_id, trainee))",
    "CREATE INDEX members_by_trainee ON members (trainee)",
    "CREATE TABLE teaching (instructor TEXT, class_id TEXT, PRIMARY KEY (instructor, class_id))",
    "CREATE TABLE leavers (trainee TEXT PRIMARY KEY)",
    """CREATE TABLE sittings (
        id TEXT PRIMARY KEY, class_id TEXT NOT NULL, exam TEXT NOT NULL, title TEXT NOT NULL, examiner TEXT NOT NULL,
        opened TEXT NOT NULL, closes INTEGER NOT NULL)""",
    "CREATE INDEX sittings_by_class ON sittings (class_id)",
    # Being admitted is good for one attempt. Extra time is in per cent.
    """CREATE TABLE seats (
        sitting TEXT, trainee TEXT, admitted INTEGER NOT NULL, extra_time INTEGER NOT NULL,
        PRIMARY KEY (sitting, trainee))""",
    "CREATE INDEX seats_by_trainee ON seats (trainee)",
    "CREATE TABLE sat (drill INTEGER PRIMARY KEY, sitting TEXT NOT NULL)",
    "CREATE INDEX sat_by_sitting ON sat (sitting)",
    """CREATE TABLE exam_limits (
        exam TEXT PRIMARY KEY, sittings_only INTEGER NOT NULL, most_tries INTEGER NOT NULL,
        wait_days INTEGER NOT NULL)""",
    """CREATE TABLE material (
        name_key TEXT PRIMARY KEY, name TEXT NOT NULL, owner TEXT NOT NULL, uploaded TEXT NOT NULL,
        body BLOB NOT NULL)""",
    # Uploads that wait for their sender to confirm them.
    """CREATE TABLE held_files (
        id TEXT, name TEXT, instructor TEXT NOT NULL, expires INTEGER NOT NULL, body BLOB NOT NULL,
        PRIMARY KEY (id, name))""",
    """CREATE TABLE changes (
        ref INTEGER PRIMARY KEY, at TEXT NOT NULL, actor TEXT NOT NULL, instructor TEXT NOT NULL, action TEXT NOT NULL,
        trainee TEXT NOT NULL, subject TEXT NOT NULL, detail TEXT NOT NULL, attempts TEXT NOT NULL)""",
    "CREATE INDEX changes_by_trainee ON changes (trainee)",
    # Part of the cache: the day that a trainee's latest answer counted for, and when it was given.
    "CREATE TABLE study_days (identity TEXT PRIMARY KEY, day INTEGER NOT NULL, at INTEGER NOT NULL) WITHOUT ROWID",
    # Imports that are under way, and whose figures each has yet to work out again.
    "CREATE TABLE imports (id TEXT PRIMARY KEY)",
    "CREATE TABLE stale_figures (identity TEXT PRIMARY KEY, import_id TEXT NOT NULL)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL) WITHOUT ROWID",
    # `origin` is the id that exports carry. It differs from `id` for a second person from one copied data folder.
    "ALTER TABLE trainees ADD origin TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE trainees ADD lineage TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE trainees ADD merged INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE trainees ADD audition TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE trainees ADD language TEXT NOT NULL DEFAULT ''",
    "UPDATE trainees SET origin = id",
    "CREATE INDEX trainees_by_origin ON trainees (origin)",
    # Earlier identities that someone has confirmed, in this store, to be this trainee's.
    "CREATE TABLE former_identities (trainee TEXT, identity TEXT, PRIMARY KEY (trainee, identity)) WITHOUT ROWID",
    # The name and number that an exam was taken under. Format 1 kept only the latest.
    "CREATE TABLE candidates (drill INTEGER PRIMARY KEY, name TEXT NOT NULL, staff TEXT NOT NULL)",
    """INSERT INTO candidates (drill, name, staff)
        SELECT ref, trainees.name, staff FROM drills JOIN trainees ON trainees.id = trainee WHERE mode = 'exam'""",
    "CREATE TABLE erased_attempts (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    # Public keys only. The private key is in a file of its own.
    "CREATE TABLE school_keys (id TEXT PRIMARY KEY, body TEXT NOT NULL)",
    "CREATE TABLE certificates (id TEXT PRIMARY KEY, attempt TEXT NOT NULL, issued TEXT NOT NULL, page TEXT NOT NULL)",
    "CREATE INDEX certificates_by_attempt ON certificates (attempt)",
    "CREATE TABLE revocations (attempt TEXT PRIMARY KEY, at TEXT NOT NULL) WITHOUT ROWID",
)

_THIRD = (
    "ALTER TABLE classes ADD supervised_only INTEGER NOT NULL DEFAULT 0",
    # The uploads that a class has been given, besides those that its course and table name.
    """CREATE TABLE class_plans (
        class_id TEXT REFERENCES classes (id), plan TEXT, PRIMARY KEY (class_id, plan))""",
    # The classes that a trainee was in when they took an exam. The line outlasts the trainee, as the audit's does.
    """CREATE TABLE attempt_classes (
        attempt TEXT, class_id TEXT REFERENCES classes (id), class_name TEXT NOT NULL,
        PRIMARY KEY (attempt, class_id))""",
    "CREATE INDEX attempt_classes_by_class ON attempt_classes (class_id)",
    """INSERT INTO attempt_classes (attempt, class_id, class_name)
        SELECT owned.id, classes.id, classes.name FROM owned JOIN trainees ON trainees.identity = owned.identity
        JOIN members ON members.trainee = trainees.id JOIN classes ON classes.id = class_id
        WHERE mode = 'exam' AND ref NOT IN (SELECT drill FROM sat)
        UNION SELECT drills.id, classes.id, classes.name FROM sat JOIN drills ON ref = drill
        JOIN sittings ON sittings.id = sitting JOIN classes ON classes.id = class_id""",
    "ALTER TABLE drill_states ADD typed TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE trainees ADD minutes_a_day INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE trainees ADD player_right INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE trainees ADD handed_in TEXT NOT NULL DEFAULT ''",
    # It came on a trainee's own word, so it was stored under their name and without any examiner.
    "ALTER TABLE drills ADD handed_in INTEGER NOT NULL DEFAULT 0",
    # Assignments, table tests and classroom hours.
    """CREATE TABLE file_entries (
        id TEXT PRIMARY KEY, trainee TEXT NOT NULL REFERENCES trainees (id), batch TEXT NOT NULL,
        withdrawn INTEGER NOT NULL, body TEXT NOT NULL)""",
    "CREATE INDEX file_entries_by_trainee ON file_entries (trainee)",
    # The columns that are kept from a roster, such as the shift.
    """CREATE TABLE details (
        trainee TEXT REFERENCES trainees (id), heading TEXT, value TEXT NOT NULL, PRIMARY KEY (trainee, heading))""",
    "CREATE INDEX details_by_value ON details (heading, value)",
    # An exam or a table test that a class requires from a day on, and not before.
    """CREATE TABLE class_requirements (
        class_id TEXT REFERENCES classes (id), unit TEXT, starts TEXT NOT NULL, PRIMARY KEY (class_id, unit))""",
    # Part of the cache: why an attempt failed, in English and in each other language in which that has been read.
    """CREATE TABLE failures (
        drill INTEGER REFERENCES drills (ref), language TEXT, reasons TEXT NOT NULL, PRIMARY KEY (drill, language))""",
    "ALTER TABLE instructors ADD auditor INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE instructors ADD staff TEXT NOT NULL DEFAULT ''",
    # The hash of the issuer and subject by which someone signs in at the company's provider.
    "ALTER TABLE instructors ADD company_account TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE trainees ADD company_account TEXT NOT NULL DEFAULT ''",
    # Other systems that read results, each with the hash of its token.
    """CREATE TABLE programs (
        name_key TEXT PRIMARY KEY, name TEXT NOT NULL, hash TEXT NOT NULL UNIQUE, made TEXT NOT NULL)""",
    "ALTER TABLE sittings ADD code TEXT NOT NULL DEFAULT ''",
    "ALTER TABLE sittings ADD closed INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE seats ADD added_time INTEGER NOT NULL DEFAULT 0",
    "ALTER TABLE revocations ADD void_reason TEXT NOT NULL DEFAULT ''",
)

MIGRATIONS: list[tuple[str, ...]] = [_FIRST, _SECOND, _THIRD]
