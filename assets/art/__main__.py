"""Rewrites every sheet and sample: run `python3 -m assets.art` in the repository's root."""

import argparse
import sys
from collections.abc import Callable
from pathlib import Path

from . import png
from .chess.scene import chess
from .meadow.scene import meadow
from .sample import Sample

SAMPLES: list[Callable[[], Sample]] = [meadow, chess]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python3 -m assets.art", description=__doc__)
    parser.add_argument("--check", action="store_true", help="write nothing, and fail if a file is out of date")
    check = parser.parse_args().check
    root = Path(__file__).resolve().parents[2]
    stale: list[Path] = []
    for make in SAMPLES:
        sample = make()
        image, project = root / "assets" / f"{sample.name}.png", root / "projects" / f"{sample.name}.json"
        picture, text = png.encode(sample.sheet.canvas), sample.project_text().encode()
        # Versions of zlib pack the same pixels differently.
        if not image.exists() or png.unpacked(image.read_bytes()) != png.unpacked(picture):
            stale.append(image)
            if not check:
                image.write_bytes(picture)
        if not project.exists() or project.read_bytes() != text:
            stale.append(project)
            if not check:
                project.write_bytes(text)
    for path in stale:
        print(path.relative_to(root), "is out of date: run python3 -m assets.art" if check else "written")
    return 1 if check and stale else 0


if __name__ == "__main__":
    sys.exit(main())
