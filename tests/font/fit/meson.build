# models/train/spacing.py and models/train/gaps.py run this.
executable(
  'survey-spacing',
  'survey-spacing.c',
  dependencies: [font_dep, font_libraries],
  build_by_default: false,
)

c_tests += {
  'kerning': [files('fonts.c', 'test-kerning.c'), font_dep],
  'spacing': [files('fonts.c', 'test-spacing.c'), font_dep],
}
