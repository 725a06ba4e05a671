test_shapes = declare_dependency(sources: 'shapes.c', dependencies: font_dep)
c_tests += {
  'grid': [files('test-grid.c'), test_shapes],
  'trace': [files('test-trace.c'), font_dep],
}
