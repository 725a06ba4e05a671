"""Every string that a user can see is in every catalogue."""

import re
import subprocess
from pathlib import Path

import pytest

SOURCE = Path(__file__).resolve().parents[2]
KEYWORDS = ["_", "N_", "C_:1c,2", "NC_:1c,2", "g_dngettext:2,3"]
MARKED = re.compile(r"\b(N?C?_|(g_d)?ngettext)\(|translatable=")


def read_list(name):
    return re.sub("#.*", "", (SOURCE / "po" / name).read_text()).split()


def run(*command):
    done = subprocess.run(command, cwd=SOURCE, capture_output=True, encoding="utf-8")
    assert done.returncode == 0, done.stderr


def test_every_file_with_strings_is_listed():
    marked = {
        str(path.relative_to(SOURCE))
        for folder in ("app", "gpu", "models")
        for path in (SOURCE / folder).rglob("*")
        if path.suffix in (".c", ".h", ".ui") and MARKED.search(path.read_text())
    }
    assert marked == {name for name in read_list("POTFILES") if not name.endswith(".in")}


@pytest.mark.parametrize("language", read_list("LINGUAS"))
def test_catalogue_is_complete(language, tmp_path):
    template, catalogue = tmp_path / "template.pot", f"po/{language}.po"
    keywords = [f"--keyword={keyword}" for keyword in KEYWORDS]
    run("xgettext", "--from-code=UTF-8", "--files-from=po/POTFILES", *keywords, "-o", template)
    run("msgcmp", catalogue, template)
    run("msgfmt", "--check-format", "-o", tmp_path / "catalogue.mo", catalogue)
