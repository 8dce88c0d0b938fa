package tiled_test

import (
	"fmt"
	"image/color"
	"math"
	"strings"
	"testing"

	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/formats/tiled"
)

const objectsXML = `<objectgroup name="things" offsetx="100">
<object id="1" type="zone" x="10" y="20" width="4" height="2" rotation="90"><properties>
 <property name="note">two
lines</property><property name="speed" type="float" value="1.5"/><property name="on" type="bool" value="true"/>
 <property name="glow" type="color" value="#80112233"/><property name="next" type="object" value="2"/>
 <property name="map" type="file" value="../other.tmx"/></properties></object>
<object id="2" x="0" y="0" width="4" height="4" visible="0"><ellipse/></object>
<object id="3" x="1" y="2"><point/></object>
<object id="4" x="1" y="1"><polygon points="0,0 4,0 4,-2.5"/></object>
<object id="5" x="1" y="1"><polyline points="0,0 1,1"/></object>
<object id="6" x="0" y="0"><text halign="right" valign="center" bold="1" color="#ff0000">Hi &amp; bye</text></object>
<object id="7" gid="2147483650" x="0" y="8"/>
<object id="8" template="../art/chest.tx" x="0" y="0" rotation="0"><properties><property name="gold" type="int" value="9"/>
 <property name="lock" type="class" propertytype="Lock"><properties><property name="level" type="int" value="2"/></properties></property></properties></object>
</objectgroup>`

const objectsJSON = `{"type": "objectgroup", "name": "things", "offsetx": 100, "objects": [
{"id": 1, "class": "zone", "x": 10, "y": 20, "width": 4, "height": 2, "rotation": 90, "properties": [
 {"name": "note", "type": "string", "value": "two\nlines"}, {"name": "speed", "type": "float", "value": 1.5},
 {"name": "on", "type": "bool", "value": true}, {"name": "glow", "type": "color", "value": "#80112233"},
 {"name": "next", "type": "object", "value": 2}, {"name": "map", "type": "file", "value": "..\/other.tmx"}]},
{"id": 2, "x": 0, "y": 0, "width": 4, "height": 4, "visible": false, "ellipse": true},
{"id": 3, "x": 1, "y": 2, "point": true},
{"id": 4, "x": 1, "y": 1, "polygon": [{"x": 0, "y": 0}, {"x": 4, "y": 0}, {"x": 4, "y": -2.5}]},
{"id": 5, "x": 1, "y": 1, "polyline": [{"x": 0, "y": 0}, {"x": 1, "y": 1}]},
{"id": 6, "text": {"text": "Hi & bye", "halign": "right", "valign": "center", "bold": true, "color": "#ff0000"}},
{"id": 7, "gid": 2147483650, "x": 0, "y": 8, "type": ""},
{"id": 8, "template": "../art/chest.tj", "rotation": 0, "properties": [{"name": "gold", "type": "int", "value": 9},
 {"name": "lock", "type": "class", "propertytype": "Lock", "value": {"level": 2}}]}]}`

const chestTJ = `{"type": "template", "tileset": {"firstgid": 50, "source": "ground.tsx"},
"object": {"name": "chest", "type": "loot", "gid": 51, "width": 16, "height": 16, "rotation": 90, "properties": [
{"name": "gold", "type": "int", "value": 1}, {"name": "sound", "type": "file", "value": "open.ogg"},
{"name": "lock", "type": "class", "value": {"key": "red", "level": 1}}]}}`

func inBothForms(t *testing.T, check func(*testing.T, *tiled.Map)) {
	t.Run("XML", func(t *testing.T) { check(t, load(t, tmx(objectsXML))) })
	t.Run("JSON", func(t *testing.T) { check(t, load(t, tmj(objectsJSON), "art/chest.tj", chestTJ)) })
}

