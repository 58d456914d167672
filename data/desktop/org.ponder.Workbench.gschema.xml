<?xml version="1.0" encoding="UTF-8"?>
<schemalist>
  <schema id="org.ponder.Workbench" path="/org/ponder/Workbench/">
    <key name="width" type="i">
      <default>1280</default>
      <summary>The window’s width</summary>
    </key>
    <key name="height" type="i">
      <default>820</default>
      <summary>The window’s height</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
  </schema>
</schemalist>
