<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>bearings.ui</file>
    <file>choices.ui</file>
    <file>editor.ui</file>
    <file>glyph-menu.ui</file>
    <file>inspector.css</file>
    <file>inspector.ui</file>
    <file>studio.ui</file>
  </gresource>
  <gresource prefix="/io/github/glyphwright/Glyphwright/icons/scalable/actions">
    <file>gw-erase-symbolic.svg</file>
    <file>gw-ink-symbolic.svg</file>
    <file>gw-space-symbolic.svg</file>
  </gresource>
</gresources>
