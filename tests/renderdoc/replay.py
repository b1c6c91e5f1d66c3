"""Asks RenderDoc about the camera's colour in a capture of one frame."""

import struct
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import renderdoc as rd

from geometry import Mesh
from model import Buffers, CannotJudge, Fragment, Pixel

FAILURES = {
    "backfaceCulled": "culled",
    "shaderDiscarded": "discarded",
    "stencilTestFailed": "stencil-failed",
    "depthTestFailed": "depth-failed",
    # whypixel has no such outcomes, so any of these is a difference.
    "depthBoundsFailed": "out-of-depth-bounds",
    "depthClipped": "depth-clipped",
    "predicationSkipped": "skipped",
    "sampleMasked": "sample-masked",
    "scissorClipped": "scissored",
    "viewClipped": "view-clipped",
}
# The comparison's tolerances are worked out for these.
FORMATS = ["R8G8B8A8_UNORM", "D24S8"]


def buffers(value: rd.ModificationValue) -> Buffers:
    return Buffers(tuple(value.col.floatValue), value.depth, value.stencil)


class Replay:
    def __init__(self, controller: rd.ReplayController, events: list[int]) -> None:
        """`events` has whypixel's number for each draw."""
        actions = controller.GetRootActions()
        draws = [action for action in actions if action.flags & rd.ActionFlags.Drawcall]
        if len(draws) != len(events):
            raise CannotJudge(f"whypixel lists {len(events)} draws, and made {len(draws)}")
        self.controller = controller
        self.color = draws[-1].outputs[0]
        self.depth = draws[-1].depthOut
        self.end: int = actions[-1].eventId
        # whypixel's number for each of the camera's draws, by RenderDoc's.
        self.events: dict[int, int] = {
            draw.eventId: event
            for draw, event in zip(draws, events)
            if draw.outputs[0] == self.color
        }
        textures = {texture.resourceId: texture for texture in controller.GetTextures()}
        formats = [textures[target].format.Name() for target in (self.color, self.depth)]
        if formats != FORMATS:
            raise CannotJudge(f"the camera's buffers are {formats}, not {FORMATS}")
        self.width: int = textures[self.color].width
        self.height: int = textures[self.color].height
        self.depth_tested = {draw for draw in self.events if self.tests_depth(draw)}
        controller.SetFrameEvent(self.end, True)

    def tests_depth(self, draw: int) -> bool:
        """If not, nothing is written to the buffer that RenderDoc reads a fragment's depth from."""
        self.controller.SetFrameEvent(draw, False)
        return bool(self.controller.GetVulkanPipelineState().depthStencil.depthTestEnable)

    def flip(self, pixel: Pixel) -> Pixel:
        """Pictures are drawn upside down, so this turns a pixel to a texel, and back."""
        return pixel[0], self.height - 1 - pixel[1]

    def modifications(self, pixel: Pixel) -> list[rd.PixelModification]:
        x, y = self.flip(pixel)
        return self.controller.PixelHistory(
            self.color, x, y, rd.Subresource(), rd.CompType.Typeless
        )

    def history(self, pixel: Pixel) -> list[Fragment]:
        return [
            Fragment(
                event=self.events[entry.eventId],
                triangle=entry.primitiveID,
                outcome="+".join(name for flag, name in FAILURES.items() if getattr(entry, flag))
                or "passed",
                output=tuple(entry.shaderOut.col.floatValue),
                depth=entry.shaderOut.depth if entry.eventId in self.depth_tested else None,
                before=buffers(entry.preMod),
                after=buffers(entry.postMod),
            )
            for entry in self.modifications(pixel)
            if entry.eventId in self.events
        ]

    def footprints(self) -> list[list[Pixel]]:
        """The pixels that each of the camera's draws covers, whatever became of its fragments."""
        window = rd.CreateHeadlessWindowingData(1, 1)
        output = self.controller.CreateOutput(window, rd.ReplayOutputType.Texture)
        display = rd.TextureDisplay()
        display.resourceId, display.overlay = self.color, rd.DebugOverlay.Drawcall
        footprints = []
        for draw in self.events:
            self.controller.SetFrameEvent(draw, False)
            output.SetTextureDisplay(display)
            overlay = self.controller.GetTextureData(
                output.GetDebugOverlayTexID(), rd.Subresource()
            )
            # Four half floats a texel. Red is 0 where the draw is absent.
            reds = memoryview(overlay).cast("H")[::4]
            covered = (index for index, red in enumerate(reds) if red)
            footprints.append([self.flip((i % self.width, i // self.width)) for i in covered])
        output.Shutdown()
        self.controller.SetFrameEvent(self.end, False)
        return footprints

    def meshes(self) -> dict[int, Mesh]:
        """What the vertex shader made of each of the camera's draws, by whypixel's number."""
        meshes = {}
        for draw, event in self.events.items():
            self.controller.SetFrameEvent(draw, False)
            state = self.controller.GetVulkanPipelineState()
            view = state.viewportScissor.viewportScissors[0].vp
            mesh = self.controller.GetPostVSData(0, 0, rd.MeshDataStage.VSOut)
            data = self.controller.GetBufferData(mesh.vertexResourceId, mesh.vertexByteOffset, 0)
            vertices = []
            # Meshes are unindexed, and RenderDoc puts the position first.
            for index in range(mesh.numIndices):
                x, y, z, w = struct.unpack_from("4f", data, index * mesh.vertexByteStride)
                x = view.x * w + view.width * (x + w) / 2
                y = view.y * w + view.height * (y + w) / 2
                vertices.append((x, self.height * w - y, z, w))
            cull, front_is_clockwise = state.rasterizer.cullMode, not state.rasterizer.frontCCW
            # Turning the picture the right way up has reversed every winding.
            sides = {
                rd.CullMode.Back: front_is_clockwise,
                rd.CullMode.Front: not front_is_clockwise,
            }
            meshes[event] = Mesh(vertices, culls_clockwise=sides.get(cull))
        self.controller.SetFrameEvent(self.end, False)
        return meshes


@contextmanager
def started() -> Iterator[None]:
    """RenderDoc can be started only once in a process."""
    rd.InitialiseReplay(rd.GlobalEnvironment(), [])
    try:
        yield
    finally:
        rd.ShutdownReplay()


@contextmanager
def opened(capture: Path, events: list[int]) -> Iterator[Replay]:
    with ExitStack() as stack:
        file = rd.OpenCaptureFile()
        stack.callback(file.Shutdown)
        result = file.OpenFile(str(capture), "", None)
        if result.OK():
            result, controller = file.OpenCapture(rd.ReplayOptions(), None)
        if not result.OK():
            raise CannotJudge(f"RenderDoc cannot replay its capture: {result.Message()}")
        stack.callback(controller.Shutdown)
        yield Replay(controller, events)
