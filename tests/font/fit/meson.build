# models/train/spacing.py and models/train/gaps.py run this.
executable(
  'survey-spacing',
  'survey-spacing.c',
  dependencies: [font_dep, font_libraries],
  build_by_default: false,
)
