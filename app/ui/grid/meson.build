# These need no display, and are tested without one.
listing_sources = files('listing.c', 'query.c', 'section.c', 'state.c', 'tiling.c')

ui_sources += listing_sources + files(
  'filter.c',
  'glyph-grid.c',
  'grid-input.c',
  'grid-selection.c',
  'grid-tiles.c',
  'miniature.c',
  'sheet-actions.c',
  'sheet-search.c',
  'sheet.c',
  'tile.c',
)
ui_sources += gnome.compile_resources('grid-resources', 'grid.gresource.xml', c_name: 'gw_grid')
