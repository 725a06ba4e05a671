fields_tool = executable('glyphwright-fields', 'fields.c', dependencies: font_dep)
