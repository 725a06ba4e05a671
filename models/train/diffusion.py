"""The noise schedule and the DDIM sampler; models/sampler.c is its twin."""

from itertools import pairwise

import torch
from torch import Tensor

from .grifdm import GrifDm

STEPS = 1000
# A field repeats itself over many pixels, so a font shows through far more noise than a photo.
CLEAREST, NOISIEST = 4.0, -12.0  # log signal-to-noise ratios
# Below this step the style is settled, and guidance would only roughen the edges.
GUIDED_ABOVE = 400
# A step aims this far along the estimate's last change, as in DPM-Solver++ (2M).
LEAD = 1.5
SAMPLING_STEPS, GUIDANCE = 8, 2.5  # the application's defaults


def log_ratio(times: Tensor) -> Tensor:
    return CLEAREST + (NOISIEST - CLEAREST) * times / STEPS


def mixture(times: Tensor) -> tuple[Tensor, Tensor]:
    """The factors of the clean field and of the noise, as [..., 1, 1]. Step 0 has no noise."""
    signal = torch.where(times > 0, log_ratio(times).sigmoid(), 1)[..., None, None]
    return signal.sqrt(), (1 - signal).sqrt()


def add_noise(clean: Tensor, noise: Tensor, times: Tensor) -> Tensor:
    signal, spread = mixture(times)
    return signal * clean + spread * noise


def sampling_times(steps: int) -> list[int]:
    """Falling, and ending with 0."""
    return [STEPS * left // steps for left in range(steps, -1, -1)]


@torch.no_grad()
def sample(
    model: GrifDm,
    noisy: Tensor,
    held: Tensor,
    skeletons: Tensor,
    wanted: tuple[Tensor, Tensor],
    avoided: tuple[Tensor, Tensor],
    schedule: list[int],
    guidance: float,
) -> Tensor:
    """Denoises fields [f, k, 128, 128]. Those that are `held` [f, k] are clean, and stay so."""
    previous = None
    for now, following in pairwise(schedule):
        times = torch.where(held, 0, now)
        clean = model(noisy, times, skeletons, *wanted)
        if now > GUIDED_ABOVE and guidance != 1:
            clean = model(noisy, times, skeletons, *avoided).lerp(clean, guidance)
        aim = clean = clean.clamp(0, 2)
        if previous is not None and following > 0:
            aim = previous.lerp(clean, LEAD).clamp(0, 2)
        previous = clean
        signal, spread = mixture(torch.tensor(now, device=noisy.device))
        noise = (noisy - signal * aim) / spread
        denoised = add_noise(aim, noise, torch.tensor(following, device=noisy.device))
        noisy = torch.where(held[..., None, None], noisy, denoised)
    return noisy
