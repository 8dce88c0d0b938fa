<tileset name="sheet" tilewidth="12" tileheight="16" margin="2" spacing="1">
 <tileoffset x="-1" y="2"/>
 <image source="sheet.png" trans="ff00ff"/>
 <tile id="5"><animation><frame tileid="1" duration="10"/><frame tileid="2" duration="100"/></animation></tile>
</tileset>
