font_sources += files(
  'credits.c',
  'kept-anchors.c',
  'kept-kerning.c',
  'kept-metrics.c',
  'losses.c',
  'notices.c',
  'original.c',
  'pair-lookups.c',
  'table-reader.c',
)
