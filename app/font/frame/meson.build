font_sources += files(
  'framing.c',
  'loose.c',
  'recognise.c',
)
