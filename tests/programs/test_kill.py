"""Kills the window's worker at random moments, and checks that no acknowledged change is lost.

One script of edits, undo, saves and drawing is run undisturbed, and its state is noted after each
command. Then it is run again and killed every few commands. Each new process recovers the work and
goes on, and the last must leave the same font. GLYPHWRIGHT_KILLS sets the number of kills.
"""

import os
import random
import shutil
import signal
import sqlite3
import subprocess
import time
from collections import Counter
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path

from letters import BOLD, BUILD

KILLS = int(os.environ.get("GLYPHWRIGHT_KILLS", "8"))
SEED = int(os.environ.get("GLYPHWRIGHT_SEED", "0"))
MOST_KILLS_IN_A_RUN = 25

# A project with no unsaved change is not recovered, so no undo goes back as far as a save.
SCRIPT = """
    rename 1, kern 2, undo, save,
    draw ABCDEFGIJKLMNPQRSTUV, kern 3, move 4, undo, track 5, save, rename 6, finish,
    move 7, kern 8, move 9, undo, undo, redo, save, save, track 10,
    add bcdefghijklm, move 11, undo, redo, finish,
    undo, undo, redo, redo, delete 12, undo, kern 13, move 14, save, rename 15, save
"""
COMMANDS = [command.strip() for command in SCRIPT.split(",")]

EDITS = [
    "SELECT id, family, characters, tracking FROM glyph_set ORDER BY 1",
    "SELECT * FROM glyph_edit ORDER BY 1, 2",
    "SELECT * FROM pair_edit ORDER BY 1, 2, 3",
    "SELECT * FROM source JOIN file USING (sha256) ORDER BY 1, 2",
]


@dataclass
class State:
    edits: list
    glyphs: set


def read_state(path):
    with closing(sqlite3.connect(path)) as project:
        assert project.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        assert project.execute("PRAGMA foreign_key_check").fetchall() == []
        project.execute("BEGIN")
        edits = [project.execute(query).fetchall() for query in EDITS]
        return State(edits, set(project.execute("SELECT * FROM glyph")))


def is_drawing(count):
    """Whether glyphs may be arriving once this many commands are done."""
    verbs = [c.split()[0] for c in COMMANDS[:count] if c.startswith(("draw", "add", "finish"))]
    return bool(verbs) and verbs[-1] != "finish"


class Run:
    """One pass through the script, by one process or many."""

    def __init__(self, folder, project):
        folder.mkdir()
        self.folder = folder
        self.file = Path(shutil.copy(project, folder))
        self.done = 0
        self.shown = {}  # how many glyphs of each set were acknowledged since the last command
        self.process = None

    def start(self, stdin):
        self.process = subprocess.Popen(
            [BUILD / "tests/kill-victim", self.file, BOLD, *COMMANDS[self.done :]],
            env=os.environ | {"XDG_DATA_HOME": str(self.folder), "G_DEBUG": "fatal-warnings"},
            stdin=stdin,
            stdout=subprocess.PIPE,
            bufsize=1,
            text=True,
        )
        self.is_ready = False

    def hear(self):
        """Waits for the next acknowledgement of a command, and says whether there was one."""
        for line in self.process.stdout:
            if line == "done\n":
                self.done += self.is_ready
                self.is_ready = True
                return True
            _, glyph_set, count = line.split()
            self.shown = {int(glyph_set): int(count)}
        return False

    def end(self):
        while self.hear():
            pass
        self.process.communicate()
        return self.process.returncode

    def copies(self):
        return list(self.folder.glob("glyphwright/working-copies/*/copy.glyphwright"))

    def read_what_was_left(self):
        """Reads a duplicate, so that the next process still finds all as the last left it."""
        (copy,) = self.copies() or [None]
        if copy is None:
            return read_state(self.file)
        duplicate = shutil.copytree(copy.parent, self.folder / "duplicate")
        state = read_state(duplicate / copy.name)
        shutil.rmtree(duplicate)
        return state

    def export(self, cli):
        cli("export", self.file, "-o", self.folder / "font.ttf", SOURCE_DATE_EPOCH=1)
        return (self.folder / "font.ttf").read_bytes()


class Undisturbed(Run):
    """Entry n of `states` and `seconds` is for the nth command. Entry 0 is for starting up."""

    def __init__(self, folder, project):
        super().__init__(folder, project)
        self.states, self.seconds = [], []
        self.start(subprocess.PIPE)
        since = time.monotonic()
        while self.hear():
            self.seconds.append(time.monotonic() - since)
            self.states.append(read_state(*self.copies()))
            since = time.monotonic()
            self.process.stdin.write("\n")
        assert self.end() == 0
        self.glyphs = set().union(*(state.glyphs for state in self.states))

    def allows(self, state, count):
        """Whether `state` is right once this many commands are done."""
        expected = self.states[count]
        if is_drawing(count):
            return state.edits == expected.edits and state.glyphs <= self.glyphs
        return state == expected


def kill_during(run, step, seconds):
    """`step` is the number of a command, or 0 for starting up."""
    run.start(subprocess.DEVNULL)
    while step > 0 and (not run.is_ready or run.done < step - 1) and run.hear():
        pass
    time.sleep(seconds)
    run.process.kill()
    status = run.end()
    assert status in (0, -signal.SIGKILL)
    return status != 0


def check_and_catch_up(run, undisturbed):
    """The command under way may have been committed, though not yet acknowledged."""
    possible = range(run.done, min(run.done + 1, len(COMMANDS)) + 1)
    state = run.read_what_was_left()
    fitting = [count for count in possible if undisturbed.allows(state, count)]
    assert fitting, f"The work is not as it was after {COMMANDS[: run.done]}"
    if is_drawing(fitting[0]):
        held = Counter(glyph[0] for glyph in state.glyphs)
        assert all(held[glyph_set] >= count for glyph_set, count in run.shown.items())

    saves = [0] + [count + 1 for count, command in enumerate(COMMANDS) if command == "save"]
    last_save = max(count for count in saves if count <= run.done)
    saved = read_state(run.file)
    assert any(undisturbed.allows(saved, n) for n in saves if last_save <= n <= possible[-1])
    run.done, run.shown = fitting[0], {}


def test_kills_lose_nothing(cli, tmp_path):
    cli("generate", "--ref", f"HOano={BOLD}", "--chars", "H", "--project", "p.glyphwright")
    undisturbed = Undisturbed(tmp_path / "undisturbed", tmp_path / "p.glyphwright")
    font = undisturbed.export(cli)
    dice, kills = random.Random(SEED), Counter()
    while kills.total() < KILLS:
        run = Run(tmp_path / f"after-{kills.total()}", tmp_path / "p.glyphwright")
        count = min(KILLS - kills.total(), MOST_KILLS_IN_A_RUN)
        for step in sorted(dice.choices(range(1, len(COMMANDS) + 1), k=count)):
            # Once the moment has passed, it is recovery that is killed.
            step = step if step > run.done else 0
            if kill_during(run, step, dice.uniform(0, undisturbed.seconds[step])):
                doing = COMMANDS[min(run.done, len(COMMANDS) - 1)].split()[0]
                kills[
                    "opening" if not run.is_ready else "drawing" if is_drawing(run.done) else doing
                ] += 1
            check_and_catch_up(run, undisturbed)
        run.start(subprocess.DEVNULL)
        assert run.end() == 0
        assert read_state(run.file) == undisturbed.states[-1] and run.copies() == []
        assert run.export(cli) == font
    print(f"{kills.total()} kills:", dict(kills.most_common()))
