"""A one-map project, written in the bytes that Tilewright saves."""

import json
from collections.abc import Iterator, Sequence

from .canvas import Point
from .sheet import EMPTY, Sheet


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

    def row_text(self, y: int) -> str:
        return "[" + ",".join(str(self.tiles.get((x, y), EMPTY)) for x in range(self.width)) + "]"


class Sample:
    def __init__(self, name: str, sheet: Sheet, width: int, height: int, layers: Sequence[str]) -> None:
        """`name` is that of the sheet's file, the project's file, the tileset and the map."""
        self.name = name
        self.sheet = sheet
        self.width = width
        self.height = height
        self.empty_number = EMPTY  # In exports; the project file's own arrays always use `EMPTY`.
        self.layers = {layer: Layer(sheet, width, height) for layer in layers}

    def project_text(self) -> str:
        sheet = self.sheet
        tile = {"tileWidth": sheet.tile_width, "tileHeight": sheet.tile_height}
        tileset: dict[str, object] = {"name": self.name, "image": f"../assets/{self.name}.png", **tile}
        tileset |= {"columns": sheet.columns, "tileCount": sheet.columns * sheet.rows}
        layers = [
            _object(
                {"id": number, "name": name, "tilesets": [self.name]},
                data=[layer.row_text(y) for y in range(self.height)],
            )
            for number, (name, layer) in enumerate(self.layers.items(), 1)
        ]
        level = _object({"name": self.name, "width": self.width, "height": self.height, **tile}, layers=layers)
        tiles = [json.dumps(described) for described in sheet.described_tiles()]
        header: dict[str, object] = {"format": "tilewright", "version": 1}
        if self.empty_number != EMPTY:
            header["emptyNumber"] = self.empty_number
        tilesets = [_object(tileset, tiles=tiles) if tiles else json.dumps(tileset)]
        return _object(header, tilesets=tilesets, maps=[level]) + "\n"


def _lines(opener: str, items: Sequence[str], closer: str) -> str:
    return opener + ("\n" + ",\n".join(items)).replace("\n", "\n  ") + "\n" + closer


def _object(fields: dict[str, object], **lists: Sequence[str]) -> str:
    """Each field takes one line; `lists` hold JSON text and take a line for each item."""
    items = [f'"{key}": {json.dumps(value)}' for key, value in fields.items()]
    return _lines("{", items + [f'"{key}": ' + _lines("[", value, "]") for key, value in lists.items()], "}")
