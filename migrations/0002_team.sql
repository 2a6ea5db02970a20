-- Times are seconds since 1970.

CREATE TABLE users (
    name          TEXT NOT NULL COLLATE NOCASE PRIMARY KEY,
    role          TEXT NOT NULL CHECK (role IN ('reader', 'editor', 'admin')),
    -- Argon2, as a PHC string.
    password_hash TEXT NOT NULL,
    created       INTEGER NOT NULL
) STRICT;

-- API tokens, and the sign-ins of browsers, which alone expire.
CREATE TABLE tokens (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    digest  TEXT NOT NULL UNIQUE,
    user    TEXT NOT NULL COLLATE NOCASE REFERENCES users ON DELETE CASCADE,
    name    TEXT NOT NULL,
    created INTEGER NOT NULL,
    expires INTEGER
) STRICT;

-- Each change to the written part of a record. What it became is the next change's `before`, or the record itself.
CREATE TABLE edits (
    bug     TEXT NOT NULL COLLATE NOCASE REFERENCES bugs ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    author  TEXT NOT NULL,
    time    INTEGER NOT NULL,
    reverts INTEGER,
    -- JSON, without the reports; null for a new bug.
    before  TEXT,
    PRIMARY KEY (bug, number)
) STRICT;

CREATE TABLE cases (
    id        TEXT NOT NULL PRIMARY KEY,
    number    TEXT NOT NULL,
    author    TEXT NOT NULL,
    created   INTEGER NOT NULL,
    expires   INTEGER NOT NULL,
    answer    TEXT NOT NULL,
    -- Masked, as the API gives it.
    diagnosis TEXT NOT NULL
) STRICT;

CREATE TABLE case_findings (
    case_id   TEXT NOT NULL REFERENCES cases ON DELETE CASCADE,
    bug       TEXT NOT NULL COLLATE NOCASE,
    signature TEXT NOT NULL,
    is_right  INTEGER,
    marked_by TEXT,
    lines     TEXT NOT NULL,
    PRIMARY KEY (case_id, bug)
) STRICT;

CREATE TABLE case_errors (
    case_id  TEXT NOT NULL REFERENCES cases ON DELETE CASCADE,
    template TEXT NOT NULL,
    count    INTEGER NOT NULL,
    line     TEXT NOT NULL
) STRICT;

CREATE INDEX errors_of_case ON case_errors (case_id);

-- Evidence from healthy clusters, on which no signature should fire.
CREATE TABLE samples (
    id      INTEGER PRIMARY KEY AUTOINCREMENT,
    name    TEXT NOT NULL,
    author  TEXT NOT NULL,
    created INTEGER NOT NULL,
    text    TEXT NOT NULL
) STRICT;

-- Tells whether the signatures changed without reading a record.
CREATE INDEX revisions_with_signatures ON bugs (revision) WHERE has_signatures;
