<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>character-form.ui</file>
    <file>export-dialog.ui</file>
    <file>font-page.ui</file>
    <file>project-tools.ui</file>
    <file>set-list.ui</file>
    <file>shortcuts.ui</file>
    <file>specimen-row.ui</file>
    <file>status-bar.ui</file>
    <file>welcome.ui</file>
    <file>window.css</file>
    <file>window.ui</file>
  </gresource>
</gresources>
