font_sources += files(
  'ink.c',
  'layout.c',
  'picture.c',
)
