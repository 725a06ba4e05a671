<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>filter.ui</file>
    <file>grid.css</file>
    <file>sheet.ui</file>
  </gresource>
</gresources>
