subdir('weights')

models_lib = static_library(
  'models',
  'dafont-attention.c',
  'dafont.c',
  'layers.c',
  'weights.c',
  dependencies: [gpu_dep, json, libm],
)
models_dep = declare_dependency(
  link_with: models_lib,
  include_directories: '.',
  dependencies: gpu_dep,
)
