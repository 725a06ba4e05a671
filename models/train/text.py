"""The small BERT, stored as Hugging Face stores one, and the table of known impressions."""

from pathlib import Path

import torch
from tokenizers import BertWordPieceTokenizer
from torch import Tensor, nn
from torch.nn import functional as F
from transformers import BertModel

from .lexicon import known_words
from .weights import save_tensors

# A word whose cosine with every known word is lower than this means nothing to the model.
FLOOR = 0.45


def save_bert(model: BertModel, pieces: list[str], folder: Path) -> None:
    model.config.save_pretrained(folder)
    (folder / "vocab.txt").write_text("".join(f"{piece}\n" for piece in pieces), "utf-8")
    save_tensors(model.state_dict(), folder / "model.safetensors", {"format": "pt"})


class Tokeniser:
    def __init__(self, folder: Path) -> None:
        self.pieces = BertWordPieceTokenizer(str(folder / "vocab.txt"))

    def __call__(self, sentences: list[str], length: int) -> Tensor:
        """[n, length], cut short or padded with zeros."""
        self.pieces.enable_truncation(length)
        self.pieces.enable_padding(length=length)
        return torch.tensor([self.pieces.encode(sentence).ids for sentence in sentences])


class TextEncoder:
    def __init__(self, folder: Path, device: torch.device) -> None:
        self.tokenise, self.device = Tokeniser(folder), device
        bert = BertModel.from_pretrained(folder, add_pooling_layer=False, dtype=torch.float32)
        self.width: int = bert.config.hidden_size
        self.bert = nn.Module.to(bert, device).eval().requires_grad_(False)

    def states(self, ids: Tensor) -> tuple[Tensor, Tensor]:
        """[n, tokens, c], and a mask that is false on padding."""
        mask = ids != 0
        # A mask that is already square is used as it is, with no wait for the device.
        square = mask[:, None, None].expand(-1, 1, mask.shape[1], -1)
        return self.bert(ids, square)[0], mask

    def read(self, sentences: list[str], length: int = 32) -> tuple[Tensor, Tensor]:
        return self.states(self.tokenise(sentences, length).to(self.device))

    def means(self, terms: list[str]) -> Tensor:
        states, mask = self.read(terms, 12)
        return (states * mask[..., None]).sum(1) / mask.sum(1, keepdim=True)


def save_impressions(encoder: TextEncoder, path: Path) -> None:
    """The file that models/impressions.c reads."""
    known = known_words()
    words = sorted(known)
    means = encoder.means(words)
    tensors = {"vectors": F.normalize(means - means.mean(0)), "centre": means.mean(0)}
    lines = "\n".join(f"{word}\t{known[word]}" for word in words)
    save_tensors(tensors, path, {"words": lines, "floor": str(FLOOR)})
