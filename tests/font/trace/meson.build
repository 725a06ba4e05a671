test_shapes = declare_dependency(sources: 'shapes.c', dependencies: font_dep)
c_tests += {
  'family': [files('test-family.c'), test_shapes],
  'grid': [files('test-grid.c'), test_shapes],
  'trace': [files('test-trace.c'), test_shapes],
}
executable('round-trip', 'round-trip.c', dependencies: test_shapes, build_by_default: false)
