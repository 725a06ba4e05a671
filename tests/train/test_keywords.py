"""GRIF-DM's labels, prompts and trainer. Needs PyTorch and a build."""

import json
import random
from pathlib import Path

import pytest
import torch

from models.train import lexicon
from models.train.ablations import without_attention_across_letters
from models.train.augment import Restyling, restyle
from models.train.batches import KEY_LETTERS
from models.train.grifdm import GrifDm
from models.train.labels import label, read_labels
from models.train.measure import MEASURED_LETTERS, measure
from models.train.prompted import PromptedEpisodes, describe
from models.train.text import TextEncoder
from models.train.weights import BERT_NAME, GRIFDM_NAME, SHIPPED, load_weights

OPPOSITES = Path(lexicon.__file__).with_name("unseen-opposites.json")
SMALL_WORDS = {"a", "an", "and", "as", "at", "by", "in", "like", "over", "that", "the", "would"}


@pytest.fixture(scope="module")
def tags(fonts, tmp_path_factory):
    folder = tmp_path_factory.mktemp("tags")
    rows = "".join(f"{path},{path.stem.split('-')[0]}\n" for path in fonts.iterdir())
    (folder / "faces.csv").write_text(f"path,family\n{rows}")
    (folder / "tags.csv").write_text("family,tag,weight\nNotoSans,/Expressive/Calm,90\n")
    (folder / "families.csv").write_text(
        "family,category,stroke,description\nNotoSerif,Serif,,An Art Deco face for any script.\n"
    )
    return folder


@pytest.fixture(scope="module")
def described(library, store, tags):
    entries = describe(library, store, read_labels(tags, lexicon.read_impressions()))
    return {Path(entry.face.packed["name"]).stem: entry for entry in entries}


@pytest.fixture(scope="module")
def encoder():
    return TextEncoder(SHIPPED / BERT_NAME, torch.device("cpu"))


def test_no_prompt_holds_a_telling_word_of_the_unseen_opposites():
    terms = [t for e in lexicon.read_impressions().values() for t in (e.name, *e.synonyms)]
    text = " ".join([*terms, *lexicon.THINGS, *lexicon.USES, *lexicon.SENTENCES])
    pairs = json.loads(OPPOSITES.read_text())
    assert len(pairs) == 20
    for more, less, _ in pairs:
        differing = set(lexicon.words_of(more)) ^ set(lexicon.words_of(less))
        assert differing & set(lexicon.words_of(text)) <= SMALL_WORDS


def test_faces_are_labelled_by_tags_prose_and_measure(described):
    serif, italic = (described[name] for name in ("NotoSerif-Bold", "NotoSans-BoldItalic"))
    assert serif.tagged == {"serif": 0.8, "art deco": 0.5} and italic.tagged == {"calm": 0.9}
    assert {"heavy", "italic"} <= label({}, italic.measures).keys()
    assert not {"light", "italic", "all caps"} & label({}, serif.measures).keys()


def test_restyled_measures_are_those_of_the_restyled_face(described, store):
    entry, change = described["NotoSerif-Bold"], Restyling(1, 0.85, 0.15, 0.2, 0.2)
    fields = store[torch.tensor([entry.face.rows(MEASURED_LETTERS)])]
    (actual,) = measure(restyle(fields, torch.tensor([change])))
    foretold = entry.measures.restyled(change)
    assert foretold[:2] == pytest.approx(actual[:2], rel=0.15)
    assert foretold.slant == pytest.approx(actual.slant, abs=0.03)


def test_episodes_have_distinct_letters_and_always_one_to_draw(library, described, encoder):
    parts = library, list(described.values()), lexicon.read_impressions(), encoder.tokenise
    rows, _, _, times, ids, *_ = next(PromptedEpisodes(*parts, 300)(random.Random(0)))
    assert all(len(set(font)) == len(KEY_LETTERS) for font in rows.tolist())
    assert (times == 0).any() and times[:, -1].min() >= 1 and times.max() <= 1000
    assert 10 < ((ids != 0).sum(1) == 2).sum() < 60  # empty prompts, for guidance


def test_padding_changes_no_state(encoder):
    padded, exact = encoder.read(["heavy slab"], 12), encoder.read(["heavy slab"], 4)
    assert exact[1].all() and torch.allclose(padded[0][:, :4], exact[0], atol=1e-4)


def test_no_block_is_dead(encoder, watch_blocks):
    model = GrifDm()
    load_weights(model, SHIPPED / GRIFDM_NAME)
    shares = watch_blocks(model)
    noisy = torch.randn(1, 2, 128, 128, generator=torch.Generator().manual_seed(0))
    model(noisy, torch.full((1, 2), 700), torch.zeros_like(noisy), *encoder.read(["serif"]))
    assert len(shares) == 10 and min(shares) > 0.05


@pytest.mark.parametrize("is_ablated", [False, True])
def test_letters_hear_of_each_other_only_by_attention(encoder, is_ablated):
    model = GrifDm()
    load_weights(model, SHIPPED / GRIFDM_NAME)
    if is_ablated:
        without_attention_across_letters(model)
    noisy = torch.randn(1, 3, 128, 128, generator=torch.Generator().manual_seed(0))
    given = torch.full((1, 2), 500), torch.zeros(1, 2, 128, 128), *encoder.read(["serif"])
    first, second = (model(noisy[:, [0, other]], *given)[0, 0] for other in (1, 2))
    assert torch.equal(first, second) == is_ablated


def test_training_goes_on_from_the_shipped_weights(python, packed, tags, tmp_path):
    brief = ["--minutes", "0.01", "--batch-fonts", "1", "--tags", tags]
    python("models.train.keywords", packed, tmp_path, *brief)
    shipped, trained = GrifDm(), GrifDm()
    seen = load_weights(shipped, SHIPPED / GRIFDM_NAME)
    assert load_weights(trained, tmp_path / GRIFDM_NAME) > seen
    assert (trained.stem.weight - shipped.stem.weight).abs().max() < 0.01
    assert (tmp_path / "sheet.png").exists()
