ui_sources += files(
  'cell.c',
  'sheet.c',
  'tile.c',
)
ui_sources += gnome.compile_resources('grid-resources', 'grid.gresource.xml', c_name: 'gw_grid')
