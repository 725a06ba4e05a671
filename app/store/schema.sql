-- A Glyphwright project. PRAGMA application_id is 0x476c7957 ("GlyW").
-- The format's version is kept in PRAGMA user_version. Each format's statements end by setting it,
-- and a project is brought up to date by running all that follow its own.
-- A project is one file: it has a rollback journal only while it is being written in place. Saving
-- from the window keeps these tables and no others. Every table needs a primary key, for undo.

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

-- Units: 1,000 an em, cap height 700, y up from the baseline. Only drawn glyphs are stored:
-- composed letters, anchors and kerning follow from them.
CREATE TABLE glyph (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    character INTEGER NOT NULL,              -- Unicode code point
    origin INTEGER NOT NULL,                 -- 0 a reference font, 1 a reference picture, 2 generated
    advance REAL NOT NULL,
    outline TEXT NOT NULL,                   -- SVG path data: absolute M, L, Q and C, non-zero fill
    PRIMARY KEY (glyph_set, character)
) STRICT;

PRAGMA user_version = 1;

-- One run of diffusion, with all that made it: the key letters that a set is completed from or,
-- before format 4, the variation of one letter. Any references are those of the set that uses it.
CREATE TABLE candidate (
    id INTEGER PRIMARY KEY,
    created INTEGER NOT NULL,                -- Unix time
    keywords TEXT NOT NULL,                  -- as typed; empty for a variation of references alone
    avoided TEXT NOT NULL,                   -- as typed
    steps INTEGER NOT NULL,
    guidance REAL NOT NULL,
    seed INTEGER NOT NULL,
    parent INTEGER REFERENCES candidate,     -- the one that this is "more like"
    application_version TEXT NOT NULL,
    bert_sha256 TEXT NOT NULL,               -- of the tensor data
    grifdm_sha256 TEXT NOT NULL
) STRICT;

-- What a candidate drew, in the terms of the glyph table.
CREATE TABLE key_letter (
    candidate INTEGER NOT NULL REFERENCES candidate,
    character INTEGER NOT NULL,
    origin INTEGER NOT NULL,
    advance REAL NOT NULL,
    outline TEXT NOT NULL,
    PRIMARY KEY (candidate, character)
) STRICT;

-- NULL for a set made from references alone.
ALTER TABLE glyph_set ADD COLUMN candidate INTEGER REFERENCES candidate;

-- A key letter that the designer chose in place of a generated glyph, which is kept.
CREATE TABLE variation (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    character INTEGER NOT NULL,
    candidate INTEGER NOT NULL REFERENCES candidate,
    PRIMARY KEY (glyph_set, character)
) STRICT;

PRAGMA user_version = 2;

-- What exported fonts say of themselves. NULL stands for the default, and '' for nothing.
ALTER TABLE glyph_set ADD COLUMN designer TEXT;
ALTER TABLE glyph_set ADD COLUMN copyright TEXT;
ALTER TABLE glyph_set ADD COLUMN licence TEXT;

-- Each export. Revision 0 is the font version 1.000, and the next is 1.001.
CREATE TABLE export (
    revision INTEGER PRIMARY KEY,
    created INTEGER NOT NULL,                -- Unix time
    glyph_set INTEGER NOT NULL REFERENCES glyph_set
) STRICT;

-- Which letter lies where in a picture, as the designer reviewed it; else NULL. It is a GVariant
-- in text form, which app/font/find/layout.c describes.
ALTER TABLE source ADD COLUMN layout TEXT;
CREATE INDEX source_by_file ON source (sha256);

-- A file that was dropped on the window, until a set takes it or the designer discards it.
CREATE TABLE waiting_source (
    sha256 TEXT NOT NULL REFERENCES file,
    name TEXT NOT NULL,
    layout TEXT,                             -- as the review last stood
    is_accepted INTEGER NOT NULL,            -- 0 while that review is unfinished
    PRIMARY KEY (sha256, name)
) STRICT;

PRAGMA user_version = 3;

-- An export outlives its set, so that no version is given twice.
ALTER TABLE export RENAME TO export_3;
CREATE TABLE export (
    revision INTEGER PRIMARY KEY,
    created INTEGER NOT NULL,
    glyph_set INTEGER REFERENCES glyph_set ON DELETE SET NULL
) STRICT;
INSERT INTO export SELECT * FROM export_3;
DROP TABLE export_3;

-- Why a generated glyph needs a look: 0 it does not, 1 blank, 2 broken, 3 its weight, 4 its height.
ALTER TABLE glyph ADD COLUMN doubt INTEGER NOT NULL DEFAULT 0;

ALTER TABLE glyph_set ADD COLUMN name TEXT;  -- by which the designer tells it from other sets
-- Counts the drawings from the same references, each of which differs. The first is 0.
ALTER TABLE glyph_set ADD COLUMN take INTEGER NOT NULL DEFAULT 0;

-- What is done to all glyphs of the set at export.
ALTER TABLE glyph_set ADD COLUMN weight REAL NOT NULL DEFAULT 0;   -- per cent added to stems
ALTER TABLE glyph_set ADD COLUMN width REAL NOT NULL DEFAULT 0;    -- per cent
ALTER TABLE glyph_set ADD COLUMN slant REAL NOT NULL DEFAULT 0;    -- degrees
ALTER TABLE glyph_set ADD COLUMN tracking REAL NOT NULL DEFAULT 0; -- units

-- What the designer changed in a glyph, drawn or composed. The glyph table stays as it was.
CREATE TABLE glyph_edit (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    character INTEGER NOT NULL,
    advance REAL NOT NULL,                   -- of that outline
    outline TEXT,                            -- in place of the glyph's own, or NULL
    kind INTEGER NOT NULL,                   -- of that outline: 0 by hand, 1 an alternative,
                                             -- 2 a composed letter as it was locked
    take INTEGER NOT NULL,                   -- the number of the last alternative chosen, or 0
    is_locked INTEGER NOT NULL,
    reference INTEGER NOT NULL,              -- 0 if it is the designer's own, 1 always, 2 never
    left_bearing REAL NOT NULL,              -- added to that of the outline
    right_bearing REAL NOT NULL,
    is_accepted INTEGER NOT NULL,            -- 1 if the designer dismissed its doubt
    PRIMARY KEY (glyph_set, character)
) STRICT;

-- The variations of format 2 become such edits, but for those of glyphs that a finished set lacks.
INSERT INTO glyph_edit
SELECT glyph_set, character, advance, outline, 1, 0, 0, 0, 0, 0, 0
FROM variation JOIN key_letter USING (candidate, character)
WHERE (glyph_set, character) IN (SELECT glyph_set, character FROM glyph)
    OR glyph_set IN (SELECT id FROM glyph_set WHERE NOT is_complete);
DROP TABLE variation;

-- Kerning in place of the automatic. It holds for the accented forms of both characters too.
CREATE TABLE pair_edit (
    glyph_set INTEGER NOT NULL REFERENCES glyph_set,
    first INTEGER NOT NULL,
    second INTEGER NOT NULL,
    value REAL NOT NULL,
    PRIMARY KEY (glyph_set, first, second)
) STRICT;

-- How the designer last looked at the project. "sample" is the text of its proofs.
CREATE TABLE setting (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT;

-- Rows take on added columns only when they are next written. Until then SQLite 3.40 records them
-- as NULL in a changeset, whatever their default, and a deletion could not be undone.
UPDATE glyph SET doubt = doubt;
UPDATE glyph_set SET take = take;

PRAGMA user_version = 4;
