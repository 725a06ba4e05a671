"""The first stage: a VQ-VAE teaches the content encoder and finds the component codebook."""

import time
from collections.abc import Iterator

import torch
from torch import nn
from torch.nn import functional as F

from .batches import Batch
from .dafont import MIDDLE, DaFont
from .layers import Block, conv, to_map, to_tokens, unfold
from .machine import Machine
from .optimiser import Optimiser

COMMITMENT = 0.25
RATE = 4e-3
REVIVAL_STEPS = 20


def pretrain(model: DaFont, batches: Iterator[Batch], machine: Machine, seconds: float) -> None:
    decoder = nn.Sequential(conv(MIDDLE, 64, 1), Block(64), conv(64, 64, gain=0.1))
    machine.place(decoder)
    trained = nn.ModuleList([model.content, decoder, nn.ParameterList([model.codebook])])
    optimiser = Optimiser(trained.named_parameters(), machine.precision)
    uses = torch.zeros(len(model.codebook), device=machine.device)
    start, step = time.monotonic(), 0
    while (progress := machine.agree((time.monotonic() - start) / seconds)) < 1 or step == 0:
        batch = next(batches)
        # Content alignment reads references too, so the encoder must know every style.
        fields = torch.cat([batch.target_skeletons[:, :2], batch.targets[:, :1]], 1)
        fields = fields.flatten(0, 1)[:, None]
        with machine.autocast():
            latents = to_tokens(model.content(fields)).float()
        with torch.no_grad():
            if step % REVIVAL_STEPS == 0 and progress < 0.7:
                # Codes that nothing chose start again from a vector that the encoder made.
                pool = latents.flatten(0, 1)
                fresh = pool[torch.randint(len(pool), [len(uses)])]
                machine.average([uses])
                model.codebook.copy_(torch.where(uses[:, None] == 0, fresh, model.codebook))
                machine.average([model.codebook])
                uses.zero_()
            nearest = torch.cdist(latents, model.codebook[None]).argmin(2)
            uses += nearest.flatten().bincount(minlength=len(uses))
        codes = F.embedding(nearest, model.codebook)
        with machine.autocast():
            rebuilt = unfold(decoder(to_map(latents + (codes - latents).detach(), 16)), 8) - 1
        error = F.l1_loss(rebuilt.float(), fields)
        latent_loss = F.mse_loss(codes, latents.detach())
        latent_loss = latent_loss + COMMITMENT * F.mse_loss(latents, codes.detach())
        (error + latent_loss).backward()
        machine.average_gradients(optimiser.parameters)
        optimiser.step(RATE * max(0, min(1, (step + 1) / 20, 2 * (1 - progress))))
        step += 1
        if step % 200 == 0 and machine.is_leader:
            print(f"VQ-VAE step {step}: L1 {error:.4f}, {uses.count_nonzero()} codes", flush=True)
