<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>audition.ui</file>
    <file>box-editor.ui</file>
    <file>candidate-row.ui</file>
    <file>chip-entry.ui</file>
    <file>export-dialog.ui</file>
    <file>keyword-bar.ui</file>
    <file>review-dialog.ui</file>
    <file>window.css</file>
    <file>window.ui</file>
  </gresource>
  <gresource prefix="/io/github/glyphwright/Glyphwright/icons/scalable/apps">
    <file>io.github.glyphwright.Glyphwright.svg</file>
    <file>io.github.glyphwright.Glyphwright-symbolic.svg</file>
  </gresource>
</gresources>
