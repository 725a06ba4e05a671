<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/store">
    <file>schema.sql</file>
    <file>working-copy.sql</file>
  </gresource>
</gresources>
