<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" name="trees" tilewidth="96" tileheight="112" tilecount="6" columns="3" objectalignment="bottom">
 <image source="trees.png" width="288" height="224"/>
 <tile id="5" type="beacon"/>
</tileset>
