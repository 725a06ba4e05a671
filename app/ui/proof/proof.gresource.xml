<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>compare-card.ui</file>
    <file>compare-view.ui</file>
    <file>kern-bar.ui</file>
    <file>missing-bar.ui</file>
    <file>proof-view.ui</file>
    <file>slider.ui</file>
    <file>proof.css</file>
  </gresource>
</gresources>
