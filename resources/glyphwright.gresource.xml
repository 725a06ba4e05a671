<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>box-editor.ui</file>
    <file>review-dialog.ui</file>
  </gresource>
  <gresource prefix="/io/github/glyphwright/Glyphwright/icons/scalable/apps">
    <file>io.github.glyphwright.Glyphwright.svg</file>
    <file>io.github.glyphwright.Glyphwright-symbolic.svg</file>
  </gresource>
</gresources>
