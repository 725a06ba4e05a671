"""The installed Flatpak, inside its sandbox. `./dev check-bundle` installs it and runs these."""

import configparser
import os
import re
import shutil
import subprocess
from contextlib import closing
from pathlib import Path

import pytest
from desktop import MAIN, Desktop, wait_for
from letters import BOLD, assert_sanitary, characters_of, cropped, ink, overlap
from PIL import ImageOps

APP_ID = "io.github.glyphwright.Glyphwright"
FLATPAK = shutil.which("flatpak")
SKELETON_C = Path(__file__).resolve().parents[2] / "app/font/skeleton.c"


@pytest.fixture(scope="module")
def session(tmp_path_factory):
    """A home and a bus of our own. The runtime's picture loaders are started over the bus."""
    home = tmp_path_factory.mktemp("home")
    (home / "run").mkdir(mode=0o700)
    settings = {
        "HOME": str(home),
        "XDG_CACHE_HOME": str(home / ".cache"),
        "XDG_DATA_HOME": str(home / ".local/share"),
        "XDG_RUNTIME_DIR": str(home / "run"),
    }
    command = ["dbus-daemon", "--session", "--print-address"]
    with subprocess.Popen(command, env=os.environ | settings, stdout=subprocess.PIPE) as bus:
        yield settings | {"DBUS_SESSION_BUS_ADDRESS": bus.stdout.readline().decode().strip()}
        bus.terminate()


@pytest.fixture
def inside(session, tmp_path):
    """Runs a program in the sandbox, granting it the test's folder as a user would."""

    def run(program, *arguments):
        done = subprocess.run(
            [
                FLATPAK,
                "run",
                f"--command={program}",
                f"--filesystem={tmp_path}",
                APP_ID,
                *arguments,
            ],
            cwd=tmp_path,
            env=os.environ | session,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert done.returncode == 0, done.stderr
        assert "CRITICAL" not in done.stderr
        return done.stdout

    return run


def test_it_has_no_network_and_no_files_but_fonts(inside, session):
    metadata = configparser.ConfigParser()
    metadata.read_string(subprocess.check_output([FLATPAK, "info", "-m", APP_ID], text=True))
    assert {key: set(filter(None, v.split(";"))) for key, v in metadata["Context"].items()} == {
        "shared": {"ipc"},
        "sockets": {"wayland", "fallback-x11", "x11"},  # Flatpak adds x11 for its older versions
        "devices": {"dri"},
        "filesystems": {"xdg-data/fonts:create"},
    }
    private = Path(session["HOME"], "private")
    private.touch()
    inside("test", "!", "-e", private)


def test_it_brings_its_libraries_skeletons_and_licences(inside):
    libraries = inside("ldd", "/app/bin/glyphwright")
    for library in ["libpoppler-glib", "libsqlite3"]:
        assert f"=> /app/lib/{library}.so" in libraries
    listed = inside("fc-list", "--format=%{postscriptname} %{file}\n")
    licences = inside("ls", f"/app/share/licenses/{APP_ID}").split()
    skeletons = re.findall(r'\{"([\w-]+)", "(fonts-[\w-]+)"\}', SKELETON_C.read_text())
    assert len(skeletons) >= 8
    for name, package in skeletons:
        assert f"{name} /app/share/fonts/glyphwright/" in listed
        assert package in licences


def test_references_of_every_kind_make_a_font(inside, tmp_path):
    kinds = dict(zip("HRagnoe", ["png", "jpg", "webp", "bmp", "tiff", "gif", "pdf"], strict=True))
    (tmp_path / "letters").mkdir()
    for character, kind in kinds.items():
        ImageOps.invert(cropped(ink(character))).save(tmp_path / f"letters/{character}.{kind}")
    (tmp_path / "letters/L.svg").write_text(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 90 110">'
        '<path d="M10 10h20v80h50v10H10z"/></svg>'
    )
    inside("glyphwright-cli", "generate", "--ref", "letters", "--chars", "BDbd永", "-o", "made.ttf")
    made = tmp_path / "made.ttf"
    assert_sanitary(made)
    assert characters_of(made) >= {*kinds, *"LBDbd永"}
    assert overlap(made, BOLD, kinds) > 0.8
    assert overlap(made, BOLD, "BDbd") > 0.6


def test_keywords_make_a_font(inside, tmp_path):
    request = ["--keywords", "blackletter", "--candidates", "1", "--chars", "Bbz"]
    inside("glyphwright-cli", "generate", *request, "-o", "made.otf")
    assert_sanitary(tmp_path / "made.otf")
    assert characters_of(tmp_path / "made.otf") >= set("Bbz")


def test_the_window_installs_a_font_for_the_host(inside, session, tmp_path):
    project = tmp_path / "mine.glyphwright"
    shutil.copy(BOLD, tmp_path / "bold.ttf")
    inside(
        "glyphwright-cli", "generate", "--ref", "Hag=bold.ttf", "--chars=x", "--project", project
    )
    fonts = Path(session["XDG_DATA_HOME"], "fonts")
    with closing(Desktop(tmp_path)) as desktop:
        desktop.environment |= session
        options = ["--die-with-parent", f"--filesystem={tmp_path}"]
        application = desktop.start(FLATPAK, "run", *options, APP_ID, project)

        def install():
            assert application.poll() is None
            desktop.press(MAIN, "ctrl+shift+e")
            return list(fonts.rglob("*.[ot]tf"))

        assert "x" in characters_of(wait_for(install)[0])
        desktop.screenshot().save(tmp_path / "window.png")
