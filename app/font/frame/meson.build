font_sources += files(
  'baselines.c',
  'exported-page.c',
  'figure.c',
  'framing.c',
  'hand-forms.c',
  'letter.c',
  'pen.c',
  'recognise.c',
  'scales.c',
  'templates.c',
  'tracking.c',
  'x-height.c',
)
