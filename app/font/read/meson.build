font_sources += files(
  'png-decode.c',
)
