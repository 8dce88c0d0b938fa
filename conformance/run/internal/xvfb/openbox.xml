<?xml version="1.0" encoding="UTF-8"?>
<openbox_config xmlns="http://openbox.org/3.4/rc">
  <focus><focusNew>yes</focusNew><followMouse>no</followMouse></focus>
  <theme><animateIconify>no</animateIconify><keepBorder>no</keepBorder></theme>
  <desktops><number>1</number></desktops>
  <!-- Empty sections drop the built-in bindings, so every key and click reaches the window. -->
  <keyboard></keyboard>
  <mouse><screenEdgeWarpTime>0</screenEdgeWarpTime></mouse>
  <applications>
    <application class="*">
      <decor>no</decor>
      <focus>yes</focus>
      <position force="yes"><x>100</x><y>100</y></position>
    </application>
    <application title="bystander">
      <position force="yes"><x>0</x><y>0</y></position>
    </application>
  </applications>
</openbox_config>
