"""The measures of the papers' protocols, and the way from the command line to them."""

from pathlib import Path

import numpy as np
import pytest
import torch
from scipy import linalg

from models.evaluate import pixels
from models.evaluate.faces import list_faces
from models.evaluate.features import frechet_distance
from models.evaluate.product import Product, has_ink
from models.train.corpus import Face
from models.train.measure import overlap


@pytest.fixture(scope="module")
def product():
    return Product(Path(__file__).parents[2] / "build")


def test_frechet_distance_is_that_of_the_usual_formula():
    rng = np.random.default_rng(0)
    a, b = rng.normal(size=(60, 5)), 1 + rng.normal(size=(40, 5)) @ rng.normal(size=(5, 5))
    first, second = np.cov(a.T), np.cov(b.T)
    expected = np.square(a.mean(0) - b.mean(0)).sum()
    expected += np.trace(first + second - 2 * linalg.sqrtm(first @ second).real)
    assert frechet_distance(torch.tensor(a), torch.tensor(b)) == pytest.approx(expected)


def test_pixel_measures_of_paper_and_ink():
    paper, ink = -torch.ones(1, 128, 128), torch.ones(1, 128, 128)
    half = torch.cat([paper[:, :64], ink[:, :64]], 1)
    assert pixels.ssim(half, half) == pytest.approx(1) and pixels.ssim(paper, ink) < 1e-3
    assert pixels.l1(half, ink) == 0.5 and pixels.rmse(half, ink) == pytest.approx(0.5**0.5)
    library = np.stack([pixels.to_bits(fields) for fields in (paper, half, ink)])
    assert pixels.overlaps(half, library).tolist() == [0, 1, 0.5]


def test_faces_have_the_roles_that_training_gives_them(tmp_path):
    validating = next(d for d in map(str, range(999)) if Face(tmp_path, 0, d).is_validation)
    rows = {"a": "train,x", "b": f"train,{validating}", "c": "test,y", "d": "train,y"}
    lines = [f"{name},{row},{name}" for name, row in rows.items()]
    (tmp_path / "faces.csv").write_text("\n".join(["path,split,design_group,family", *lines]))
    for name in rows:
        (tmp_path / name).touch()
    roles = {face.family: face.role for face in list_faces(tmp_path)}
    assert roles == {"a": "train", "b": "validation", "c": "test"}


def test_a_made_font_is_drawn_in_the_frame_of_the_real_one(product, fonts):
    font = next(fonts.glob("NotoSerif-Bold*"))
    (made,) = product.generate([f"--ref=HRag={font}"], "Rn")
    given, generated = overlap(made, product.draw(font, "Rn"))
    assert given > 0.98 and 0.6 < generated < 0.98
    assert has_ink(made) and not has_ink(product.draw(font, "n永"))
