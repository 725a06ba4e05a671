font_sources += files(
  'charset.c',
  'compose.c',
)
