-- A Glyphwright project. PRAGMA application_id is 0x476c7957 ("GlyW").
-- This is version 1, kept in PRAGMA user_version.

-- The contents of each file that was given as a reference, stored once.
CREATE TABLE file (
    sha256 TEXT PRIMARY KEY,
    contents BLOB NOT NULL
) STRICT;

-- One run of generation, with all that made it.
CREATE TABLE glyph_set (
    id INTEGER PRIMARY KEY,
    created INTEGER NOT NULL,                -- Unix time
    family TEXT NOT NULL,
    characters TEXT NOT NULL,                -- those asked for
    seed INTEGER NOT NULL,
    application_version TEXT NOT NULL,
    weights_sha256 TEXT NOT NULL,            -- of the tensor data
    skeleton_sha256 TEXT NOT NULL DEFAULT '', -- of the skeleton outlines used so far
    is_complete INTEGER NOT NULL DEFAULT 0   -- 0 if it was cancelled or failed
) STRICT;

-- The references of a set. Where two give the same character, the later one holds.
CREATE TABLE source (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    position INTEGER NOT NULL,
    name TEXT NOT NULL,
    text TEXT,                               -- what it shows, if its name does not say
    sha256 TEXT NOT NULL REFERENCES file,
    PRIMARY KEY (glyph_set, position)
) STRICT;

-- Units: 1,000 an em, cap height 700, y up from the baseline.
CREATE TABLE glyph (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    character INTEGER NOT NULL,              -- Unicode code point
    origin INTEGER NOT NULL,                 -- 0 a reference font, 1 a reference picture, 2 generated
    advance REAL NOT NULL,
    outline TEXT NOT NULL,                   -- SVG path data: absolute M, L, Q and C, non-zero fill
    PRIMARY KEY (glyph_set, character)
) STRICT;
