"""Scores spacing and kerning against the designers', on a corpus's test faces that have kerning.

Each face's letters are spaced and kerned afresh, calibrated on its own H, R, a and g or on nothing.
The error is the mean distance of our gap from the designer's, in cap heights.
"""

import argparse
import csv
import string

import numpy as np

from .survey import CAP_HEIGHT, add_arguments, survey

LETTERS = string.ascii_uppercase + string.ascii_lowercase
# The fifty commonest pairs of English letters, by Norvig's count of Google Books.
COMMON = (
    "th he in er an re on at en nd ti es or te of ed is it al ar st to nt ng se "
    "ha as ou io le ve co me de hi ri ro ic ne ea ra ce li ch ll be ma si om ur"
)
SELECTIONS = {
    "common, all three cases": f"{COMMON} {COMMON.title()} {COMMON.upper()}".split(),
    "common, lower case": COMMON.split(),
    "common, Title case": COMMON.title().split(),
    "common, capitals": COMMON.upper().split(),
    "every pair of letters": [first + second for first in LETTERS for second in LETTERS],
}
COLUMNS = ["calibrated", "no kerning", "uncalibrated", "no kerning"]


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.train.gaps", description=__doc__)
    add_arguments(parser)
    options = parser.parse_args()
    with (options.corpus / "faces.csv").open(encoding="utf-8-sig", newline="") as lines:
        rows = [row for row in csv.DictReader(lines) if row["split"] == "test"]
    paths = [options.corpus / row["path"] for row in rows]
    records = survey(options.build, "gaps", paths, (1 + len(COLUMNS), len(LETTERS), len(LETTERS)))
    errors = np.abs(records[records[:, 0].any((1, 2)), 1:]) / CAP_HEIGHT

    print(f"{len(errors)} of {len(rows)} faces have kerning.")
    print(" " * 24 + "".join(f"{column:>14}" for column in COLUMNS))
    for name, pairs in SELECTIONS.items():
        firsts, seconds = ([LETTERS.index(pair[i]) for pair in pairs] for i in (0, 1))
        means = errors[:, :, firsts, seconds].mean((0, 2))
        print(f"{name:24}" + "".join(f"{mean:14.4f}" for mean in means))


if __name__ == "__main__":
    main()
