font_sources += files(
  'ink.c',
  'picture.c',
)
