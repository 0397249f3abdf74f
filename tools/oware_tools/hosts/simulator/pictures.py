"""Screenshots and animations of the simulator."""

import io
from pathlib import Path

from PIL import Image

from oware_tools.errors import UsageError
from oware_tools.files import write_atomically
from oware_tools.hosts.simulator.device import Simulator

_ZOOM = 3
_PAUSE_MS = 450  # what a person takes between presses
_LAST_MS = 2000


def save_frame(frame: Image.Image, path: Path) -> None:
    picture = io.BytesIO()
    try:
        frame.save(picture, Image.registered_extensions().get(path.suffix.lower(), "PNG"))
    except (KeyError, ValueError, OSError):
        raise UsageError(f"a screenshot cannot be saved as {path.suffix}; use .png")
    write_atomically(path, picture.getvalue())


class Film:
    """Keeps every frame that the simulator shows from now on, and for how long."""

    def __init__(self, simulator: Simulator) -> None:
        self._simulator = simulator
        self._frames: list[Image.Image] = []
        self._durations: list[int] = []
        simulator.after_step = self._keep

    def _keep(self, rest_ms: int) -> None:
        image = self._simulator.panel.image
        if not self._frames or image != self._frames[-1]:
            self._frames.append(image.copy())
            self._durations.append(20)
        self._durations[-1] += rest_ms
        if not self._simulator.app.busy:
            self._durations[-1] = max(self._durations[-1], _PAUSE_MS)

    def save(self, path: Path) -> None:
        # With one palette for all the frames, only what changes need be stored.
        (width, height), samples = self._frames[0].size, self._frames[:3] + self._frames[:: 1 + len(self._frames) // 40]
        sheet = Image.frombytes("RGB", (width, height * len(samples)), b"".join(frame.tobytes() for frame in samples))
        palette = sheet.quantize(255, Image.Quantize.MAXCOVERAGE)
        first, *rest = (
            frame.quantize(palette=palette, dither=Image.Dither.NONE).resize((_ZOOM * width, _ZOOM * height))
            for frame in self._frames
        )
        film = io.BytesIO()
        first.save(film, "GIF", save_all=True, append_images=rest, duration=[*self._durations[:-1], _LAST_MS], loop=0)
        write_atomically(path, film.getvalue())
