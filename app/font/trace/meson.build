font_sources += files(
  'companion.c',
  'curve-fit.c',
  'grid.c',
  'knots.c',
  'ring.c',
  'straights.c',
  'trace.c',
)
