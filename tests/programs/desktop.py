"""An X server of the test's own, with a mouse and a keyboard."""

import os
import subprocess
import time

from letters import BUILD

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

    def drag(self, files, title):
        source = self.start("tests/drag-source", *files)
        self.xdotool("windowmove", "--sync", self.window("Drag source"), 1200, 300)
        self.xdotool("windowmove", self.window(title), 0, 0, "sleep", 0.5)
        self.xdotool("mousemove", 1280, 380, "sleep", 0.3, "mousedown", 1, "sleep", 0.3)
        for x in range(1260, 500, -60):
            self.xdotool("mousemove", x, 380, "sleep", 0.08)
        self.xdotool("sleep", 0.3, "mouseup", 1)
        return source
