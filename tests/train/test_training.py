"""The trainer, on a few installed fonts. Needs PyTorch and a build."""

import random

import pytest
import torch
from safetensors.torch import load_file

from models.train import losses, shards
from models.train.ablations import ABLATIONS
from models.train.augment import Restyling, restyle
from models.train.batches import Episodes, fetch
from models.train.corpus import Face, choose_characters, find_faces
from models.train.dafont import DaFont
from models.train.layers import fold, resize, unfold
from models.train.library import Library
from models.train.objective import WEIGHTS, Objective
from models.train.relatives import find_relatives
from models.train.weights import SHIPPED, WEIGHTS_NAME, load_weights

BRIEF = ["--minutes", "0.03", "--batch-fonts", "2", "--batch-targets", "2", "--adversarial", "1"]


def test_shards_hold_fields_in_the_frame(library, store):
    assert len(library.faces) == 3
    for face in library.faces:
        rows = (store[torch.tensor(face.rows("H"))][0] > 0).any(1).nonzero()
        assert (rows.min(), rows.max()) == (28, 91)


def test_shards_keep_to_their_size(packed, tmp_path, monkeypatch):
    faces = shards.read_shards(packed)
    monkeypatch.setattr(shards, "MAX_SHARD_BYTES", 2 << 20)
    shards.write_shards(faces, tmp_path / "small")
    sizes = [path.stat().st_size for path in (tmp_path / "small").iterdir()]
    assert len(sizes) > 1 and max(sizes) <= 2 << 20
    last = shards.read_shards(tmp_path / "small")[-1]
    assert torch.equal(shards.inflate(last, [3]), shards.inflate(faces[-1], [3]))


def test_test_designs_and_excluded_characters_are_held_out(tmp_path):
    tables = {"a": "x.ttf,train,x\ny.ttf,train,y", "b": "z.ttf,test,y"}
    for name, rows in tables.items():
        (tmp_path / name).mkdir()
        (tmp_path / name / "faces.csv").write_text(f"path,split,design_group\n{rows}\n")
    assert find_faces(tmp_path) == [Face(tmp_path / "a/x.ttf", 0, "x")]
    chosen = choose_characters(find_faces(tmp_path)[0], frozenset("Q永"), share=99)
    assert "国" in chosen and not set("Q永") & set(chosen)


def test_every_loss_reaches_the_generator(library, store):
    torch.manual_seed(0)
    episodes = Episodes(library, fonts=2, targets=2)(random.Random(0))
    batch = next(
        batch
        for batch in (fetch(store, stacked) for stacked in episodes)
        if batch.references.shape[1] > 1 and batch.designs[0] != batch.designs[1]
    )
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    terms, _ = Objective(library.design_count).generator_terms(model, batch, True, True)
    assert terms.keys() == WEIGHTS.keys() and min(WEIGHTS.values()) > 0
    del terms["roughness"]  # restrains the aligner alone
    for name, term in terms.items():
        (gradient,) = torch.autograd.grad(term, model.reference.stem.weight, retain_graph=True)
        assert gradient.isfinite().all() and gradient.abs().sum() > 0, name


def test_shape_losses_tell_a_square_from_a_disc():
    y, x = torch.meshgrid(*[torch.arange(64.0) - 31.5] * 2, indexing="ij")
    square, disc = ((d < 20).float()[None, None] for d in (x.abs().maximum(y.abs()), x.hypot(y)))
    for loss in (losses.corner_loss, losses.mesh_loss):
        assert loss(square, square) == 0
        assert loss(disc, square) > 1e-3


def bar(width, height):
    return torch.nn.functional.pad(
        torch.ones(1, 1, height, width), (8, 120 - width, 8, 120 - height)
    )


def test_width_is_judged_apart_from_place_and_height():
    assert losses.width_loss(bar(40, 60).roll(30, 3), bar(40, 90)) < 0.01
    assert losses.width_loss(bar(34, 60), bar(40, 60)) > 0.1


def test_a_lost_hairline_counts_as_much_as_a_lost_stem():
    def stroke(middle, width):
        depth = width / 2 - (torch.arange(128.0) - middle).abs()
        return (depth / shards.REACH).clamp(-1, 1).expand(1, 1, 128, 128)

    hairline, stem = stroke(30, 2), stroke(90, 6)
    both = hairline.maximum(stem)
    lost = [losses.ridge_loss(losses.soft_ink(kept), both) for kept in (both, stem, hairline)]
    assert lost[0] == 0 and lost[1] >= lost[2] > 0.1


def test_weight_is_judged_apart_from_length():
    assert losses.weight_loss(bar(8, 80), bar(8, 100)) < 0.05
    assert losses.weight_loss(bar(10, 80), bar(8, 100)) > 0.15


@pytest.mark.parametrize("name", [name for name, ablation in ABLATIONS.items() if ablation.cuts])
def test_an_ablation_cuts_off_its_part(library, store, name):
    part = {
        "no component attention": "component.key",
        "no relation attention": "relation.key",
        "no direct style": "decoder.lookups.1.key",
        "no warp": "decoder.flow",
        "the paper's": "reference.style",
    }[name]
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    for cut in ABLATIONS[name].cuts:
        cut(model)
    batch = fetch(store, next(Episodes(library, fonts=1, targets=1)(random.Random(0))))
    style = model.encode(batch.references, batch.reference_skeletons)
    model(batch.target_skeletons, style).field.sum().backward()
    assert model.get_submodule(part).weight.grad is None
    assert model.reference.stem.weight.grad.any()


