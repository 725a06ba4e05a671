"""Gives the small BERT whole words for rare adjectives, with meanings taken from WordNet.

Even the teacher reads a rare word mostly by its spelling, and takes "swanky" for "lanky".
"""

from pathlib import Path

import torch
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import BertModel

from .lexicon import SENTENCES, THINGS, USES, known_words, words_of
from .text import TextEncoder, save_bert
from .wordnet import Synset, read_senses, read_synsets

NEW_WORDS = 5400
SENSE_WEIGHTS = (1, 0.6, 0.36)
KNOWN_WEIGHT = 6  # for a synonym that GRIF-DM is trained on
FITTING_STEPS, FITTING_RATE = 40, 0.03


def _outlines(encoder: TextEncoder, texts: list[str]) -> Tensor:
    """[n, 3, c]: the states of [CLS], of the words on average, and of [SEP]."""
    outlines = torch.empty(len(texts), 3, encoder.width)
    for chunk in torch.tensor([len(text) for text in texts]).argsort().split(512):
        part = [texts[index] for index in chunk]
        states, mask = encoder.read(part, min(32, 6 + len(part[-1]) // 3))
        start, end = states[:, 0], states[range(len(part)), mask.sum(1) - 1]
        words = ((states * mask[..., None]).sum(1) - start - end) / (mask.sum(1, True) - 2)
        outlines[chunk] = torch.stack([start, words, end], 1)
    return outlines


def _explain(word: str, senses: list[Synset], synsets: dict[str, Synset]) -> dict[str, float]:
    """Texts that say what the word means, and the weight of each."""
    texts = {word: 1.0}
    for sense, weight in zip(senses, SENSE_WEIGHTS, strict=False):
        plainer = [other for offset in sense.broader for other in synsets[offset].words[:2]]
        for group in (sense.words, plainer, sense.glosses[:1]):
            others = [text for text in group if text != word]
            for text in others:
                texts[text] = texts.get(text, 0) + weight / len(others)
    return texts


def _meanings(encoder: TextEncoder, wordnet: Path, words: list[str], known: Tensor) -> Tensor:
    """Outlines as far from the centre of the `known` ones as those are."""
    synsets, senses = read_synsets(wordnet, "adj"), read_senses(wordnet, "adj")
    explained = [_explain(word, [synsets[o] for o in senses[word]], synsets) for word in words]
    texts = sorted({text for weights in explained for text in weights})
    centre = known.mean(0)
    offsets = dict(zip(texts, _outlines(encoder, texts) - centre, strict=True))
    for text in known_words().keys() & offsets.keys():
        offsets[text] *= KNOWN_WEIGHT
    sums = [torch.stack([offsets[t] * w for t, w in each.items()]).sum(0) for each in explained]
    reach = (known - centre).norm(dim=2, keepdim=True).mean(0)
    return centre + reach * F.normalize(torch.stack(sums), dim=2)


def _fit_embeddings(
    encoder: TextEncoder, table: Tensor, words: list[str], wanted: Tensor
) -> Tensor:
    """Rows for the word table that make the frozen layers give the wanted outlines."""
    ids = encoder.tokenise(words, 12)
    ends = table[encoder.tokenise([""], 2)].expand(len(words), -1, -1)
    mask = (ids != 0)[..., None]
    rows = nn.Parameter(((table[ids] * mask).sum(1) - ends.sum(1)) / (mask.sum(1) - 2))
    optimiser = torch.optim.Adam([rows], FITTING_RATE)
    for _ in range(FITTING_STEPS):
        embedded = torch.stack([ends[:, 0], rows, ends[:, 1]], 1)
        (encoder.bert(inputs_embeds=embedded)[0] - wanted).square().sum().backward()
        optimiser.step()
        optimiser.zero_grad()
    return rows.detach()


def add_rare_adjectives(folder: Path, wordnet: Path) -> None:
    """Rewrites the BERT in the folder. Every training prompt keeps its pieces and states."""
    encoder = TextEncoder(folder, torch.device("cpu"))
    vocabulary = encoder.tokenise.pieces.get_vocab()
    in_prompts = words_of(" ".join([*known_words(), *THINGS, *USES, *SENTENCES]))
    beginnings = {word[:end] for word in in_prompts for end in range(len(word) + 1)}
    rare = sorted(read_senses(wordnet, "adj").keys() - vocabulary.keys() - beginnings)
    rare = [word for word in rare if word.isalpha()]

    known = _outlines(encoder, sorted(known_words()))
    meanings = _meanings(encoder, wordnet, rare, known)
    ours, theirs = (F.normalize((each - known.mean(0)).flatten(1)) for each in (meanings, known))
    telling = (ours @ theirs.T).topk(3).values.mean(1).topk(NEW_WORDS).indices.sort().values
    words = [rare[index] for index in telling]

    bert = BertModel.from_pretrained(folder, add_pooling_layer=False, dtype=torch.float32)
    table = bert.embeddings.word_embeddings.weight.detach()
    rows = _fit_embeddings(encoder, table, words, meanings[telling])
    # Other scripts make room. They then read as unknown, which to this model they are.
    kept = sorted((i, p) for p, i in vocabulary.items() if p.isascii() and "[unused" not in p)
    rows = torch.cat([table[[index for index, _ in kept]], rows])
    bert.set_input_embeddings(nn.Embedding.from_pretrained(rows))
    bert.config.vocab_size = len(rows)
    save_bert(bert, [piece for _, piece in kept] + words, folder)
