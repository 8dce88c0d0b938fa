package glfw

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/troupe2d/troupe/core/fault"
	"github.com/troupe2d/troupe/rendererport"
)

const vertexShader = `#version 330 core
layout(location = 0) in vec2 position;
layout(location = 1) in vec2 texel;
layout(location = 2) in vec4 color;
uniform vec2 targetSize;
uniform vec2 sourceSize;
out vec2 uv;
out vec4 tint;
void main() {
	gl_Position = vec4(2.0 * position / targetSize - 1.0, 0.0, 1.0);
	uv = texel / sourceSize;
	tint = color;
}`

const fragmentShader = `#version 330 core
uniform sampler2D source;
in vec2 uv;
in vec4 tint;
out vec4 result;
void main() {
	result = texture(source, uv) * tint;
}`

// pipeline draws batches. Its program and vertex buffer stay bound for good.
type pipeline struct {
	targetSize, sourceSize int32 // uniforms
	nearest, linear        uint32
	triangles              rendererport.Triangles

	// Sprites always have the same indices, so theirs are sent only when a batch
	// has more than spriteRoom.
	indices, spriteIndices uint32
	spriteRoom             int
}

func newPipeline() (*pipeline, error) {
	program, err := newProgram()
	if err != nil {
		return nil, err
	}
	gl.UseProgram(program)
	p := &pipeline{
		targetSize: gl.GetUniformLocation(program, gl.Str("targetSize\x00")),
		sourceSize: gl.GetUniformLocation(program, gl.Str("sourceSize\x00")),
		nearest:    newSampler(gl.NEAREST),
		linear:     newSampler(gl.LINEAR),

		indices:       newBuffer(),
		spriteIndices: newBuffer(),
	}

	var layout uint32
	gl.GenVertexArrays(1, &layout)
	gl.BindVertexArray(layout)
	gl.BindBuffer(gl.ARRAY_BUFFER, newBuffer())
	var v rendererport.Vertex
	const stride = int32(unsafe.Sizeof(v))
	gl.VertexAttribPointerWithOffset(0, 2, gl.FLOAT, false, stride, unsafe.Offsetof(v.Position))
	gl.VertexAttribPointerWithOffset(1, 2, gl.FLOAT, false, stride, unsafe.Offsetof(v.Texel))
	gl.VertexAttribPointerWithOffset(2, 4, gl.UNSIGNED_BYTE, true, stride, unsafe.Offsetof(v.Color))
	for attribute := range uint32(3) {
		gl.EnableVertexAttribArray(attribute)
	}

	gl.Enable(gl.BLEND)
	gl.Disable(gl.DITHER)
	return p, glError("set up drawing")
}

// begin aims the draws that follow at target.
func (p *pipeline) begin(target *texture) {
	gl.BindFramebuffer(gl.FRAMEBUFFER, target.framebuffer)
	gl.Viewport(0, 0, int32(target.size.X), int32(target.size.Y))
	gl.Uniform2f(p.targetSize, float32(target.size.X), float32(target.size.Y))
	gl.Enable(gl.SCISSOR_TEST)
}

func (p *pipeline) draw(b *rendererport.Batch, source *texture) {
	gl.BindTexture(gl.TEXTURE_2D, source.name)
	gl.Uniform2f(p.sourceSize, float32(source.size.X), float32(source.size.Y))
	if b.Filter == rendererport.Linear {
		gl.BindSampler(0, p.linear)
	} else {
		gl.BindSampler(0, p.nearest)
	}
	if b.Blend == rendererport.Add {
		gl.BlendFunc(gl.ONE, gl.ONE)
	} else {
		gl.BlendFunc(gl.ONE, gl.ONE_MINUS_SRC_ALPHA)
	}
	gl.Scissor(int32(b.Scissor.Min.X), int32(b.Scissor.Min.Y), int32(b.Scissor.Dx()), int32(b.Scissor.Dy()))

	vertices, indices := p.triangles.Of(b)
	upload(gl.ARRAY_BUFFER, vertices, gl.STREAM_DRAW)
	if len(b.Sprites) == 0 {
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, p.indices)
		upload(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STREAM_DRAW)
	} else {
		gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, p.spriteIndices)
		if len(b.Sprites) > p.spriteRoom {
			p.spriteRoom = len(b.Sprites)
			upload(gl.ELEMENT_ARRAY_BUFFER, indices, gl.STATIC_DRAW)
		}
	}
	gl.DrawElementsWithOffset(gl.TRIANGLES, int32(len(indices)), gl.UNSIGNED_INT, 0)
}

// upload gives a buffer new storage, so that it does not wait for earlier draws.
func upload[T rendererport.Vertex | uint32](buffer uint32, items []T, usage uint32) {
	gl.BufferData(buffer, len(items)*int(unsafe.Sizeof(items[0])), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

func newBuffer() (buffer uint32) {
	gl.GenBuffers(1, &buffer)
	return buffer
}

func newSampler(filter int32) (sampler uint32) {
	gl.GenSamplers(1, &sampler)
	gl.SamplerParameteri(sampler, gl.TEXTURE_MIN_FILTER, filter)
	gl.SamplerParameteri(sampler, gl.TEXTURE_MAG_FILTER, filter)
	gl.SamplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_EDGE)
	gl.SamplerParameteri(sampler, gl.TEXTURE_WRAP_T, gl.CLAMP_TO_EDGE)
	return sampler
}

func newProgram() (uint32, error) {
	program := gl.CreateProgram()
	attachShader(program, gl.VERTEX_SHADER, vertexShader)
	attachShader(program, gl.FRAGMENT_SHADER, fragmentShader)
	gl.LinkProgram(program)
	var linked int32
	gl.GetProgramiv(program, gl.LINK_STATUS, &linked)
	if linked == gl.FALSE {
		var reason [1024]byte
		gl.GetProgramInfoLog(program, int32(len(reason)), nil, &reason[0])
		return 0, fault.New(fault.HostFailure, "glfw: the OpenGL driver cannot build the shaders: %s", gl.GoStr(&reason[0]))
	}
	return program, nil
}

// attachShader leaves a shader that does not compile for linking to report.
func attachShader(program, kind uint32, source string) {
	text, free := gl.Strs(source + "\x00")
	defer free()
	shader := gl.CreateShader(kind)
	gl.ShaderSource(shader, 1, text, nil)
	gl.CompileShader(shader)
	gl.AttachShader(program, shader)
}
