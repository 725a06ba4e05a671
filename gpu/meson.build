vulkan = dependency('vulkan', include_type: 'system')

gpu_lib = static_library(
  'gpu',
  'adapter.c',
  'buffer.c',
  'check.c',
  'cores.c',
  'device.c',
  'fuse.c',
  'gpu-error.c',
  'graph.c',
  'lower-conv.c',
  'lower.c',
  'pack.c',
  'pipeline.c',
  'plan.c',
  'program.c',
  'run.c',
  'steps.c',
  'tile.c',
  shader_resources,
  dependencies: [gio, libm, vulkan],
)
gpu_dep = declare_dependency(link_with: gpu_lib, include_directories: '.', dependencies: gio)