def test_unfold_undoes_fold():
    features = torch.arange(2 * 3 * 8 * 12.0).view(2, 3, 8, 12)
    assert torch.equal(unfold(fold(features, 4), 4), features)


@pytest.mark.parametrize("channels", [2, 8])
def test_resize_is_bilinear_interpolation(channels):
    features = torch.randn(2, channels, 3, 3, generator=torch.Generator().manual_seed(0))
    expected = torch.nn.functional.interpolate(features, (16, 16), mode="bilinear")
    assert torch.allclose(resize(features, 16), expected, atol=1e-5)


def test_restyling_keeps_the_baseline_and_by_default_everything(library, store):
    fields = store[torch.tensor([library.faces[0].rows("HE")] * 2)]
    changed = restyle(fields, torch.tensor([Restyling(), Restyling(0.75, 1.1, 0.2)]))
    assert torch.allclose(changed[0], fields[0], atol=1e-4)
    rows = (changed[1, 0] > 0).any(1).nonzero()
    assert (rows.min(), rows.max()) == (44, 91)


def test_an_outline_is_hollow(library, store):
    fields = store[torch.tensor([library.faces[0].rows("I")] * 2)]
    solid, outlined = restyle(fields, torch.tensor([Restyling(), Restyling(outline=2)]))[:, 0, 60]
    assert (solid > 0).diff().sum() == 2 and (outlined > 0).diff().sum() == 4


def test_a_shade_lies_right_and_below(library, store):
    fields = store[torch.tensor([library.faces[0].rows("H")] * 2)]
    shaded = Restyling(outline=2, copy_across=4, copy_down=4)
    plain, ink = restyle(fields, torch.tensor([Restyling(outline=2), shaded]))[:, 0] > 0
    assert ink.any(1).nonzero().max() == plain.any(1).nonzero().max() + 4
    edges = ink[45].diff().nonzero()[:4, 0].diff()
    assert edges[2] > edges[0] + 2


def test_a_relative_is_of_another_design(library):
    for face in library.faces:
        relatives = find_relatives(library.faces)[face.first_row]
        assert len(relatives) == 2 and face.design not in {each.design for each in relatives}
    by_name = {face.packed["design"]: face for face in library.faces}
    nearest, _ = find_relatives(library.faces)[by_name["NotoSerif"].first_row]
    assert nearest is by_name["NotoSerifDisplay"]


def test_small_capitals_get_their_own_skeletons(library, store):
    face = library.faces[0]
    capitals = [face.packed["characters"].index(c) for c in "ABDEGH" * 2]
    offsets, data = shards.compress(shards.undo_differences(shards.inflate(face.packed, capitals)))
    unicase = face.packed | {"characters": "ABDEGHabdegh", "offsets": offsets, "data": data}
    (found,) = Library([unicase], "train").faces
    assert face.nearest_skeleton("ag") < shards.SKELETONS <= found.nearest_skeleton("ag")

    usual, small = (library.skeleton_rows(style, "Bb") for style in (0, shards.SKELETONS))
    assert usual[0] == small[0]
    rows = (store[torch.tensor(small[1])] > 0).any(1).nonzero()
    assert (rows.min(), rows.max()) == (42, 91)


def test_no_block_is_dead(library, store, watch_blocks):
    model = DaFont()
    load_weights(model, SHIPPED / WEIGHTS_NAME)
    shares = watch_blocks(model)
    batch = fetch(store, next(Episodes(library, fonts=2, targets=2)(random.Random(0))))
    with torch.no_grad():
        model(batch.target_skeletons, model.encode(batch.references, batch.reference_skeletons))
    assert len(shares) == 9 and min(shares) > 0.05


def test_every_ablation_trains(python, packed, tmp_path, capfd):
    brief = ["--steps=1", "--batch-fonts=1", "--codebook-seconds=0.01"]
    python("models.train.ablate", packed, tmp_path, *brief)
    assert capfd.readouterr().out.count("DA-Font, ") == len(ABLATIONS)


def test_one_command_goes_on_from_the_shipped_weights(python, fonts, tmp_path):
    python("models.train", fonts, tmp_path, *BRIEF)
    shipped, trained = (load_file(folder / WEIGHTS_NAME) for folder in (SHIPPED, tmp_path))
    assert torch.equal(trained["codebook"], shipped["codebook"])
    change = (trained["decoder.fuse.weight"] - shipped["decoder.fuse.weight"]).abs().max()
    assert 0 < change < 0.05


def test_torchrun_from_scratch_then_a_checkpoint_resumes(python, packed, tmp_path):
    launcher = ["torch.distributed.run", "--master-addr=127.0.0.1", "--nproc-per-node=2", "-m"]
    python(*launcher, "models.train", packed, tmp_path, "--from-scratch", *BRIEF)
    seen = load_weights(DaFont(), tmp_path / WEIGHTS_NAME)
    python("models.train", packed, tmp_path, *BRIEF)
    assert 0 < seen < load_weights(DaFont(), tmp_path / WEIGHTS_NAME) < 100_000
