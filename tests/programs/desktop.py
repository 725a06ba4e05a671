"""An X server of the test's own, with a mouse and a keyboard."""

import os
import sqlite3
import subprocess
import time
from contextlib import closing

import pytest
from letters import BUILD
from PIL import ImageGrab

MAIN = "Glyphwright"
REVIEW = "Review Letters"
PATIENCE_SECONDS = 120


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


class Desktop:
    def __init__(self, home):
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.processes = [server]
        self.source = None
        self.environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "XDG_DATA_HOME": str(home),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "none",
            "G_DEBUG": "fatal-criticals",
            "LC_ALL": "C.UTF-8",
        }

    def close(self):
        for process in reversed(self.processes):
            process.terminate()
            process.wait()

    def start(self, program, *arguments):
        self.processes.append(subprocess.Popen([BUILD / program, *arguments], env=self.environment))
        return self.processes[-1]

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self, title):
        return self.xdotool("search", "--onlyvisible", "--name", f"^{title}$").split()

    def window(self, title):
        return wait_for(lambda: self.windows(title))[0]

    def focus(self, title):
        """With no window manager, nothing else gives a window the keyboard."""
        self.xdotool("windowfocus", "--sync", self.window(title), "sleep", 0.4)

    def press(self, title, *keys):
        self.focus(title)
        self.xdotool("key", "--delay", 80, *keys)

    def type(self, title, text):
        self.focus(title)
        self.xdotool("type", "--delay", 30, text)

    def screenshot(self):
        return ImageGrab.grab(xdisplay=self.environment["DISPLAY"]).convert("RGB")

    def offer(self, *arguments):
        """Replaces any earlier source of drags, which takes these arguments."""
        if self.source is not None:
            self.source.terminate()
            wait_for(lambda: not self.windows("Drag source"))
        self.source = self.start("tests/drag-source", *arguments)
        self.xdotool("windowmove", "--sync", self.window("Drag source"), 1200, 300)

    def copy(self, *arguments):
        self.offer("--copy", *arguments)

    def drag(self, files, title):
        self.offer(*files)
        self.xdotool("windowmove", self.window(title), 0, 0, "sleep", 0.5)
        self.xdotool("mousemove", 1280, 380, "sleep", 0.3, "mousedown", 1, "sleep", 0.3)
        for x in range(1260, 500, -60):
            self.xdotool("mousemove", x, 380, "sleep", 0.08)
        self.xdotool("sleep", 0.3, "mouseup", 1)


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


def start_quickly(cli, desktop, tmp_path, *arguments):
    """The window takes over the few steps and characters of the set that it opens with."""
    (tmp_path / "glyphwright").mkdir()
    cli("generate", *arguments, "--project", "glyphwright/Sketchbook.glyphwright")
    application = desktop.start("app/ui/glyphwright")
    wait_for((tmp_path / "glyphwright/last-project").exists)
    return application
