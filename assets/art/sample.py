"""Projects as parsed JSON. As in a saved file, a field that holds its default is left out."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from .canvas import Canvas, Point
from .sheet import EMPTY, Json, Sheet


class Layer:
    def __init__(self, sheet: Sheet, width: int, height: int) -> None:
        self.sheet = sheet
        self.width = width
        self.height = height
        self.tiles: dict[Point, int] = {}

    def cells(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def footprint(self, name: str, left: int, top: int) -> dict[Point, int]:
        """The tiles that stamping a block of the sheet would set."""
        return {
            (left + x, top + y): number
            for y, row in enumerate(self.sheet.blocks[name])
            for x, number in enumerate(row)
            if number != EMPTY and 0 <= left + x < self.width and 0 <= top + y < self.height
        }

    def stamp(self, name: str, *places: Point) -> None:
        for left, top in places:
            self.tiles.update(self.footprint(name, left, top))

    def fields(self, name: str, tileset: str) -> Json:
        rows = [[self.tiles.get((x, y), EMPTY) for x in range(self.width)] for y in range(self.height)]
        return {"name": name, "tilesets": [tileset], "data": rows}


@dataclass
class Sample:
    name: str  # Of the project's file.
    images: dict[str, Canvas]  # By the name of each one's file.
    project: Json


def sample(name: str, sheets: Mapping[str, Sheet], maps: Sequence[Json], **fields: object) -> Sample:
    """Each sheet's name is that of its file and its tileset."""
    tilesets = [sheet.fields(title) for title, sheet in sheets.items()]
    project: Json = {"format": "tilewright", "version": 1, "tilesets": tilesets, "maps": maps, **fields}
    return Sample(name, {title: sheet.canvas for title, sheet in sheets.items()}, project)


def level(name: str, size: Point, cell: Point, layers: Sequence[Json], **fields: object) -> Json:
    measures: Json = {"width": size[0], "height": size[1], "tileWidth": cell[0], "tileHeight": cell[1]}
    numbered = [layer | {"id": number} for number, layer in enumerate(layers, 1)]
    return {"name": name, **measures, **fields, "layers": numbered}


def plain_sample(name: str, layers: Mapping[str, Layer], **fields: object) -> Sample:
    """One orthogonal map of tile layers from one sheet, all called `name`."""
    first = next(iter(layers.values()))
    stack = [layer.fields(title, name) for title, layer in layers.items()]
    cell = first.sheet.tile_width, first.sheet.tile_height
    return sample(name, {name: first.sheet}, [level(name, (first.width, first.height), cell, stack)], **fields)


class Objects:
    """Numbers the objects of one map and gathers them into layers."""

    def __init__(self) -> None:
        self.last_id = 0
        self._layers: dict[str, list[Json]] = {}

    def add(self, layer: str, shape: str, x: int, y: int, **fields: object) -> int:
        """Returns the id. Fields that are empty are left out."""
        self.last_id += 1
        given = {key: value for key, value in fields.items() if value}
        self._layers.setdefault(layer, []).append({"id": self.last_id, "shape": shape, "x": x, "y": y, **given})
        return self.last_id

    def layer(self, name: str, **fields: object) -> Json:
        return {"name": name, "kind": "objects", **fields, "objects": self._layers[name]}


def picture(sheet: Sheet, tileset: str, block: str, key: str = "tile") -> Json:
    """The size and the tile of an object, or with the key "icon" of an object type."""
    tile = {"tileset": tileset, "index": sheet.number(block)}
    return {"width": sheet.tile_width, "height": sheet.tile_height, key: tile}
