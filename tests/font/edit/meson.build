edit_shapes = declare_dependency(
  sources: '../trace/shapes.c',
  include_directories: '../trace',
  dependencies: font_dep,
)
c_tests += {'reshape': [files('test-reshape.c'), edit_shapes]}
program_tests += 'sliders'
