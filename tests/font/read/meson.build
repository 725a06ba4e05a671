program_tests += ['reading', 'ufo']
test_programs += executable(
  'render-scene',
  'render-scene.c',
  dependencies: font_dep,
  build_by_default: false,
)
