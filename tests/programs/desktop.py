"""An X server of the test's own, with a mouse and a keyboard."""

import os
import signal
import sqlite3
import subprocess
import time
from contextlib import closing, suppress
from pathlib import Path

import pytest
from letters import BUILD
from PIL import ImageGrab

MAIN = "(.* – )?Glyphwright"
UNSAVED = "• .* – Glyphwright"
REVIEW = "Review Letters"
PROJECT = "project.glyphwright"
PATIENCE_SECONDS = float(os.environ.get("GLYPHWRIGHT_TEST_PATIENCE", "120"))
QUIET_SECONDS = 0.3
STILLNESS = "[Settings]\ngtk-enable-animations=0\ngtk-cursor-blink=0\n"


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.05)
    return result


def is_working(process):
    for status in Path(f"/proc/{process.pid}/task").glob("*/stat"):
        with suppress(OSError):
            if status.read_text().rpartition(") ")[2][0] in "RD":
                return True
    return False


class Desktop:
    def __init__(self, home):
        self.home = home
        (home / "config/gtk-4.0").mkdir(parents=True, exist_ok=True)
        (home / "config/gtk-4.0/settings.ini").write_text(STILLNESS)
        command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-noreset"]
        server = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        self.processes = [server]
        self.source = None
        self.environment = os.environ | {
            "DISPLAY": f":{server.stdout.readline().strip()}",
            "XDG_DATA_HOME": str(home),
            "XDG_CONFIG_HOME": str(home / "config"),
            "DBUS_SESSION_BUS_ADDRESS": "disabled:",
            "GSETTINGS_BACKEND": "memory",
            "GDK_BACKEND": "x11",
            "GSK_RENDERER": "cairo",
            "GTK_A11Y": "none",
            "G_DEBUG": "fatal-warnings",
            "LC_ALL": "C.UTF-8",
        }

    def close(self):
        """The application closes in good order, so a sanitiser can look for its leaks."""
        for process in reversed(self.processes):
            process.terminate()
            with suppress(subprocess.TimeoutExpired):
                process.wait(PATIENCE_SECONDS)
            process.send_signal(signal.SIGABRT)
            process.wait()
        self.assert_no_crash()

    def assert_no_crash(self):
        for process in self.processes:
            assert process.poll() in (None, 0, -signal.SIGTERM, -signal.SIGKILL), process.args

    def start(self, program, *arguments):
        self.processes.append(subprocess.Popen([BUILD / program, *arguments], env=self.environment))
        return self.processes[-1]

    def launch(self, *files):
        """Starts the application, and waits until it has done all that it will with these."""
        application = self.start("app/ui/glyphwright", *files)
        self.window(MAIN)
        self.settle()
        return application

    def settle(self):
        """Waits until neither the X server nor any program has had work to do for a while."""
        last_work = time.monotonic()
        deadline = last_work + PATIENCE_SECONDS
        while time.monotonic() < last_work + QUIET_SECONDS:
            assert time.monotonic() < deadline, "the application never came to rest"
            if any(map(is_working, self.processes)):
                last_work = time.monotonic()
            time.sleep(0.01)

    def save(self):
        """Brings the file of a project that has one up to date."""
        self.settle()
        self.press(MAIN, "ctrl+s")
        self.settle()
        wait_for(lambda: not self.windows(UNSAVED))

    def resize(self, width, height):
        self.xdotool("windowsize", self.window(MAIN), width, height)
        self.settle()

    def xdotool(self, *arguments):
        command = ["xdotool", *map(str, arguments)]
        return subprocess.run(command, env=self.environment, capture_output=True, text=True).stdout

    def windows(self, title):
        self.assert_no_crash()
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

    def choose(self, title, path):
        """In a file chooser. The mark after the caret keeps it from completing what is typed."""
        self.press(title, "ctrl+a", "numbersign", "Left")
        self.xdotool("type", path)
        self.xdotool("key", "Delete")
        self.settle()
        self.xdotool("key", "Return")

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
def desktop(tmp_path, request):
    failures = request.session.testsfailed
    with closing(Desktop(tmp_path)) as started:
        yield started
        if request.session.testsfailed > failures:
            started.screenshot().save(tmp_path / "failure.png")
            print(f"The screen is kept as {tmp_path / 'failure.png'}")


@pytest.fixture
def query(tmp_path):
    """Reads the newest working copy."""

    def run(sql):
        copies = (tmp_path / "glyphwright/working-copies").glob("*/copy.glyphwright")
        try:
            path = max(copies, key=lambda copy: copy.parent.stat().st_mtime_ns)
            with closing(sqlite3.connect(f"file:{path}?mode=ro", uri=True)) as project:
                return project.execute(sql).fetchall()
        except (sqlite3.DatabaseError, OSError, ValueError):
            return []

    return run


def finished_sets(query):
    return len(query("SELECT id FROM glyph_set WHERE is_complete"))


def start_quickly(cli, desktop, tmp_path, *arguments):
    """Opens PROJECT, made from these arguments. The window takes over its steps and characters."""
    cli("generate", *arguments, "--project", PROJECT)
    return desktop.launch(tmp_path / PROJECT)
