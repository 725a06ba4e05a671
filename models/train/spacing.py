"""Fits the regressions that space and kern glyphs, and writes them to app/font/fit."""

import argparse
import collections
import random
import textwrap
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from .corpus import Face, find_faces
from .survey import CAP_HEIGHT, add_arguments, survey

# As in app/font/fit and survey-spacing.c.
UNIT, HINGES, HABITS, LEARNING_ROUNDS, ECCENTRICITY = 100, 32, 6, 3, 0.2
SIDES, LETTER_SIDES, SIDE_FEATURES, PAIRS, PAIR_FEATURES = 256, 104, 33, 768, 38

FACES_PER_DESIGN = 2
UNCALIBRATED_WEIGHT = 0.3
# Faces with fewer of their pairs kerned were left unfinished, and would teach timidity.
MIN_KERNED_SHARE = 0.06
OUTPUT = Path(__file__).parents[2] / "app/font/fit"

Loss = Callable[[nn.Module, Tensor], Tensor]


def choose_fonts(faces: list[Face]) -> list[Path]:
    designs = collections.defaultdict(list)
    for face in faces:
        designs[face.design].append(face.path)
    return [
        path
        for design, family in designs.items()
        for path in random.Random(design).sample(family, min(FACES_PER_DESIGN, len(family)))
    ]


def read_sides(build: Path, fonts: list[Path]) -> Tensor:
    """[face, side, 3 + feature]"""
    return torch.tensor(survey(build, "sides", fonts, (SIDES, 3 + SIDE_FEATURES)))


def read_pairs(build: Path, fonts: list[Path]) -> Tensor:
    """[pair, 1 + feature], of the well-kerned faces."""
    pairs = survey(build, "pairs", fonts, (PAIRS, 2 + PAIR_FEATURES))
    is_well_kerned = (pairs[..., 0] != 0).mean(1) >= MIN_KERNED_SHARE
    return torch.tensor(pairs[is_well_kerned, :, 1:]).flatten(0, 1)


def learn_habits(misses: Tensor, trust: Tensor, effects: Tensor) -> Tensor:
    """As gw_bearings_learn_habits: [face, side], [face, side], [face, side, habit] to habits."""
    weights = trust
    for _ in range(LEARNING_ROUNDS):
        pulls = (effects * weights[..., None]).mT
        habits = torch.linalg.solve(pulls @ effects + torch.eye(HABITS), pulls @ misses[..., None])
        weights = trust / (1 + ((misses - (effects @ habits)[..., 0]) / ECCENTRICITY) ** 2)
    return habits


def bearing_loss(regression: nn.Module, sides: Tensor) -> Tensor:
    is_present, is_reference, bearings = sides[..., :3].unbind(-1)
    results = regression(sides[..., 3:])
    misses, effects = bearings / UNIT - results[..., 0], results[..., 2:]
    trust = results[..., 1].clamp(max=8).exp() * is_reference
    habits = learn_habits(*(each[:, :LETTER_SIDES] for each in (misses, trust, effects)))
    calibrated = misses - (effects @ habits)[..., 0]

    # Small letters are most of any text.
    weights = is_present.clone()
    weights[:, :LETTER_SIDES] *= 2
    weights[:, LETTER_SIDES // 2 : LETTER_SIDES] *= 2
    errors = torch.lerp(calibrated.abs(), misses.abs(), UNCALIBRATED_WEIGHT)
    return (errors * weights).sum() / weights.sum()


def pair_loss(regression: nn.Module, pairs: Tensor) -> Tensor:
    return nn.functional.smooth_l1_loss(
        regression(pairs[:, 1:])[:, 0], pairs[:, 0] / UNIT, beta=0.1
    )


def new_regression(features: int, results: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Linear(features, HINGES), nn.ReLU(), nn.Linear(HINGES, results, bias=False)
    )


def fit(regression: nn.Module, loss: Loss, examples: Tensor, batch: int, steps: int) -> None:
    optimiser = torch.optim.AdamW(regression.parameters(), weight_decay=0.01)
    rates = torch.optim.lr_scheduler.OneCycleLR(optimiser, 0.02, total_steps=steps, pct_start=0.1)
    for _ in range(steps):
        optimiser.zero_grad()
        loss(regression, examples[torch.randint(len(examples), (batch,))]).backward()
        nn.utils.clip_grad_norm_(regression.parameters(), 0.5)
        optimiser.step()
        rates.step()


def format_table(name: str, rows: Tensor) -> str:
    lines = [f"static const float {name}[][GW_N_HINGES] = {{"]
    for row in rows.tolist():
        numbers = "{" + ", ".join(f"{value:.3f}f" for value in row) + "},"
        lines += textwrap.wrap(numbers, 100, initial_indent=" " * 4, subsequent_indent=" " * 5)
    return "\n".join([*lines, "};"])


def write_regression(name: str, regression: nn.Module) -> None:
    weights, constants, results = regression.parameters()
    parts = [
        "/* Written by `python -m models.train.spacing`. See regression.h. */",
        '#include "regression.h"\n',
        "/* clang-format off */",
        format_table("hinges", torch.cat([weights.T, constants[None]])),
        format_table("results", results),
        f"const GwRegression gw_{name}_regression = "
        f"{{{weights.shape[1]}, {len(results)}, hinges, results}};\n",
    ]
    (OUTPUT / f"{name}-coefficients.c").write_text("\n".join(parts))


def main() -> None:
    parser = argparse.ArgumentParser("python -m models.train.spacing", description=__doc__)
    add_arguments(parser)
    parser.add_argument("--steps", type=int, default=8000, help="for each regression")
    options = parser.parse_args()
    faces = find_faces(options.corpus)
    fonts = choose_fonts([face for face in faces if not face.is_validation])
    held_out = choose_fonts([face for face in faces if face.is_validation])

    torch.manual_seed(1)
    torch.set_num_threads(1)
    # Kerning comes second, as it is fitted to what the new bearings leave to be done.
    for name, read, loss, regression, batch in (
        ("bearing", read_sides, bearing_loss, new_regression(SIDE_FEATURES, 2 + HABITS), 24),
        ("pair", read_pairs, pair_loss, new_regression(PAIR_FEATURES, 1), 2048),
    ):
        fit(regression, loss, read(options.build, fonts), batch, options.steps)
        write_regression(name, regression)
        error = loss(regression, read(options.build, held_out)).item() * UNIT / CAP_HEIGHT
        print(f"{name}: validation loss {error:.4f} cap heights")


if __name__ == "__main__":
    main()
