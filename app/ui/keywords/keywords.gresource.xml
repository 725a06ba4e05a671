<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>audition.ui</file>
    <file>candidate-row.ui</file>
    <file>chip-entry.ui</file>
    <file>keyword-bar.ui</file>
  </gresource>
</gresources>
