ui_sources += files(
  'inspector.c',
)
ui_sources += gnome.compile_resources('inspector-resources', 'inspector.gresource.xml', c_name: 'gw_inspector')
