"""What `meson install` leaves, used with the checkout and the build folder out of sight."""

import json
import os
import re
import shutil
import sqlite3
import subprocess
import xml.etree.ElementTree as ElementTree
from contextlib import closing
from pathlib import Path

import pytest
from desktop import MAIN, Desktop
from fontTools import subset
from fontTools.ttLib import TTFont
from letters import BOLD, BUILD, characters_of, installed

APP_ID = "io.github.glyphwright.Glyphwright"
PROJECT_TYPE = "application/x-glyphwright"
SOURCE = Path(__file__).resolve().parents[2]
LANGUAGES = re.sub("#.*", "", (SOURCE / "po/LINGUAS").read_text()).split()


def run(*command, **environment):
    done = subprocess.run(
        command,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        encoding="utf-8",
        timeout=300,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def prefix():
    options = json.loads((BUILD / "meson-info/intro-buildoptions.json").read_text())
    return Path(next(option["value"] for option in options if option["name"] == "prefix"))


@pytest.fixture(scope="module")
def staged(tmp_path_factory, prefix):
    root = tmp_path_factory.mktemp("staged")
    run("meson", "install", "-C", BUILD, "--no-rebuild", "--destdir", root)
    return root / prefix.relative_to("/")


@pytest.fixture
def elsewhere(staged, prefix, tmp_path):
    """A command that runs an installed program as on a machine that never saw the source."""
    if prefix == Path("/usr") or not prefix.is_dir():
        pytest.skip(f"the staged files cannot be mounted on {prefix}")
    mounts = ["--dev-bind", "/", "/", "--tmpfs", BUILD, "--tmpfs", SOURCE, "--bind", staged, prefix]
    # A sanitiser's suppressions are hidden with the checkout.
    no_leak_check = ["--setenv", "LSAN_OPTIONS", "detect_leaks=0"]
    sandbox = [shutil.which("bwrap"), *mounts, *no_leak_check, "--die-with-parent"]
    if subprocess.run([*sandbox, "--chdir", "/", "true"]).returncode != 0:
        pytest.skip("this system forbids bubblewrap")
    return lambda program: [*sandbox, "--chdir", tmp_path, prefix / "bin" / program]


def test_only_the_two_programs_are_installed(staged):
    assert {path.name for path in staged.iterdir()} == {"bin", "share"}
    assert {path.name for path in (staged / "bin").iterdir()} == {"glyphwright", "glyphwright-cli"}


def test_the_command_line_finds_every_model(elsewhere, tmp_path):
    request = ["--keywords", "bold", "--steps", "2", "--candidates", "1", "--chars", "xy"]
    run(*elsewhere("glyphwright-cli"), "generate", *request, "-o", "made.ttf")
    assert characters_of(tmp_path / "made.ttf") >= set("xy")


def test_the_window_opens(elsewhere, tmp_path):
    with closing(Desktop(tmp_path)) as desktop:
        application = desktop.start(*elsewhere("glyphwright"))
        desktop.press(MAIN, "ctrl+q")
        assert application.wait(timeout=120) == 0


def test_each_translation_is_found(elsewhere, tmp_path):
    # gettext ignores LANGUAGE in the C locale, and no other need be installed.
    (tmp_path / "xx_XX.UTF-8").symlink_to("/usr/lib/locale/C.utf8")
    locale = {"LOCPATH": tmp_path, "LC_ALL": "xx_XX.UTF-8"}
    command = [*elsewhere("glyphwright-cli"), "--help"]
    texts = {run(*command, LANGUAGE=language, **locale) for language in ["en", *LANGUAGES]}
    assert len(texts) == 1 + len(LANGUAGES)


def test_bundled_skeletons_win_over_other_versions(elsewhere, staged, prefix, tmp_path):
    names = ["NotoSans-Regular", "NotoSerif-Regular", "NotoSerif-Italic"]
    bundled = staged / "share/fonts/glyphwright"
    bundled.mkdir(parents=True)
    for name in names:
        shutil.copy(installed(name), bundled)
        useless = TTFont(installed(name))
        subsetter = subset.Subsetter(subset.Options(name_IDs=["*"]))
        subsetter.populate(text="z")
        subsetter.subset(useless)
        for copy in range(8):
            useless.save(tmp_path / f"{name}-{copy}.ttf")
    (tmp_path / "fonts.conf").write_text(
        f"<fontconfig><dir>{tmp_path}</dir><dir>{prefix}/share/fonts</dir>"
        f"<dir>{installed('LXGWWenKai-Regular').parent}</dir>"
        f"<cachedir>{tmp_path}/cache</cachedir></fontconfig>"
    )
    request = ["generate", "--ref", f"Hag={BOLD}", "--chars", "x", "-o", "made.ttf"]
    run(*elsewhere("glyphwright-cli"), *request, FONTCONFIG_FILE=tmp_path / "fonts.conf")
    assert "x" in characters_of(tmp_path / "made.ttf")


def test_the_desktop_file_is_valid_and_has_its_icons(staged):
    entry = staged / f"share/applications/{APP_ID}.desktop"
    assert run("desktop-file-validate", entry) == ""
    assert f"\nIcon={APP_ID}\n" in entry.read_text()
    assert f"\nMimeType={PROJECT_TYPE};" in entry.read_text()
    for icon in [f"scalable/apps/{APP_ID}.svg", f"symbolic/apps/{APP_ID}-symbolic.svg"]:
        assert ElementTree.parse(staged / "share/icons/hicolor" / icon).getroot().get("viewBox")


def test_the_metainfo_is_valid_and_current(staged):
    path = staged / f"share/metainfo/{APP_ID}.metainfo.xml"
    run("appstreamcli", "validate", "--no-net", "--explain", path)
    newest = ElementTree.parse(path).find("releases/release").get("version")
    assert run(BUILD / "app/cli/glyphwright-cli", "--version").split()[-1] == newest


def test_a_project_is_known_by_its_name_or_its_content(staged, cli, tmp_path):
    shutil.copytree(staged / "share/mime", tmp_path / "mime")
    run("update-mime-database", tmp_path / "mime", XDG_DATA_HOME=tmp_path)
    cli("generate", "--ref", f"H={BOLD}", "--chars", "H", "--project", "mine.glyphwright")
    shutil.copy(tmp_path / "mine.glyphwright", tmp_path / "nameless")
    with closing(sqlite3.connect(tmp_path / "foreign")) as foreign:
        foreign.execute("CREATE TABLE other (a)")

    def kind(name):
        query = ["gio", "info", "--attributes=standard::content-type", tmp_path / name]
        return run(*query, XDG_DATA_HOME=tmp_path).split()[-1]

    assert kind("mine.glyphwright") == kind("nameless") == PROJECT_TYPE
    assert kind("foreign") != PROJECT_TYPE
