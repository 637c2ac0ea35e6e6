// Where cells lie in the world. One grid of steps describes square, isometric, hexagonal and slanted maps alike.

/** @type {(value: number, least: number, most: number) => number} */
const limit = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(box: Box, by: number) => Box} */
const grown = (box, by) => ({ x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by });

/** @type {(box: Box, by: Point, times?: number) => Box} */
const moved = (box, by, times = 1) => ({ ...box, x: box.x + by.x * times, y: box.y + by.y * times });

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** @type {(box: Box) => Point[]} */
const cornersOf = ({ x, y, width, height }) => [
  { x, y },
  { x: x + width, y },
  { x: x + width, y: y + height },
  { x, y: y + height },
];

/** @type {(origin: Point, axes: {across: Point, down: Point}, steps: Point) => Point} */
const stepped = (origin, { across, down }, { x, y }) => ({
  x: origin.x + x * across.x + y * down.x,
  y: origin.y + x * across.y + y * down.y,
});

/** @param {Point[]} points @returns {Box} */
function boxAround(points) {
  const [xs, ys] = [points.map((point) => point.x), points.map((point) => point.y)];
  const [x, y] = [Math.min(...xs), Math.min(...ys)];
  return { x, y, width: Math.max(...xs) - x, height: Math.max(...ys) - y };
}

class Projection {
  /** @param {MapData} map */
  constructor(map) {
    this.map = map;
    this.grid = map.grid;
    this.bounds = map.bounds;
    this.staggers = this.grid.stagger.x !== 0 || this.grid.stagger.y !== 0;
  }

  /** @param {number} column @param {number} row */
  corner(column, row) {
    const { x, y } = stepped(this.grid.first, this.grid, { x: column, y: row });
    return { x: x + (row & 1) * this.grid.stagger.x, y: y + (column & 1) * this.grid.stagger.y };
  }

  /** @param {number} column @param {number} row */
  outline(column, row) {
    const corner = this.corner(column, row);
    return this.grid.outline.map(({ x, y }) => ({ x: corner.x + x, y: corner.y + y }));
  }

  /**
   * The world box of one cell, or around a rectangle of cells.
   * @param {Point & Partial<Box>} cells
   * @returns {Box}
   */
  boxOf({ x, y, width = 1, height = 1 }) {
    if (width * height > 1) {
      // The second row or column may stick out further than the first and the last.
      const ends = (/** @type {number} */ count) => [0, Math.min(1, count - 1), count - 1];
      const boxes = ends(width).flatMap((i) => ends(height).map((j) => this.boxOf({ x: x + i, y: y + j })));
      return boxAround(boxes.flatMap(cornersOf));
    }
    const box = moved(this.grid.box, this.corner(x, y));
    return { ...box, x: Math.floor(box.x), y: Math.floor(box.y) };
  }

  /**
   * Columns and rows with fractions, as if no cell were staggered.
   * @param {Point} point
   */
  toGrid(point) {
    const { first, across, down } = this.grid;
    const [x, y] = [point.x - first.x, point.y - first.y];
    const area = across.x * down.y - across.y * down.x;
    return { x: (x * down.y - y * down.x) / area, y: (y * across.x - x * across.y) / area };
  }

  /** @param {Point} point */
  cellAt(point) {
    const place = this.toGrid(point);
    const near = { column: Math.floor(place.x), row: Math.floor(place.y) };
    if (!this.staggers) return near;
    for (let row = near.row + 1; row >= near.row - 2; row--) {
      for (let column = near.column + 1; column >= near.column - 2; column--) {
        const inside = this.outline(column, row).every((from, i, corners) => {
          const to = corners[(i + 1) % corners.length];
          return (to.x - from.x) * (point.y - from.y) >= (to.y - from.y) * (point.x - from.x);
        });
        if (inside) return { column, row };
      }
    }
    return near;
  }

  /**
   * The map's cells whose boxes touch an area, from back to front.
   * @param {Box} area
   */
  cellsIn(area) {
    const { box, order, orientation } = this.grid;
    const range = grown(boxAround(cornersOf(grown(area, box.width + box.height)).map((each) => this.toGrid(each))), 1);
    const lastColumn = Math.min(this.map.width - 1, range.x + range.width);
    const lastRow = Math.min(this.map.height - 1, range.y + range.height);
    const cells = [];
    for (let row = Math.max(0, Math.floor(range.y)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(range.x)); column <= lastColumn; column++) {
        const place = this.boxOf({ x: column, y: row });
        if (overlap(place, area)) cells.push({ column, row, place });
      }
    }
    if (orientation === "orthogonal" || orientation === "oblique") {
      return cells.sort((a, b) => (a.row - b.row) * order.y || (a.column - b.column) * order.x);
    }
    return cells.sort((a, b) => a.place.y - b.place.y || a.place.x - b.place.x);
  }
}
