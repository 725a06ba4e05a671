"""The window, driven by real pointer and key events."""

import sqlite3
from contextlib import closing

import pytest
from desktop import Desktop, wait_for
from letters import BOLD, assert_sanitary, characters_of, overlap, save_letters

MAIN = "Glyphwright"


@pytest.fixture
def desktop(tmp_path):
    with closing(Desktop(tmp_path)) as started:
        yield started


@pytest.fixture
def query(tmp_path):
    def run(sql):
        path = tmp_path / "glyphwright/Sketchbook.glyphwright"
        try:
            with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as project:
                return project.execute(sql).fetchall()
        except sqlite3.DatabaseError:
            return []

    return run


def finished_sets(query):
    return len(query("SELECT id FROM glyph_set WHERE is_complete"))


def type_path(desktop, dialog, path):
    desktop.press(dialog, "ctrl+a")
    desktop.xdotool("type", path)
    desktop.xdotool("sleep", 0.7, "key", "Return")


def export(desktop, path):
    """The shortcut is ignored until the window has a finished set."""

    def dialog_opens():
        desktop.press(MAIN, "ctrl+e")
        desktop.xdotool("sleep", 1)
        return desktop.windows("Export Font")

    wait_for(dialog_opens)
    type_path(desktop, "Export Font", path)
    wait_for(path.exists)


def quit_application(desktop, application):
    desktop.press(MAIN, "ctrl+q")
    assert application.wait(60) == 0


def test_drop_export_and_come_back(desktop, query, tmp_path):
    desktop.environment["SOURCE_DATE_EPOCH"] = "1"
    pictures = save_letters(tmp_path / "mes lettres é")
    application = desktop.start("app/ui/glyphwright")
    desktop.drag(pictures, MAIN)
    wait_for(lambda: finished_sets(query) == 1)
    export(desktop, tmp_path / "first.ttf")
    quit_application(desktop, application)

    assert_sanitary(tmp_path / "first.ttf")
    assert len(characters_of(tmp_path / "first.ttf")) == 95
    assert overlap(tmp_path / "first.ttf", BOLD, "HRagBEn") > 0.75

    for picture in pictures:
        picture.unlink()
    application = desktop.start("app/ui/glyphwright")
    export(desktop, tmp_path / "second.ttf")
    assert (tmp_path / "second.ttf").read_bytes() == (tmp_path / "first.ttf").read_bytes()
    quit_application(desktop, application)


def test_a_bad_file_is_named_and_the_rest_are_used(desktop, query, tmp_path):
    (tmp_path / "B.png").write_text("not a picture")
    save_letters(tmp_path / "folder", "HPn")[1].write_bytes(b"")
    desktop.start("app/ui/glyphwright", tmp_path / "B.png", tmp_path / "folder")
    desktop.window("That Did Not Work")
    wait_for(lambda: finished_sets(query) == 1)
    assert query("SELECT name FROM source") == [("H.png",), ("n.png",)]


def test_the_picker_adds_a_picture_and_asks_for_its_letter(desktop, query, tmp_path):
    unnamed = save_letters(tmp_path, "R")[0].rename(tmp_path / "scan <1>.png")
    desktop.start("app/ui/glyphwright", *save_letters(tmp_path, "H"))
    wait_for(lambda: finished_sets(query) == 1)
    desktop.press(MAIN, "ctrl+i")
    desktop.press("Add Letters", "ctrl+l")
    type_path(desktop, "Add Letters", unnamed)
    desktop.press("Which Letters Are These\\?", "R", "Return")
    wait_for(lambda: finished_sets(query) == 2)
    own = query("SELECT char(character) FROM glyph WHERE glyph_set = 2 AND origin = 1")
    assert own == [("H",), ("R",)]


def test_cancelling_keeps_what_was_drawn(cli, desktop, query, tmp_path):
    (tmp_path / "glyphwright").mkdir()
    project = "glyphwright/Sketchbook.glyphwright"
    cli("generate", "--ref", f"HRag={BOLD}", "--chars", "H", "--project", project)
    with closing(sqlite3.connect(tmp_path / project)) as database, database:
        many = "".join(map(chr, range(0x4E00, 0x9FA5)))
        database.execute("UPDATE glyph_set SET characters = ?", [many])

    application = desktop.start("app/ui/glyphwright")
    drawn = "SELECT 1 FROM glyph WHERE glyph_set = 2 AND character >= 0x4e00"
    wait_for(lambda: query(drawn) or desktop.press(MAIN, "ctrl+r"))
    desktop.press(MAIN, "Escape")
    export(desktop, tmp_path / "part.ttf")
    assert finished_sets(query) == 1
    assert 5 < len(characters_of(tmp_path / "part.ttf")) == len(query(drawn)) + 4 < len(many)
    quit_application(desktop, application)


def test_a_damaged_sketchbook_is_kept_and_replaced(desktop, query, tmp_path):
    (tmp_path / "glyphwright").mkdir()
    (tmp_path / "glyphwright/Sketchbook.glyphwright").write_text("wreckage")
    desktop.start("app/ui/glyphwright", *save_letters(tmp_path, "H"))
    desktop.window("That Did Not Work")
    wait_for(lambda: finished_sets(query) == 1)
    (kept,) = (tmp_path / "glyphwright").glob("Damaged*")
    assert kept.read_text() == "wreckage"


def test_the_last_project_returns_and_survives_a_copy_onto_itself(cli, desktop, tmp_path):
    project = tmp_path / "mine.glyphwright"
    cli("generate", "--ref", f"HRag={BOLD}", "--chars", "n", "--project", project)
    application = desktop.start("app/ui/glyphwright", project)
    export(desktop, tmp_path / "first.ttf")
    quit_application(desktop, application)

    desktop.start("app/ui/glyphwright")
    export(desktop, tmp_path / "second.ttf")
    assert characters_of(tmp_path / "second.ttf") == set("HRagn ")
    desktop.press(MAIN, "ctrl+shift+s")
    type_path(desktop, "Save a Copy", project)
    desktop.xdotool("sleep", 1)
    desktop.press("", "alt+r")
    wait_for(lambda: not desktop.windows("Save a Copy"))
    desktop.press(MAIN, "ctrl+r")
    with closing(sqlite3.connect(project)) as database:
        wait_for(lambda: database.execute("SELECT 1 FROM glyph_set WHERE id = 2").fetchall())
