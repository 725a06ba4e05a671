"""The window, driven by real pointer and key events."""

import sqlite3
from configparser import ConfigParser
from contextlib import closing

import pytest
from desktop import (
    MAIN,
    PROJECT,
    REVIEW,
    UNSAVED,
    desktop,
    finished_sets,
    query,
    start_quickly,
    wait_for,
)
from fontTools.ttLib import TTFont
from letters import BOLD, assert_sanitary, characters_of, overlap, save_letters

__all__ = ["desktop", "query"]

SAVE_CHANGES = "Save Changes\\?"
RESTORE = "Restore Unsaved Work\\?"
HANZI = "SELECT character, outline FROM glyph WHERE character >= 0x4e00"


@pytest.fixture
def application(cli, desktop, tmp_path):
    """With a project of five letters, whose family is Mine."""
    arguments = ["--ref", f"HRag={BOLD}", "--chars", "n", "--name", "Mine"]
    return start_quickly(cli, desktop, tmp_path, *arguments)


def read(path, sql):
    with closing(sqlite3.connect(path)) as project, project:
        return project.execute(sql).fetchall()


def families(query):
    return [family for (family,) in query("SELECT family FROM glyph_set ORDER BY id")]


def rename_family(desktop, query, family):
    desktop.press(MAIN, "alt+f", "ctrl+a")
    desktop.xdotool("type", family)
    wait_for(lambda: family in families(query))
    desktop.xdotool("key", "alt+g")


def open_export_dialog(desktop):
    desktop.settle()
    desktop.press(MAIN, "ctrl+e")


def export(desktop, path):
    open_export_dialog(desktop)
    desktop.press("Export", "Return")
    desktop.choose("Export Font", path)
    wait_for(path.exists)


def quit_application(desktop, application, answer=None):
    desktop.settle()
    desktop.press(MAIN, "ctrl+q")
    if answer is not None:
        desktop.press(SAVE_CHANGES, answer)
    assert application.wait(60) == 0


def test_drop_export_save_and_come_back(desktop, query, tmp_path):
    desktop.environment["SOURCE_DATE_EPOCH"] = "1"
    pictures = save_letters(tmp_path / "mes lettres é")
    application = desktop.launch()
    desktop.drag(pictures, MAIN)
    wait_for(lambda: finished_sets(query) == 1)
    export(desktop, tmp_path / "first.ttf")
    desktop.press(MAIN, "ctrl+q")
    desktop.press(SAVE_CHANGES, "Return")
    desktop.choose("Save Project", tmp_path / "my <font>")
    assert application.wait(60) == 0

    assert_sanitary(tmp_path / "first.ttf")
    assert len(characters_of(tmp_path / "first.ttf")) == 95
    assert overlap(tmp_path / "first.ttf", BOLD, "HRagBEn") > 0.75

    for picture in pictures:
        picture.unlink()
    application = desktop.launch()
    desktop.press(MAIN, "ctrl+k", *["Tab"] * 6, "Return")
    desktop.window("my <font> – Glyphwright")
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

    desktop.press(MAIN, "ctrl+shift+k", "alt+2")
    wait_for(lambda: query("SELECT 1 FROM candidate WHERE parent = 3"))
    desktop.press(MAIN, "ctrl+q")
    desktop.press(SAVE_CHANGES, "alt+d")
    assert application.wait(60) == 0


def test_letters_dropped_beside_keywords_are_matched(cli, desktop, query, tmp_path):
    start_quickly(cli, desktop, tmp_path, "--keywords", "serif", "--steps", "2", "--chars", "nw")
    desktop.drag(save_letters(tmp_path / "letters", "Ha"), MAIN)
    wait_for(lambda: query("SELECT 1 FROM candidate WHERE id = 2"))
    desktop.press(MAIN, "ctrl+1")
    wait_for(lambda: finished_sets(query) == 2)
    assert query("SELECT candidate FROM glyph_set WHERE id = 2") == [(2,)]
    origins = query("SELECT char(character), origin FROM glyph WHERE glyph_set = 2")
    assert dict(origins) == {"H": 1, "a": 1, "n": 2, "w": 2, " ": 2}


def test_every_step_is_undone_and_redone(application, desktop, query):
    def look():
        desktop.settle()
        sets = query("SELECT id, name, family FROM glyph_set")
        return sets, query("SELECT * FROM glyph ORDER BY glyph_set, character")

    history = [look()]
    desktop.press(MAIN, "ctrl+r")
    wait_for(lambda: finished_sets(query) == 2)
    history.append(look())
    rename_family(desktop, query, "Harbour")
    history.append(look())
    desktop.xdotool("key", "ctrl+b", "sleep", 0.5, "key", "F2")
    desktop.type("Rename Glyph Set", "Second <b>")
    desktop.xdotool("key", "Return")
    history.append(look())
    assert history[-1][0] == [(1, None, "Mine"), (2, "Second <b>", "Harbour")]
    desktop.press(MAIN, "ctrl+b")
    desktop.settle()
    desktop.xdotool("key", "Down", "Delete")
    history.append(look())
    assert families(query) == ["Harbour"]

    for state in reversed(history[:-1]):
        desktop.press(MAIN, "ctrl+z")
        assert look() == state
    assert not desktop.windows(UNSAVED)
    for state in history[1:]:
        desktop.xdotool("key", "ctrl+shift+z")
        assert look() == state


