"""A small picture and the ways to draw on it. Whatever falls outside is dropped."""

from collections.abc import Iterator, Mapping, Sequence

Color = tuple[int, int, int, int]  # Not multiplied by alpha.
Point = tuple[int, int]
Ramp = Sequence[Color]  # Dark to light.

CLEAR: Color = (0, 0, 0, 0)
SIDES: tuple[Point, ...] = ((0, -1), (1, 0), (0, 1), (-1, 0))


def color(code: str, alpha: int = 255) -> Color:
    red, green, blue = bytes.fromhex(code)
    return red, green, blue, alpha


def ramp(codes: str) -> Ramp:
    return [color(code) for code in codes.split()]


def shade(colors: Ramp, level: float) -> Color:
    """The nearest step that the ramp has."""
    return colors[max(0, min(len(colors) - 1, int(level + 0.5)))]


def over(top: Color, bottom: Color) -> Color:
    if top[3] == 0:
        return bottom
    below = bottom[3] * (255 - top[3]) // 255
    alpha = top[3] + below
    red, green, blue = ((top[i] * top[3] + bottom[i] * below) // alpha for i in range(3))
    return red, green, blue, alpha


def oval(x: float, y: float, across: float, down: float) -> list[Point]:
    """The pixels of an ellipse, given its centre and its two radii."""
    return [
        (column, row)
        for row in range(int(y - down) - 1, int(y + down) + 2)
        for column in range(int(x - across) - 1, int(x + across) + 2)
        if ((column + 0.5 - x) / across) ** 2 + ((row + 0.5 - y) / down) ** 2 <= 1
    ]


class Canvas:
    def __init__(self, width: int, height: int, fill: Color = CLEAR) -> None:
        self.width = width
        self.height = height
        self.rows = [[fill] * width for _ in range(height)]

    @staticmethod
    def from_text(text: str, inks: Mapping[str, Color]) -> "Canvas":
        """One word to a row and one letter to a pixel; a dot is transparent."""
        lines = text.split()
        canvas = Canvas(max(map(len, lines)), len(lines))
        for y, line in enumerate(lines):
            for x, letter in enumerate(line):
                canvas.put(x, y, CLEAR if letter == "." else inks[letter])
        return canvas

    def points(self) -> Iterator[Point]:
        return ((x, y) for y in range(self.height) for x in range(self.width))

    def get(self, x: int, y: int) -> Color:
        return self.rows[y][x] if 0 <= x < self.width and 0 <= y < self.height else CLEAR

    def solid(self, x: int, y: int) -> bool:
        return self.get(x, y)[3] == 255

    def put(self, x: int, y: int, ink: Color) -> None:
        if 0 <= x < self.width and 0 <= y < self.height:
            self.rows[y][x] = over(ink, self.rows[y][x])

    def box(self, left: int, top: int, width: int, height: int, ink: Color) -> None:
        for y in range(top, top + height):
            for x in range(left, left + width):
                self.put(x, y, ink)

    def ellipse(self, x: float, y: float, across: float, down: float, ink: Color) -> None:
        for column, row in oval(x, y, across, down):
            self.put(column, row, ink)

    def paste(self, source: "Canvas", left: int = 0, top: int = 0) -> "Canvas":
        for x, y in source.points():
            self.put(left + x, top + y, source.rows[y][x])
        return self

    def outline(self, ink: Color) -> "Canvas":
        """Draws one pixel around everything that is opaque."""
        rim = [
            (x, y)
            for x, y in self.points()
            if not self.solid(x, y) and any(self.solid(x + dx, y + dy) for dx, dy in SIDES)
        ]
        for x, y in rim:
            self.put(x, y, ink)
        return self

    def drop_shadow(self, dx: int, dy: int, ink: Color, top: int = 0) -> "Canvas":
        """Draws the opaque part again behind itself, moved, from row `top` down."""
        for x, y in [(x, y) for x, y in self.points() if y >= top and self.solid(x - dx, y - dy)]:
            self.rows[y][x] = over(self.rows[y][x], ink)
        return self
