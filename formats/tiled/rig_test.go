package tiled_test

import (
	"bytes"
	"compress/gzip"
	"compress/zlib"
	"encoding/base64"
	"encoding/binary"
	"image"
	"image/png"
	"io"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/klauspost/compress/zstd"

	"github.com/troupe2d/troupe/core/engine"
	"github.com/troupe2d/troupe/core/geom"
	"github.com/troupe2d/troupe/core/scene"
	"github.com/troupe2d/troupe/formats/tiled"
)

const mapName = "maps/level.tmx"

// Four tiles of 8x8, with neither a count nor an image size, as in old files.
const groundTSX = `<tileset name="ground" tilewidth="8" tileheight="8">
<image source="ground.png"/>
<tile id="1" type="wall"><properties><property name="solid" type="bool" value="true"/><property name="hp" type="int" value="5"/></properties></tile>
<tile id="2"><animation><frame tileid="2" duration="100"/><frame tileid="3" duration="250"/></animation></tile>
</tileset>`

const chestTX = `<template><tileset firstgid="50" source="ground.tsx"/>
<object name="chest" class="loot" gid="51" width="16" height="16" rotation="90"><properties>
<property name="gold" type="int" value="1"/><property name="sound" type="file" value="open.ogg"/>
<property name="lock" type="class"><properties><property name="key" value="red"/><property name="level" type="int" value="1"/></properties></property>
</properties></object></template>`

// files returns a map, what maps here refer to, and more names and contents.
func files(level string, more ...string) fstest.MapFS {
	var picture bytes.Buffer
	_ = png.Encode(&picture, image.NewGray(image.Rect(0, 0, 16, 16)))
	all := append([]string{mapName, level, "art/ground.png", picture.String(), "art/ground.tsx", groundTSX, "art/chest.tx", chestTX}, more...)
	assets := fstest.MapFS{}
	for i := 0; i < len(all); i += 2 {
		assets[all[i]] = &fstest.MapFile{Data: []byte(all[i+1])}
	}
	return assets
}

// tmx returns a map of 2x2 cells whose body starts on line 3.
func tmx(body string) string {
	return `<map orientation="orthogonal" width="2" height="2" tilewidth="8" tileheight="8">
<tileset firstgid="1" source="../art/ground.tsx"/>
` + body + "\n</map>"
}

// tmj is tmx for JSON.
func tmj(layers string) string {
	return `{"type": "map", "orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 8, "tileheight": 8,
"tilesets": [{"firstgid": 1, "source": "..\/art\/ground.tsx"}],
"layers": [` + layers + "]}"
}

func csvLayer(name, cells string) string {
	return `<layer name="` + name + `"><data encoding="csv">` + cells + `</data></layer>`
}

func packed(compression string, cells ...uint32) string {
	var data bytes.Buffer
	var w io.Writer = &data
	switch compression {
	case "gzip":
		w = gzip.NewWriter(w)
	case "zlib":
		w = zlib.NewWriter(w)
	case "zstd":
		w, _ = zstd.NewWriter(w)
	}
	_ = binary.Write(w, binary.LittleEndian, cells)
	if closer, ok := w.(io.Closer); ok {
		_ = closer.Close()
	}
	return base64.StdEncoding.EncodeToString(data.Bytes())
}

// load fails the test on an error or a warning.
func load(t *testing.T, level string, more ...string) *tiled.Map {
	t.Helper()
	m, err := tiled.Loader{Warn: func(err error) { t.Errorf("warning: %v", err) }}.Load(t.Context(), files(level, more...), mapName)
	if err != nil {
		t.Fatal(err)
	}
	return m
}

func place(t *testing.T, m *tiled.Map, options tiled.Options) (*engine.Engine, *tiled.Level) {
	t.Helper()
	e := engine.New(1)
	level, err := m.Place(e.Scene(), options)
	if err != nil {
		t.Fatal(err)
	}
	return e, level
}

func every[T any](e *engine.Engine) (all []T) {
	for component := range scene.All[T](e.Scene()) {
		all = append(all, component)
	}
	return all
}

func equal[T any](t *testing.T, what string, got, want T) {
	t.Helper()
	if !reflect.DeepEqual(got, want) {
		t.Errorf("%s: got %+v, want %+v", what, got, want)
	}
}

func near(t *testing.T, what string, got geom.Vec2, x, y float64) {
	t.Helper()
	if got.Dist(geom.V(x, y)) > 1e-9 {
		t.Errorf("%s: got %v, want (%v, %v)", what, got, x, y)
	}
}

// value returns a property, or the zero value if there is none.
func value[T any](v T, _ bool) T { return v }
