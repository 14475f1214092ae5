"""Puts frames on the GPU: a draw call a layer, over corners that are worked out only where the frame changed."""

import struct
from collections.abc import Callable
from itertools import chain, repeat

from arcade.gl import BufferDescription, Context, Framebuffer
from PIL import Image
from pyglet import gl
from pyglet.image.atlas import AllocatorException

from game.ui.kit import theme
from game.ui.kit.canvas import Frame, Picture, Quad
from game.ui.platform.atlas import LARGEST_SIDE, Atlas
from game.ui.platform.damage import Edges, damaged

BLEND = (gl.GL_SRC_ALPHA, gl.GL_ONE_MINUS_SRC_ALPHA, gl.GL_ONE, gl.GL_ONE_MINUS_SRC_ALPHA)
# A quad is two triangles. Each corner repeats the whole quad, since software renderers are slow at instances.
CORNERS = 6
CORNER = struct.Struct("9f4B")
# How far inside its first and last edges a picture is sampled, in texels, so that its neighbours never show.
# The sharp ones differ, or a pixel in the very middle would fall between two texels.
SMOOTH_INSET, SHARP_INSET = (0.5, 0.5), (1 / 128, 1 / 1024)
VERTEX_SHADER = """#version 330
uniform vec2 window, inset;
uniform float texel;
in vec4 box, place, tint;
in float angle;
out vec2 uv;
flat out vec4 color;
const vec2 CORNERS[6] = vec2[](vec2(0, 0), vec2(0, 1), vec2(1, 0), vec2(1, 0), vec2(0, 1), vec2(1, 1));
void main() {
    vec2 corner = CORNERS[gl_VertexID % 6], arm = (corner - 0.5) * box.zw;
    float c = cos(radians(angle)), s = sin(radians(angle));
    if (angle != 0.0) arm = mat2(c, s, -s, c) * arm;
    gl_Position = vec4((box.xy + box.zw / 2.0 + arm) / window * vec2(2, -2) + vec2(-1, 1), 0, 1);
    uv = (place.xy + inset.x + corner * (place.zw - inset.x - inset.y)) * texel;
    color = tint;
}"""
FRAGMENT_SHADER = """#version 330
uniform sampler2D atlas;
in vec2 uv;
flat in vec4 color;
out vec4 pixel;
void main() { pixel = texture(atlas, uv) * color; }"""


