-- What a working copy holds besides the tables of schema.sql. None of it is saved to the designer's
-- file, so it is no part of the format.

DROP TABLE IF EXISTS working_copy;
DROP TABLE IF EXISTS step_change;
DROP TABLE IF EXISTS step;

-- One row. A stamp is the length and the CRC-32 of a file, as in project-file.h.
CREATE TABLE working_copy (
    path TEXT,                               -- of the designer's file; NULL while it is untitled
    stamp INTEGER NOT NULL,                  -- of that file, as last opened or saved
    next_stamp INTEGER NOT NULL,             -- of what a save was about to put there, or 0
    saved_step INTEGER NOT NULL,             -- the last step that the file has, or 0
    is_altered INTEGER NOT NULL              -- 1 if no undo or redo leads back to the file
) STRICT;

INSERT INTO working_copy VALUES (NULL, 0, 0, 0, 0);

-- Those that are undone follow all the others.
CREATE TABLE step (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    is_undone INTEGER NOT NULL DEFAULT 0,
    drawing INTEGER NOT NULL DEFAULT 0,      -- the glyph set of which it asked characters, or 0
    size INTEGER NOT NULL DEFAULT 0          -- of its changesets
) STRICT;

-- What a step last did, be that its undoing: one of SQLite's changesets for each transaction.
CREATE TABLE step_change (
    step INTEGER NOT NULL REFERENCES step ON DELETE CASCADE,
    changeset BLOB NOT NULL
) STRICT;

CREATE INDEX step_change_by_step ON step_change (step);
