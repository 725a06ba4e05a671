"""The window, driven by real pointer and key events."""

import sqlite3
from contextlib import closing

from desktop import MAIN, REVIEW, desktop, finished_sets, query, start_quickly, wait_for
from fontTools.ttLib import TTFont
from letters import BOLD, assert_sanitary, characters_of, overlap, save_letters

__all__ = ["desktop", "query"]

FIRST_TILE = (55, 315)


def type_path(desktop, dialog, path):
    desktop.press(dialog, "ctrl+a")
    desktop.xdotool("type", path)
    desktop.xdotool("sleep", 0.7, "key", "Return")


def open_export_dialog(desktop):
    """The shortcut is ignored until the window has a finished set."""

    def dialog_opens():
        desktop.press(MAIN, "ctrl+e")
        desktop.xdotool("sleep", 1)
        return desktop.windows("Export")

    wait_for(dialog_opens)


def export(desktop, path):
    open_export_dialog(desktop)
    desktop.press("Export", "Return")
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


def test_keywords_pick_and_export(cli, desktop, query, tmp_path):
    desktop.environment["SOURCE_DATE_EPOCH"] = "1"
    quick = ["--steps", "2", "--chars", "Hnw"]
    application = start_quickly(cli, desktop, tmp_path, "--keywords", "Heavy <b>", *quick)
    desktop.press(MAIN, "ctrl+k")
    desktop.type(MAIN, "wide;round")
    desktop.press(MAIN, "Down", "Return", "alt+v")
    desktop.type(MAIN, "italic")
    desktop.press(MAIN, "Return")
    wait_for(lambda: query("SELECT 1 FROM candidate WHERE id = 3"))
    desktop.press(MAIN, "ctrl+2")
    wait_for(lambda: finished_sets(query) == 2)
    export(desktop, tmp_path / "picked.ttf")

    words = ("Heavy <b>, wide, rounded", "italic")
    assert query("SELECT keywords, avoided FROM candidate WHERE id = 3") == [words]
    same = ["--keywords", words[0], "--avoid", words[1], "--seed", "1", *quick]
    cli("generate", *same, "-o", "direct.ttf", SOURCE_DATE_EPOCH=1)
    assert (tmp_path / "picked.ttf").read_bytes() == (tmp_path / "direct.ttf").read_bytes()

    desktop.press(MAIN, "ctrl+l", "alt+2")
    wait_for(lambda: query("SELECT 1 FROM candidate WHERE parent = 3"))
    quit_application(desktop, application)


def test_letters_dropped_beside_keywords_are_matched(cli, desktop, query, tmp_path):
    start_quickly(cli, desktop, tmp_path, "--keywords", "serif", "--steps", "2", "--chars", "nw")
    desktop.drag(save_letters(tmp_path / "letters", "Ha"), MAIN)
    wait_for(lambda: query("SELECT 1 FROM candidate WHERE id = 2"))
    desktop.press(MAIN, "ctrl+1")
    wait_for(lambda: finished_sets(query) == 2)
    assert query("SELECT candidate FROM glyph_set WHERE id = 2") == [(2,)]
    origins = query("SELECT char(character), origin FROM glyph WHERE glyph_set = 2")
    assert dict(origins) == {"H": 1, "a": 1, "n": 2, "w": 2, " ": 2}


def test_a_variation_is_exported_and_outlasts_drawing_again(cli, desktop, query, tmp_path):
    desktop.environment["SOURCE_DATE_EPOCH"] = "1"
    start_quickly(cli, desktop, tmp_path, "--ref", f"HRag={BOLD}", "--chars", "B")
    project = "glyphwright/Sketchbook.glyphwright"
    cli("export", project, "-o", "before.ttf", SOURCE_DATE_EPOCH=1)
    desktop.focus(MAIN)
    desktop.xdotool("mousemove", "--window", desktop.window(MAIN), *FIRST_TILE, "click", 1)
    wait_for(lambda: query("SELECT 1 FROM key_letter"))
    desktop.press("Variations", "Return")
    assert wait_for(lambda: query("SELECT glyph_set, char(character) FROM variation")) == [(1, "B")]
    export(desktop, tmp_path / "varied.ttf")
    assert (tmp_path / "varied.ttf").read_bytes() != (tmp_path / "before.ttf").read_bytes()
    assert overlap(tmp_path / "varied.ttf", BOLD, "B") > 0.5

    desktop.press(MAIN, "ctrl+r")
    wait_for(lambda: finished_sets(query) == 2)
    cli("export", project, "-o", "again.ttf", SOURCE_DATE_EPOCH=1)
    assert (tmp_path / "again.ttf").read_bytes() == (tmp_path / "varied.ttf").read_bytes()


def test_text_is_added_and_a_credited_family_exported(cli, desktop, query, tmp_path):
    start_quickly(cli, desktop, tmp_path, "--ref", f"HRag={BOLD}", "--chars", "n", "--name", "A/b")
    desktop.press(MAIN, "ctrl+t")
    desktop.press("Add Characters", "Tab")
    desktop.xdotool("type", "ñ")
    desktop.xdotool("key", "Return")
    wait_for(lambda: finished_sets(query) == 2)

    folder = tmp_path / "family"
    folder.mkdir()
    (folder / "A-b-Bold.ttf").write_text("the designer's own bold")
    open_export_dialog(desktop)
    desktop.press("Export", "alt+b", "alt+d")
    desktop.xdotool("type", "O'Neil <b>")
    desktop.xdotool("key", "Return")
    desktop.press("Export into a Folder", "ctrl+l")
    type_path(desktop, "Export into a Folder", folder)
    desktop.window("Replace These\\?")
    assert len(list(folder.iterdir())) == 1
    desktop.press("Replace These\\?", "alt+r")
    wait_for(lambda: query("SELECT 1 FROM export"))
    assert len(list(folder.iterdir())) == 4
    for font in folder.iterdir():
        assert "ñ" in characters_of(font)
        assert TTFont(font)["name"].getDebugName(9) == "O'Neil <b>"
    assert query("SELECT designer, licence FROM glyph_set WHERE id = 2") == [("O'Neil <b>", None)]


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
    desktop.press(REVIEW, "R", "Return")
    wait_for(lambda: finished_sets(query) == 2)
    own = query("SELECT char(character) FROM glyph WHERE glyph_set = 2 AND origin = 1")
    assert own == [("H",), ("R",)]


def test_a_long_drawing_lets_a_drop_in_and_keeps_its_glyphs_if_cancelled(
    cli, desktop, query, tmp_path
):
    (tmp_path / "glyphwright").mkdir()
    project = "glyphwright/Sketchbook.glyphwright"
    cli("generate", "--ref", f"HRag={BOLD}", "--chars", "H", "--project", project)
    with closing(sqlite3.connect(tmp_path / project)) as database, database:
        many = "".join(map(chr, range(0x4E00, 0x9FA5)))
        database.execute("UPDATE glyph_set SET characters = ?", [many])

    application = desktop.start("app/ui/glyphwright")
    drawn = "SELECT 1 FROM glyph WHERE glyph_set = 2 AND character >= 0x4e00"
    wait_for(lambda: query(drawn) or desktop.press(MAIN, "ctrl+r"))
    desktop.drag([save_letters(tmp_path, "R")[0].rename(tmp_path / "scan.png")], MAIN)
    desktop.press(REVIEW, "Escape")
    assert query("SELECT name FROM waiting_source") == [("scan.png",)]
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
