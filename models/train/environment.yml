# For a CUDA GPU, take pytorch-gpu in place of pytorch-cpu.
name: glyphwright
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu>=2.5
  - numpy>=2
  - pillow
  - safetensors
  - scipy
  - transformers>=5
  - mypy
  - pytest
  - ruff
