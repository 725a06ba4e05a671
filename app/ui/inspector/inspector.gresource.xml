<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/io/github/glyphwright/Glyphwright">
    <file>inspector.css</file>
  </gresource>
</gresources>