func TestObjectsOfEveryShapeLieInTheWorld(t *testing.T) {
	inBothForms(t, func(t *testing.T, m *tiled.Map) {
		for i, shape := range []tiled.Shape{tiled.Rectangle, tiled.Ellipse, tiled.Point, tiled.Polygon, tiled.Polyline} {
			equal(t, "shape", m.Object(i+1).Shape, shape)
		}
		zone := m.Object(1)
		equal(t, "class", zone.Class, "zone")
		equal(t, "rotation", zone.Rotation, math.Pi/2)
		near(t, "position", zone.Position, 110, 20)
		near(t, "centre", zone.Center, 109, 22)
		near(t, "size", zone.Size, 4, 2)
		equal(t, "hidden", m.Object(2).Hidden, true)
		equal(t, "points", m.Object(4).Points, []geom.Vec2{geom.V(101, 1), geom.V(105, 1), geom.V(105, -1.5)})
		equal(t, "text", *m.Object(6).Text, tiled.Text{Content: "Hi & bye", Font: "sans-serif", Size: 16,
			Color: color.NRGBA{R: 255, A: 255}, Align: geom.V(1, 0.5), Kerning: true, Bold: true})
		wall := m.Object(7)
		equal(t, "from its tile", fmt.Sprintln(wall.Class, value(wall.Properties.Int("hp")), wall.Size, wall.FlipX), "wall 5 {8 8} true\n")
		near(t, "a tile stands on its position", wall.Center, 104, 4)
	})
}

func TestPropertiesHaveTypes(t *testing.T) {
	inBothForms(t, func(t *testing.T, m *tiled.Map) {
		p := m.Object(1).Properties
		equal(t, "string", value(p.Text("note")), "two\nlines")
		equal(t, "float", value(p.Float("speed")), 1.5)
		equal(t, "bool", value(p.Bool("on")), true)
		equal(t, "colour", value(p.Color("glow")), color.NRGBA{0x11, 0x22, 0x33, 0x80})
		equal(t, "object", m.Object(value(p.Int("next"))).Shape, tiled.Ellipse)
		equal(t, "file", value(p.File("map")), "other.tmx")
		equal(t, "another type", fmt.Sprint(p.Int("speed")), "0 false")
		equal(t, "absent", fmt.Sprint(p.Bool("off")), "false false")
	})
}

func TestObjectOverridesItsTemplateAndThatItsTile(t *testing.T) {
	inBothForms(t, func(t *testing.T, m *tiled.Map) {
		o := m.Object(8)
		equal(t, "object", fmt.Sprintln(o.Name, o.Class, o.Size, o.Rotation, o.Tile.ID), "chest loot {16 16} 0 2\n")
		equal(t, "names", o.Properties.Names(), []string{"gold", "hp", "lock", "solid", "sound"})
		equal(t, "its own", value(o.Properties.Int("gold")), 9)
		equal(t, "a file beside the template", value(o.Properties.File("sound")), "art/open.ogg")
		lock := value(o.Properties.Class("lock"))
		equal(t, "members", fmt.Sprintln(value(lock.Text("key")), value(lock.Int("level"))), "red 2\n")
	})
}

func TestTileObjectFollowsItsTilesetsAlignmentAndOffset(t *testing.T) {
	set := strings.Replace(groundTSX, `">`, `" objectalignment="topright"><tileoffset x="1" y="2"/>`, 1)
	m := load(t, tmx(`<objectgroup><object id="1" gid="1" x="50" y="50" width="16" height="8"/></objectgroup>`), "art/ground.tsx", set)
	near(t, "centre", m.Object(1).Center, 50-8+2, 50+4+2)
}

func TestIsometricObjectsAreProjected(t *testing.T) {
	m := load(t, strings.NewReplacer("orthogonal", "isometric", `tilewidth="8"`, `tilewidth="16"`).Replace(
		tmx(csvLayer("a", "0,0,0,0")+`<objectgroup><object id="1" x="8" y="0" width="8" height="8"/><object id="2" gid="1" x="8" y="8"/></objectgroup>`)))
	_, level := place(t, m, tiled.Options{})
	equal(t, "a box over cell (1, 0)", geom.Around(m.Object(1).Center, m.Object(1).Size), level.Tiles("a").CellRect(1, 0))
	near(t, "a tile stands on its bottom middle", m.Object(2).Center, 16, 4)
}
