"""Distils the small BERT that the application ships from all-MiniLM-L6-v2."""

import argparse
import csv
import random
import time
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F
from transformers import AutoTokenizer, BertConfig, BertModel

from .dictionary import add_rare_adjectives
from .grifdm import CONTEXT
from .lexicon import compose, known_words, read_impressions, to_sentence
from .machine import Machine
from .optimiser import Optimiser
from .text import save_bert
from .wordnet import PARTS, Synset, read_synsets

TEACHER = "sentence-transformers/all-MiniLM-L6-v2"
BATCH_TOKENS = 2048
RATE = 4e-3


def _words(synsets: list[Synset]) -> list[str]:
    found = {word for synset in synsets for word in synset.words}
    return sorted(word for word in found if word.islower() and word.count(" ") < 2)


def gather_texts(wordnet: Path, families: Path) -> list[str]:
    """Mostly short, and mostly adjectives, as prompts are."""
    rng = random.Random(0)
    parts = {part: list(read_synsets(wordnet, part).values()) for part in PARTS}
    words = [word for synsets in parts.values() for word in _words(synsets) if " " not in word]
    adjectives, known = _words(parts["adj"]), sorted(known_words())
    with families.open(encoding="utf-8-sig", newline="") as table:
        prose = [s for row in csv.DictReader(table) for s in row["description"].split(". ")]

    def prompt() -> str:
        pools = rng.choices([known, adjectives, words], [5, 4, 1], k=rng.choice([1, 2, 2, 3, 4, 6]))
        return compose(rng, [rng.choice(pool) for pool in pools])

    glosses = [gloss for synsets in parts.values() for each in synsets for gloss in each.glosses]
    texts = words + 2 * adjectives + 8 * known + prose + rng.sample(glosses, 50_000)
    texts += [prompt() for _ in range(90_000)]
    texts += [" ".join(rng.sample(known, rng.randint(20, 280))) for _ in range(150)]
    return [to_sentence(text) for text in texts]


def batch_by_length(sequences: list[list[int]]) -> list[Tensor]:
    """Texts of one length go together, so that nothing is padded."""
    by_length: dict[int, list[list[int]]] = {}
    for sequence in random.Random(0).sample(sequences, len(sequences)):
        by_length.setdefault(len(sequence), []).append(sequence)
    groups = (torch.tensor(group) for group in by_length.values())
    return [batch for group in groups for batch in group.split(BATCH_TOKENS // group.shape[1])]


def principal_axes(vectors: Tensor) -> tuple[Tensor, Tensor]:
    """The strongest directions [c, CONTEXT] and their variances."""
    variances, axes = torch.linalg.eigh(vectors.T.cov())
    return axes[:, -CONTEXT:], variances[-CONTEXT:]


@torch.no_grad()
def teach(teacher: BertModel, batches: list[Tensor], impressions: Tensor) -> list[Tensor]:
    """The teacher's states, on the axes that tell texts apart and those that tell impressions."""
    sample = torch.cat([teacher(ids)[0].flatten(0, 1) for ids in batches[::40]]).float()
    spread = impressions - impressions.mean(0)
    spread = spread * (sample.var(0).sum() / spread.var(0).sum()).sqrt()
    centred = sample - sample.mean(0)
    axes, variances = principal_axes(
        torch.cat([centred, spread.repeat(len(sample) // len(spread), 1)])
    )
    # Opposites lie close together, so weak axes are raised towards the strong ones.
    axes = axes * variances**-0.3
    states = ((teacher(ids)[0].float() - sample.mean(0)) @ axes for ids in batches)
    return [F.layer_norm(projected.float(), [CONTEXT]).half() for projected in states]


def new_student(teacher: BertModel) -> BertModel:
    config = BertConfig(
        vocab_size=teacher.config.vocab_size,
        hidden_size=CONTEXT,
        num_hidden_layers=3,
        num_attention_heads=4,
        intermediate_size=4 * CONTEXT,
        hidden_dropout_prob=0,
        attention_probs_dropout_prob=0,
    )
    student = BertModel(config, add_pooling_layer=False)
    table = teacher.embeddings.word_embeddings.weight.detach().float()
    table = (table - table.mean(0)) @ principal_axes(table)[0].float()
    student.embeddings.word_embeddings.weight.data.copy_(0.25 * table / table.std())
    return student


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("families", type=Path, help="a families.csv with descriptions")
    parser.add_argument("output", type=Path, help="the folder for the small BERT")
    parser.add_argument("--minutes", type=float, required=True, help="for the student alone")
    parser.add_argument("--wordnet", type=Path, default=Path("/usr/share/wordnet"))
    options = parser.parse_args()

    machine = Machine()
    torch.manual_seed(0)
    tokenizer = AutoTokenizer.from_pretrained(TEACHER)
    teacher = BertModel.from_pretrained(TEACHER, add_pooling_layer=False).eval()
    student = new_student(teacher)
    machine.place(student)
    teacher.to(machine.device, machine.precision)

    @torch.no_grad()
    def meaning(words: tuple[str, ...]) -> Tensor:
        given = tokenizer(list(words), padding=True, return_tensors="pt").to(machine.device)
        return teacher(**given)[0][given["attention_mask"].bool()].float().mean(0)

    impressions = torch.stack([meaning((e.name, *e.synonyms)) for e in read_impressions().values()])
    texts = gather_texts(options.wordnet, options.families)
    sequences = tokenizer(texts, truncation=True, max_length=512)["input_ids"]
    batches = [ids.to(machine.device) for ids in batch_by_length(sequences)]
    lessons = list(zip(batches, teach(teacher, batches, impressions), strict=True))
    random.Random(0).shuffle(lessons)
    held_out, lessons = lessons[:20], lessons[20:]
    print(f"{len(texts)} texts, {sum(map(len, sequences))} tokens", flush=True)

    optimiser = Optimiser(student.named_parameters(), machine.precision)
    start, step = time.monotonic(), 0
    while (left := 1 - (time.monotonic() - start) / (60 * options.minutes)) > 0:
        ids, wanted = random.choice(lessons)
        with machine.autocast():
            F.mse_loss(student(ids)[0].float(), wanted.float()).backward()
        step += 1
        optimiser.step(RATE * min(1, step / 100, left / 0.7))
        if step % 2000 == 0:
            print(f"step {step}: cosine {_likeness(student, held_out):.3f}", flush=True)
    print(f"{step} steps: cosine {_likeness(student, held_out):.3f} on held-out texts")
    vocabulary = tokenizer.get_vocab()
    save_bert(student, sorted(vocabulary, key=lambda piece: vocabulary[piece]), options.output)
    add_rare_adjectives(options.output, options.wordnet)


@torch.no_grad()
def _likeness(student: BertModel, lessons: list[tuple[Tensor, Tensor]]) -> float:
    cosines = [F.cosine_similarity(student(i)[0], t.float(), dim=2).mean() for i, t in lessons]
    return float(torch.stack(cosines).mean())


if __name__ == "__main__":
    main()
