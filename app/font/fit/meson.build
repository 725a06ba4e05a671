font_sources += files(
  'kern.c',
  'kerning.c',
  'spacing.c',
)
