"""Ways to take a part out of a model or its training. Hooks do it, so the models stay plain."""

from collections.abc import Callable
from typing import NamedTuple

import torch
from torch import nn

from .dafont import DaFont
from .grifdm import GrifDm, Stage


def _skip(module: nn.Module) -> None:
    module.register_forward_hook(lambda _, given, __: given[0])


def _silence(module: nn.Module) -> None:
    module.register_forward_hook(lambda _, __, result: torch.zeros_like(result))


def _without_component_attention(model: DaFont) -> None:
    model.component.register_forward_hook(lambda _, given, codes: given[0].expand_as(codes))


def _without_relation_attention(model: DaFont) -> None:
    _silence(model.relation)


def _without_direct_style(model: DaFont) -> None:
    """No skeletons beside the references, no style vector and no look-ups."""
    model.reference.register_forward_pre_hook(lambda _, given: (given[0], 0 * given[1] - 1))
    _silence(model.reference.style)
    for lookup in model.decoder.lookups:
        _skip(lookup)


def _without_warp(model: DaFont) -> None:
    """The decoder gets blank paper for a skeleton, and so draws from the features alone."""
    model.decoder.register_forward_pre_hook(lambda _, given: (given[0], 0 * given[1] - 1, given[2]))
    _silence(model.decoder.flow)


def without_attention_across_letters(model: GrifDm) -> None:
    for stage in (module for module in model.modules() if isinstance(module, Stage)):
        for attention in stage.across:
            _skip(attention)


class Ablation(NamedTuple):
    cuts: tuple[Callable[[DaFont], None], ...] = ()
    dropped_losses: tuple[str, ...] = ()
    aligns: bool = True


ABLATIONS = {
    "whole": Ablation(),
    "whole again": Ablation(),  # a GPU's rounding varies, which shows the noise
    "no component attention": Ablation((_without_component_attention,)),
    "no relation attention": Ablation((_without_relation_attention,)),
    "no corner loss": Ablation(dropped_losses=("corner",)),
    "no mesh loss": Ablation(dropped_losses=("mesh",)),
    "no direct style": Ablation((_without_direct_style,)),
    "no warp": Ablation((_without_warp,), ("warp",)),
    "no aligner": Ablation(aligns=False),
    "the paper's": Ablation(
        (_without_direct_style, _without_warp),
        ("warp", "dice", "dice_in_place", "weight", "width", "ridge", "slope"),
        aligns=False,
    ),
}
