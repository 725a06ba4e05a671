"""Times the window, and asserts nothing about the times: meson test --benchmark -v window.

HANZI in the environment is how many are drawn, and GSK_RENDERER chooses GTK's renderer.
"""

import os
import subprocess
import time

import pytest
from desktop import desktop
from fontTools.ttLib import TTFont
from letters import BOLD, installed

__all__ = ["desktop"]

HAND = installed("LXGWWenKai-Bold")


@pytest.fixture
def bench(desktop):
    def run(*arguments):
        desktop.environment["GSK_RENDERER"] = os.environ.get("GSK_RENDERER", "cairo")
        print(flush=True)
        assert desktop.start("tests/bench-window", *map(str, arguments)).wait() == 0

    return run


@pytest.fixture
def subset(tmp_path):
    def make(font, characters):
        path = tmp_path / "letters.ttf"
        subprocess.run(["hb-subset", font, "--text", characters, "-o", path], check=True)
        return path

    return make


@pytest.fixture
def project(cli, subset, tmp_path):
    """Has nothing left to draw."""

    def make(characters):
        path = tmp_path / "Bench.glyphwright"
        cli("generate", "--ref", subset(HAND, characters), "--chars", characters, "--project", path)
        return path

    return make


def test_launch(bench):
    bench("launch", time.monotonic_ns() // 1000)


def test_drop(bench, subset):
    bench("drop", subset(BOLD, "HRag"))


def test_open(bench, project):
    hanzi = [chr(code) for code in TTFont(HAND).getBestCmap() if 0x4E00 <= code < 0xA000]
    bench("open", project("".join(hanzi[:7000])))


def test_cancel(bench, project):
    bench("cancel", project("永和九年岁在"))


def test_draw(bench, project):
    bench("draw", project("永和九年岁在"), os.environ.get("HANZI", "3500"))
