font_sources += files(
  'accent.c',
  'anchors.c',
  'bars.c',
  'charset.c',
  'compose.c',
  'diacritics.c',
  'habits.c',
  'language.c',
  'pieces.c',
  'recipe.c',
  'shape.c',
  'twins.c',
)
