<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/store">
    <file>schema.sql</file>
  </gresource>
</gresources>