def test_the_file_changes_only_when_it_is_saved(application, desktop, query, tmp_path):
    project = tmp_path / PROJECT
    original = project.read_bytes()
    rename_family(desktop, query, "Kept")
    desktop.press(UNSAVED, "ctrl+n")
    desktop.press(SAVE_CHANGES, "Escape")
    assert project.read_bytes() == original
    desktop.save()
    assert read(project, "SELECT family FROM glyph_set") == [("Kept",)]

    rename_family(desktop, query, "Ours")
    read(project, "UPDATE glyph_set SET family = 'Theirs'")
    desktop.press(UNSAVED, "ctrl+s")
    desktop.press("The File Has Changed", "Escape")
    desktop.press(MAIN, "F10")
    desktop.settle()
    desktop.xdotool("key", *["Down"] * 4, "Return")
    desktop.press("Revert.*", "alt+r")
    wait_for(lambda: families(query) == ["Theirs"])
    desktop.settle()

    rename_family(desktop, query, "Dropped")
    quit_application(desktop, application, "alt+d")
    assert read(project, "SELECT family FROM glyph_set") == [("Theirs",)]
    assert families(query) == []


def test_text_is_added_and_a_credited_family_exported(cli, desktop, query, tmp_path):
    start_quickly(cli, desktop, tmp_path, "--ref", f"HRag={BOLD}", "--chars", "n", "--name", "A/b")
    desktop.press(MAIN, "ctrl+t")
    desktop.press("Add Characters", "Tab")
    # xdotool would type ñ by changing the keymap, too briefly for a busy window.
    desktop.press("Add Characters", "ctrl+shift+u", "f", "1", "space", "Return")
    wait_for(lambda: query("SELECT 1 FROM glyph_set WHERE characters = 'nñ' AND is_complete"))

    folder = tmp_path / "family"
    folder.mkdir()
    (folder / "A-b-Bold.ttf").write_text("the designer's own bold")
    open_export_dialog(desktop)
    desktop.press("Export", "alt+b", "alt+d")
    desktop.xdotool("type", "O'Neil <b>")
    desktop.xdotool("key", "Return")
    desktop.press("Export into a Folder", "ctrl+l")
    desktop.choose("Export into a Folder", folder)
    desktop.window("Replace Existing Files\\?")
    assert len(list(folder.iterdir())) == 1
    desktop.press("Replace Existing Files\\?", "alt+r")
    wait_for(lambda: query("SELECT 1 FROM export"))
    assert len(list(folder.iterdir())) == 4
    for font in folder.iterdir():
        assert "ñ" in characters_of(font)
        assert TTFont(font)["name"].getDebugName(9) == "O'Neil <b>"
    assert query("SELECT designer, licence FROM glyph_set") == [("O'Neil <b>", None)]

    desktop.press(MAIN, "ctrl+shift+e")
    assert len(wait_for(lambda: query("SELECT 1 FROM export")[1:])) == 1
    desktop.settle()
    assert len(list((tmp_path / "fonts").rglob("*.[ot]tf"))) == 4

    desktop.press(MAIN, "ctrl+z", "ctrl+z")
    wait_for(lambda: query("SELECT designer, characters FROM glyph_set") == [(None, "n")])
    assert len(query("SELECT 1 FROM glyph WHERE character > 127")) == 0


def test_a_language_is_picked_by_name_and_export_names_the_family(cli, desktop, query, tmp_path):
    start_quickly(cli, desktop, tmp_path, "--ref", BOLD, "--chars", "n")
    desktop.press(MAIN, "ctrl+t")
    desktop.press("Add Characters", "space")
    desktop.settle()
    desktop.xdotool("type", "pol")
    desktop.xdotool("sleep", 0.5)
    desktop.settle()
    desktop.xdotool("key", "Down", "Return")
    desktop.press("Add Characters", "alt+a")
    wait_for(lambda: query("SELECT 1 FROM glyph_set WHERE characters LIKE '%ł%' AND is_complete"))

    open_export_dialog(desktop)
    desktop.type("Export", "Wisla")
    desktop.xdotool("key", "Return")
    desktop.choose("Export Font", tmp_path / "named.ttf")
    wait_for(lambda: query("SELECT 1 FROM export"))
    assert TTFont(tmp_path / "named.ttf")["name"].getDebugName(1) == "Wisla"


