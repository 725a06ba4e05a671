import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import torch

from models.train import shards
from models.train.layers import Block
from models.train.library import Library
from models.train.store import FieldStore

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="session")
def python():
    def run(*arguments):
        subprocess.run([sys.executable, "-m", *arguments], cwd=ROOT, check=True, timeout=600)

    return run


@pytest.fixture(scope="session")
def fonts(tmp_path_factory):
    folder = tmp_path_factory.mktemp("fonts")
    for name in ("NotoSerif-Bold", "NotoSans-BoldItalic", "NotoSerifDisplay-Regular"):
        query = ["fc-list", "--format=%{file}\n", f":postscriptname={name}"]
        shutil.copy(subprocess.check_output(query, text=True).splitlines()[0], folder)
    (folder / "Broken-Regular.ttf").write_text("not a font")
    return folder


@pytest.fixture(scope="session")
def packed(python, fonts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("packed") / "shards"
    python("models.train.pack", fonts, folder)
    return folder


@pytest.fixture(scope="session")
def library(packed):
    return Library(shards.read_shards(packed), "train")


@pytest.fixture(scope="session")
def store(packed):
    return FieldStore(shards.read_shards(packed), torch.device("cpu"))


@pytest.fixture
def watch_blocks():
    """Gives a list that gets, for each block that runs, the size of its change to its input."""

    def watch(model):
        shares = []
        for block in (module for module in model.modules() if isinstance(module, Block)):
            block.register_forward_hook(
                lambda _, given, result: shares.append((result - given[0]).std() / given[0].std())
            )
        return shares

    return watch
