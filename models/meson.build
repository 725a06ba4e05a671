subdir('weights')

models_lib = static_library(
  'models',
  'bert.c',
  'dafont-attention.c',
  'dafont.c',
  'grifdm.c',
  'impressions.c',
  'json-members.c',
  'layers.c',
  'noise.c',
  'sampler.c',
  'weights.c',
  'wordpiece.c',
  dependencies: [gpu_dep, json, libm],
)
models_dep = declare_dependency(
  link_with: models_lib,
  include_directories: '.',
  dependencies: gpu_dep,
)