def test_lost_work_on_a_file_is_offered_once_and_holds_drops_off(
    application, desktop, query, tmp_path
):
    rename_family(desktop, query, "Kept")
    application.kill()
    application.wait()
    desktop.launch(tmp_path / PROJECT)
    desktop.window(RESTORE)
    desktop.drag(save_letters(tmp_path / "letters"), MAIN)
    desktop.settle()
    assert len(desktop.windows(RESTORE)) == 1
    assert not desktop.windows(UNSAVED)
    desktop.press(RESTORE, "alt+r")
    desktop.window(UNSAVED)
    wait_for(lambda: families(query) == ["Kept"])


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
    desktop.choose("Add Letters", unnamed)
    desktop.press(REVIEW, "R", "Return")
    wait_for(lambda: finished_sets(query) == 2)
    own = query("SELECT char(character) FROM glyph WHERE glyph_set = 2 AND origin = 1")
    assert own == [("H",), ("R",)]


def test_a_long_drawing_lets_edits_in_and_outlasts_a_crash(cli, desktop, query, tmp_path):
    cli("generate", "--ref", f"HRag={BOLD}", "--chars", "H", "--project", PROJECT)
    many = "".join(map(chr, range(0x4E00, 0x5E00)))
    read(tmp_path / PROJECT, f"UPDATE glyph_set SET characters = '{many}'")
    application = desktop.launch(tmp_path / PROJECT)
    desktop.press(MAIN, "ctrl+r")
    wait_for(lambda: query(HANZI))
    rename_family(desktop, query, "Midway")
    application.kill()
    application.wait()
    before = query(HANZI)

    application = desktop.start("app/ui/glyphwright")
    desktop.press(RESTORE, "Return")
    wait_for(lambda: len(query(HANZI)) > len(before))
    desktop.drag([save_letters(tmp_path, "R")[0].rename(tmp_path / "scan.png")], MAIN)
    desktop.press(REVIEW, "Escape")
    assert query("SELECT name FROM waiting_source") == [("scan.png",)]
    desktop.press(MAIN, "Escape")
    export(desktop, tmp_path / "part.ttf")
    assert set(before) < set(query(HANZI))
    assert TTFont(tmp_path / "part.ttf")["name"].getDebugName(1) == "Midway"
    exported = characters_of(tmp_path / "part.ttf") & set(many)
    assert exported == {chr(character) for character, _ in query(HANZI)} != set(many)

    desktop.press(MAIN, "ctrl+d", "ctrl+z", "ctrl+z")
    wait_for(lambda: families(query) == ["Untitled"])
    assert query(HANZI) == []
    quit_application(desktop, application, "alt+d")


def test_a_damaged_project_is_refused_and_left_alone(desktop, query, tmp_path):
    (tmp_path / PROJECT).write_text("wreckage")
    application = desktop.launch(tmp_path / PROJECT)
    desktop.press("That Did Not Work", "Escape")
    quit_application(desktop, application)
    assert (tmp_path / PROJECT).read_text() == "wreckage"


def test_the_wordmark_example_becomes_a_font(desktop, query):
    desktop.launch()
    desktop.press(MAIN, *["Tab"] * 4, "Return")
    desktop.press(REVIEW, "ctrl+Return")
    wait_for(lambda: finished_sets(query) == 1)
    assert query("SELECT group_concat(char(character), '') FROM glyph WHERE origin = 1") == [
        ("Haboru",)
    ]
    desktop.press(MAIN, "ctrl+z")
    wait_for(lambda: finished_sets(query) == 0)
    desktop.settle()
    desktop.press(MAIN, "ctrl+shift+z")
    wait_for(lambda: finished_sets(query) == 1)


def test_every_page_fits_a_phone_and_the_size_is_remembered(application, desktop, tmp_path):
    def width():
        shape = desktop.xdotool("getwindowgeometry", "--shell", desktop.window(MAIN))
        return int(shape.split("WIDTH=")[1].split()[0])

    desktop.resize(360, 640)
    for keys in ["alt+p", "alt+c", "alt+i", "alt+f", "ctrl+k", "ctrl+n"]:
        desktop.press(MAIN, keys)
        desktop.settle()
        assert width() == 360, keys
    desktop.press(MAIN, "ctrl+question")
    desktop.press("Keyboard Shortcuts", "Escape")
    quit_application(desktop, application)
    preferences = ConfigParser()
    preferences.read(tmp_path / "config/glyphwright/preferences.ini")
    assert int(preferences["window"]["width"]) <= 360
    desktop.launch()
    assert width() == 360


def test_a_chosen_device_that_has_gone_gives_way(cli, desktop, query, tmp_path):
    (tmp_path / "config/glyphwright").mkdir()
    (tmp_path / "config/glyphwright/preferences.ini").write_text(f"[drawing]\ndevice={'f' * 32}\n")
    start_quickly(cli, desktop, tmp_path, "--ref", f"HRag={BOLD}", "--chars", "n")
    desktop.press(MAIN, "ctrl+r")
    wait_for(lambda: finished_sets(query) == 2)
