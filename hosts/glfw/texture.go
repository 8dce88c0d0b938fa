package glfw

import (
	"fmt"
	"image"
	"image/color"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/troupe2d/troupe/rendererport"
)

var black = color.RGBA{A: 255}

// texture is an OpenGL texture. Only a target has a framebuffer.
type texture struct {
	name, framebuffer uint32
	size              image.Point
}

func newTexture(spec rendererport.TextureSpec) (*texture, error) {
	t := &texture{size: spec.Size}
	gl.GenTextures(1, &t.name)
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexParameteri(gl.TEXTURE_2D, gl.TEXTURE_MAX_LEVEL, 0)
	gl.TexImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, int32(t.size.X), int32(t.size.Y), 0, gl.RGBA, gl.UNSIGNED_BYTE, nil)

	// New memory is undefined, and OpenGL 3.3 clears only through a framebuffer.
	gl.GenFramebuffers(1, &t.framebuffer)
	gl.BindFramebuffer(gl.FRAMEBUFFER, t.framebuffer)
	gl.FramebufferTexture2D(gl.FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, t.name, 0)
	fill(t.framebuffer, color.RGBA{})
	if err := glError(fmt.Sprintf("make a texture of %dx%d", t.size.X, t.size.Y)); err != nil {
		t.release()
		return nil, err
	}
	if !spec.Target {
		gl.DeleteFramebuffers(1, &t.framebuffer)
		t.framebuffer = 0
	}
	return t, nil
}

func (t *texture) write(area image.Rectangle, pixels []byte) {
	gl.BindTexture(gl.TEXTURE_2D, t.name)
	gl.TexSubImage2D(gl.TEXTURE_2D, 0, int32(area.Min.X), int32(area.Min.Y), int32(area.Dx()), int32(area.Dy()),
		gl.RGBA, gl.UNSIGNED_BYTE, unsafe.Pointer(&pixels[0]))
}

func (t *texture) release() {
	gl.DeleteFramebuffers(1, &t.framebuffer)
	gl.DeleteTextures(1, &t.name)
}

// fill replaces every pixel of a framebuffer.
func fill(framebuffer uint32, c color.RGBA) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, framebuffer)
	gl.Disable(gl.SCISSOR_TEST)
	gl.ClearColor(float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
	gl.Clear(gl.COLOR_BUFFER_BIT)
}
