<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- AdwApplication loads style.css from the path of its id. -->
  <gresource prefix="/org/ponder/Workbench">
    <file>style.css</file>
  </gresource>
</gresources>
