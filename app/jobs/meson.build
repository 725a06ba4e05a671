jobs_lib = static_library(
  'jobs',
  'benchmark.c',
  'engine.c',
  'export.c',
  'generate.c',
  'import.c',
  'read-sources.c',
  'sketchbook.c',
  'style.c',
  dependencies: [models_dep, store_dep],
)
jobs_dep = declare_dependency(
  link_with: jobs_lib,
  include_directories: '.',
  dependencies: [gpu_dep, store_dep],
)
