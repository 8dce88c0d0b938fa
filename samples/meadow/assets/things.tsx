<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="things" tilewidth="16" tileheight="32" tilecount="28" columns="4">
 <image source="things.png" width="64" height="224"/>
 <tile id="0" type="wall">
  <properties>
   <property name="solid" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="wall">
  <properties>
   <property name="solid" value="true"/>
  </properties>
 </tile>
 <tile id="2" type="bramble">
  <properties>
   <property name="solid" value="true"/>
  </properties>
 </tile>
 <tile id="3">
  <properties>
   <property name="solid" value="true"/>
  </properties>
 </tile>
 <tile id="4" type="flower">
  <animation>
   <frame tileid="4" duration="336"/>
   <frame tileid="5" duration="336"/>
   <frame tileid="6" duration="336"/>
   <frame tileid="7" duration="336"/>
  </animation>
 </tile>
 <tile id="8" type="flower">
  <animation>
   <frame tileid="8" duration="372"/>
   <frame tileid="9" duration="372"/>
   <frame tileid="10" duration="372"/>
   <frame tileid="11" duration="372"/>
  </animation>
 </tile>
 <tile id="12" type="flower">
  <animation>
   <frame tileid="12" duration="408"/>
   <frame tileid="13" duration="408"/>
   <frame tileid="14" duration="408"/>
   <frame tileid="15" duration="408"/>
  </animation>
 </tile>
 <tile id="16">
  <properties>
   <property name="solid" value="true"/>
  </properties>
  <animation>
   <frame tileid="16" duration="250"/>
   <frame tileid="17" duration="250"/>
   <frame tileid="18" duration="250"/>
   <frame tileid="19" duration="250"/>
  </animation>
 </tile>
 <tile id="20" type="gem">
  <animation>
   <frame tileid="20" duration="160"/>
   <frame tileid="21" duration="160"/>
   <frame tileid="22" duration="160"/>
   <frame tileid="23" duration="160"/>
  </animation>
 </tile>
 <tile id="27">
  <properties>
   <property name="solid" value="true"/>
  </properties>
 </tile>
</tileset>
