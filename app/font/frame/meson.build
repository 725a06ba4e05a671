font_sources += files(
  'framing.c',
)
