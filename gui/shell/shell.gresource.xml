<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <!-- AdwApplication loads style.css and icons from the path of its id. -->
  <gresource prefix="/org/ponder/Workbench">
    <file>style.css</file>
    <file alias="icons/scalable/apps/org.ponder.Workbench.svg">org.ponder.Workbench.svg</file>
  </gresource>
</gresources>
