<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>sheet.ui</file>
    <file>style.css</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/glyphwright/Glyphwright/icons/scalable/apps">
    <file>io.github.glyphwright.Glyphwright.svg</file>
  </gresource>
</gresources>
