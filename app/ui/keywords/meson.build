ui_sources += files(
  'audition.c',
  'candidate-row.c',
  'chip-entry.c',
  'keyword-bar.c',
  'suggestions.c',
)
ui_sources += gnome.compile_resources('keywords-resources', 'keywords.gresource.xml', c_name: 'gw_keywords')
