ui_sources += files(
  'adjust-panel.c',
  'compare-view.c',
  'proof-line.c',
  'proof-view.c',
  'proof.c',
)
ui_sources += gnome.compile_resources('proof-resources', 'proof.gresource.xml', c_name: 'gw_proof')