class Renderer:
    """Draws frames into the window."""

    def __init__(self, context: Context, paint: Callable[[Picture], Image.Image]) -> None:
        self._context, self._paint = context, paint
        self._atlas = Atlas(context, paint)
        self._is_desktop_gl = getattr(context, "gl_api", "") == "opengl"
        self._backdrop: tuple[Picture, Framebuffer] | None = None
        self._pixels = 0
        self._packed: list[tuple[list[Quad], list[bytes]]] = []
        self._program = context.program(vertex_shader=VERTEX_SHADER, fragment_shader=FRAGMENT_SHADER)
        self._corners = context.buffer(reserve=CORNER.size, usage="stream")
        layout = BufferDescription(self._corners, "4f 4f 1f 4f1", ["box", "place", "angle", "tint"])
        self._geometry = context.geometry([layout])

    @property
    def texture_count(self) -> int:
        """How many pictures are held as textures."""
        return len(self._atlas)

    def forget(self) -> None:
        """Drops every texture, so that pictures are painted afresh."""
        self._atlas.forget()
        self._packed, self._backdrop = [], None

    def draw(self, frame: Frame, over: Frame | None = None) -> None:
        """Draws a frame. If the buffer is known to hold `over`, only what differs from that is drawn."""
        width, height = frame.size
        pixels_before, self._pixels = self._pixels, width * height
        if self._atlas.has_grown and self._pixels < pixels_before:
            self.forget()  # A larger window's atlas would slowly fill, and never give its memory back.
        if not self._fits(frame) or self._atlas.is_cluttered:
            self._make_room(frame)
            over = None  # A picture that has moved in the atlas may be sampled a hair differently.
        if corners := b"".join(chain.from_iterable(packed for _, packed in self._packed)):
            self._corners.orphan(len(corners))
            self._corners.write(corners)
        self._load_backdrop(frame)
        self._context.screen.use(force=True)
        gl.glViewport(0, 0, width, height)
        gl.glEnable(gl.GL_BLEND)
        gl.glBlendFuncSeparate(*BLEND)
        self._program["window"], self._program["texel"] = frame.size, 1 / self._atlas.side
        for region in damaged(over, frame):
            _scissor(region, None, height)
            self._draw_background(frame, region)
            first = 0
            for layer in frame.layers:
                count = CORNERS * len(layer.quads)
                if _scissor(region, layer.clip, height):
                    self._atlas.use(smooth=layer.smooth)
                    self._program["inset"] = SMOOTH_INSET if layer.smooth else SHARP_INSET
                    self._geometry.render(self._program, first=first, vertices=count)
                first += count
        gl.glScissor(0, 0, width, height)

    def buffer_survives(self, flip: Callable[[], None]) -> bool:
        """Whether a frame can be drawn over the last one, which is tried only on Mesa's software renderer.

        There every pixel costs CPU. A GPU gains nothing from it, and may swap between several buffers.
        """
        if "llvmpipe" not in self._context.info.RENDERER:
            return False
        red, green, blue, _ = theme.rgba(theme.PAGE)
        for shade in (blue + 1, blue):
            gl.glClearColor(red / 255, green / 255, shade / 255, 1)
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            flip()
            if self._context.screen.read(viewport=(0, 0, 1, 1), components=4)[2] != shade:
                return False
        return True

    def _make_room(self, frame: Frame) -> None:
        """A full atlas is turned over, and grows only if the pictures of this one frame leave it too little room."""
        self._turn_over(larger=False)
        while (not self._fits(frame) or self._atlas.is_crowded) and self._atlas.side < LARGEST_SIDE:
            self._turn_over(larger=True)

    def _turn_over(self, *, larger: bool) -> None:
        self._atlas.turn_over(larger=larger)
        self._packed = []

    def _fits(self, frame: Frame) -> bool:
        """Packs every layer, unless the atlas runs out of room."""
        before = chain(self._packed, repeat(([], [])))
        try:
            self._packed = [(each.quads, self._pack(each.quads, *next(before))) for each in frame.layers]
        except AllocatorException:
            if self._atlas.side == LARGEST_SIDE and not self._packed:
                raise
            return False
        return True

    def _pack(self, quads: list[Quad], shown: list[Quad], packed: list[bytes]) -> list[bytes]:
        place, pack = self._atlas.place, CORNER.pack
        return [
            known if quad == old else pack(*quad[1:5], *place(quad[0]), quad[6], *quad[5]) * CORNERS
            for quad, old, known in zip(
                quads, chain(shown, repeat(None)), chain(packed, repeat(b"")), strict=False
            )
        ]

    def _load_backdrop(self, frame: Frame) -> None:
        """It is kept as the window's own pixels are, so that a software renderer copies it 25 times as fast."""
        if frame.backdrop is None:
            self._backdrop = None
        elif self._backdrop is None or self._backdrop[0] != frame.backdrop:
            image = self._paint(frame.backdrop).resize(frame.size, Image.Resampling.NEAREST)
            # OpenGL ES, which arcade asks for on a Raspberry Pi, has no such order.
            order, known_as = ("BGRA", gl.GL_BGRA) if self._is_desktop_gl else ("RGBA", gl.GL_RGBA)
            texture, pixels = self._context.texture(frame.size), image.tobytes("raw", order)
            texture.use(0)
            gl.glTexImage2D(
                gl.GL_TEXTURE_2D, 0, gl.GL_RGBA, *frame.size, 0, known_as, gl.GL_UNSIGNED_BYTE, pixels
            )
            self._backdrop = frame.backdrop, self._context.framebuffer(color_attachments=[texture])

    def _draw_background(self, frame: Frame, region: Edges) -> None:
        if self._backdrop is None:
            gl.glClearColor(*(channel / 255 for channel in frame.background))
            gl.glClear(gl.GL_COLOR_BUFFER_BIT)
            return
        (left, top, right, bottom), height = region, frame.size[1]
        source, target = (left, bottom, right, top), (left, height - bottom, right, height - top)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, self._backdrop[1].glo)  # type: ignore[attr-defined]
        gl.glBlitFramebuffer(*source, *target, gl.GL_COLOR_BUFFER_BIT, gl.GL_NEAREST)
        gl.glBindFramebuffer(gl.GL_READ_FRAMEBUFFER, 0)


def _scissor(region: Edges, clip: tuple[int, int, int, int] | None, height: int) -> bool:
    """Limits drawing to where a region and a clip overlap. Returns whether they do."""
    left, top, right, bottom = region
    if clip is not None:
        x, y, w, h = clip
        left, top, right, bottom = max(left, x), max(top, y), min(right, x + w), min(bottom, y + h)
    gl.glScissor(left, height - bottom, max(right - left, 0), max(bottom - top, 0))
    return left < right and top < bottom
