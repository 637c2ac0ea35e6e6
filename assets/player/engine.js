// The engine. "World" positions are the map's own pixels; "screen" positions are the canvas's.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {{name?: string, properties?: Record<string, boolean | number | string>, image?: number}} TileInfo
 * @typedef {{name: string, image?: number, tileWidth: number, tileHeight: number, margin: number, spacing: number,
 *   columns: number, tileCount: number, tiles: Record<number, TileInfo>}} Tileset
 *
 * @typedef {object} Layer
 * @property {string} name
 * @property {boolean} visible
 * @property {number} opacity
 * @property {Point} alignment Where art of another size sits in its cell: 0 is the left or top, 1 the right or bottom.
 * @property {boolean} clip Whether such art is cut at the cell's edge.
 * @property {number} overhang How many pixels it can reach past the cell.
 * @property {{tileset: number, first: number}[]} tilesets Each with the number of its first tile.
 * @property {number[][]} data Tile numbers, as data[row][column].
 * @property {number[][]} [flips] The sum of 1 for horizontal, 2 for vertical and 4 for diagonal.
 * @property {Box[]} rectangles
 *
 * @typedef {{name: string, width: number, height: number, tileWidth: number, tileHeight: number, empty: number,
 *   tilesets: Tileset[], layers: Layer[], rectangles: Box[], images: string[]}} MapData
 * @typedef {{layer: Layer, column: number, row: number, number: number, flips: number, tileset: Tileset, index: number,
 *   name: string, properties: Record<string, boolean | number | string>}} Tile
 *
 * @typedef {object} Hooks Each draws in world positions. A "before" hook may return false to skip what follows.
 * @property {(context: Context) => boolean | void} [beforeFrame]
 * @property {(context: Context) => void} [afterFrame]
 * @property {(context: Context, area: Box) => boolean | void} [beforeChunk] These four run only when a chunk is made.
 * @property {(context: Context, area: Box) => void} [afterChunk]
 * @property {(context: Context, tile: Tile, box: Box) => boolean | void} [beforeTile]
 * @property {(context: Context, tile: Tile, box: Box) => void} [afterTile]
 */

/** @type {(value: number, least: number, most: number) => number} */
const limit = (value, least, most) => Math.min(Math.max(value, least), most);

/** @type {(box: Box, by: number) => Box} */
const grown = (box, by) => ({ x: box.x - by, y: box.y - by, width: box.width + 2 * by, height: box.height + 2 * by });

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** All that the engine knows about where cells and their art lie in the world. */
class Projection {
  /** @param {MapData} map */
  constructor(map) {
    this.map = map;
    this.bounds = this.boxOf({ x: 0, y: 0, width: map.width, height: map.height });
  }

  /** @param {Point} point */
  cellAt(point) {
    return { column: Math.floor(point.x / this.map.tileWidth), row: Math.floor(point.y / this.map.tileHeight) };
  }

  /**
   * The world box of one cell, or of a rectangle of cells.
   * @param {Point & Partial<Box>} cells
   */
  boxOf({ x, y, width = 1, height = 1 }) {
    const { tileWidth, tileHeight } = this.map;
    return { x: x * tileWidth, y: y * tileHeight, width: width * tileWidth, height: height * tileHeight };
  }

  /**
   * Where a tile's art goes.
   * @param {Tile} tile @param {Box} art Before flips.
   */
  place(tile, art) {
    const cell = this.boxOf({ x: tile.column, y: tile.row });
    const [width, height] = tile.flips & 4 ? [art.height, art.width] : [art.width, art.height];
    const x = cell.x + Math.trunc((cell.width - width) * tile.layer.alignment.x);
    const y = cell.y + Math.trunc((cell.height - height) * tile.layer.alignment.y);
    return { x, y, width, height };
  }

  /**
   * From back to front.
   * @param {Box} area @param {(column: number, row: number) => void} visit
   */
  forEachCell(area, visit) {
    const first = this.cellAt(area);
    const last = this.cellAt({ x: area.x + area.width - 1, y: area.y + area.height - 1 });
    for (let row = first.row; row <= last.row; row++) {
      for (let column = first.column; column <= last.column; column++) visit(column, row);
    }
  }
}

/** Draws a map in square chunks, which are kept so that a frame costs a few pictures and not thousands of tiles. */
class TileMap {
  /** The world position in the middle of the canvas, and the screen pixels to each world pixel. */
  camera = { x: 0, y: 0, zoom: 1 };
  minZoom = 1 / 8;
  maxZoom = 32;
  /** Whether the view stays inside the map. */
  clamp = false;
  /** A chunk's side, in world pixels. Call redraw() after changing it. */
  chunkSize = 512;
  /** How many chunks around the view are made before they are needed. */
  chunkBorder = 1;
  /** How many chunks are kept. Those made while zoomed out are smaller, and count for less. */
  cacheSize = 128;
  /** @type {Hooks} */
  hooks = {};
  // From the least recently used.
  /** @type {Map<string, {area: Box, picture: HTMLCanvasElement, cost: number}>} */
  chunks = new Map();

  /** @param {HTMLCanvasElement} canvas @param {MapData} map @param {HTMLImageElement[]} images */
  constructor(canvas, map, images) {
    this.canvas = canvas;
    this.context = /** @type {Context} */ (canvas.getContext("2d"));
    this.map = map;
    this.images = images;
    this.projection = new Projection(map);
  }

  // ---- Asking about the map, and changing it

  /** @param {string | Layer} which */
  layer(which) {
    const layer = typeof which === "string" ? this.map.layers.find((each) => each.name === which) : which;
    if (!layer) throw new Error(`There is no layer "${which}"`);
    return layer;
  }

  /** @param {string | Layer} which @param {number} column @param {number} row @returns {Tile | null} */
  tile(which, column, row) {
    const layer = this.layer(which);
    const number = layer.data[row]?.[column];
    if (number === undefined || number === this.map.empty) return null;
    const slot = layer.tilesets.filter((each) => each.first <= number).pop();
    if (!slot) return null;
    const tileset = this.map.tilesets[slot.tileset];
    const index = number - slot.first;
    const { name = "", properties = {} } = tileset.tiles[index] ?? {};
    return { layer, column, row, number, flips: layer.flips?.[row][column] ?? 0, tileset, index, name, properties };
  }

  /**
   * The tile of one layer at a world position, or null.
   * @param {Point} point @param {string | Layer} layer
   */
  tileAt(point, layer) {
    const { column, row } = this.projection.cellAt(point);
    return this.tile(layer, column, row);
  }

  /**
   * The tiles of every layer at a world position, from the bottom up.
   * @param {Point} point
   */
  tilesAt(point) {
    return this.map.layers.flatMap((layer) => this.tileAt(point, layer) ?? []);
  }

  /**
   * World boxes that cover the solid tiles as they were exported: of one layer, or of all together.
   * @param {string | Layer | null} [layer] @param {Box} [area] Leaves out the boxes that do not touch it.
   */
  rectangles(layer, area) {
    const boxes = (layer ? this.layer(layer) : this.map).rectangles.map((cells) => this.projection.boxOf(cells));
    return area ? boxes.filter((box) => overlap(box, area)) : boxes;
  }

  /** @param {string | Layer} which @param {number} column @param {number} row @param {number} number */
  setTile(which, column, row, number) {
    const layer = this.layer(which);
    if (layer.data[row]?.[column] === undefined) return;
    layer.data[row][column] = number;
    if (layer.flips) layer.flips[row][column] = 0;
    this.redraw(grown(this.projection.boxOf({ x: column, y: row }), layer.overhang));
  }

  /**
   * Forgets all the chunks, or those that touch an area, so that they are made again.
   * @param {Box} [area]
   */
  redraw(area) {
    for (const [key, chunk] of this.chunks) {
      if (!area || overlap(area, chunk.area)) this.chunks.delete(key);
    }
  }

  // ---- The camera

  /** @param {number} x @param {number} y */
  screenToWorld(x, y) {
    const { camera, canvas } = this;
    return {
      x: camera.x + (x - canvas.clientWidth / 2) / camera.zoom,
      y: camera.y + (y - canvas.clientHeight / 2) / camera.zoom,
    };
  }

  /**
   * Zooms, and keeps still what is at a screen position.
   * @param {number} factor @param {number} x @param {number} y
   */
  zoomAt(factor, x, y) {
    const before = this.screenToWorld(x, y);
    this.camera.zoom = limit(this.camera.zoom * factor, this.minZoom, this.maxZoom);
    const after = this.screenToWorld(x, y);
    this.camera.x += before.x - after.x;
    this.camera.y += before.y - after.y;
  }

  /** Shows the whole map. From 2x up the zoom is a whole number, so that all pixels are the same size. */
  fit() {
    const { x, y, width, height } = this.projection.bounds;
    const zoom = Math.min(this.canvas.clientWidth / width, this.canvas.clientHeight / height);
    this.camera = { x: x + width / 2, y: y + height / 2, zoom: zoom >= 2 ? Math.floor(zoom) : zoom };
    this.limitCamera();
  }

  limitCamera() {
    const { camera, canvas } = this;
    camera.zoom = limit(camera.zoom, this.minZoom, this.maxZoom);
    if (!this.clamp) return;
    const { x, y, width, height } = this.projection.bounds;
    const across = Math.min(canvas.clientWidth / camera.zoom, width) / 2;
    const down = Math.min(canvas.clientHeight / camera.zoom, height) / 2;
    camera.x = limit(camera.x, x + across, x + width - across);
    camera.y = limit(camera.y, y + down, y + height - down);
  }

  // ---- Drawing

  /** Draws one frame. */
  draw() {
    const { canvas, context } = this;
    this.limitCamera();
    // Setting the size also clears the canvas.
    canvas.width = Math.round(canvas.clientWidth * devicePixelRatio);
    canvas.height = Math.round(canvas.clientHeight * devicePixelRatio);
    const scale = this.camera.zoom * devicePixelRatio;
    const corner = this.screenToWorld(0, 0);
    context.setTransform(scale, 0, 0, scale, Math.round(-corner.x * scale), Math.round(-corner.y * scale));
    context.imageSmoothingEnabled = scale < 1;
    if (this.hooks.beforeFrame?.(context) === false) return;
    this.drawChunks({ ...corner, width: canvas.width / scale, height: canvas.height / scale }, scale);
    this.hooks.afterFrame?.(context);
  }

  /** @param {Box} view @param {number} scale */
  drawChunks(view, scale) {
    const size = this.chunkSize;
    const detail = Math.min(1, 2 ** Math.ceil(Math.log2(scale)));
    const wanted = grown(view, this.chunkBorder * size);
    // Edges fall on whole screen pixels, so that no seam shows between chunks.
    const snap = (/** @type {number} */ position) => Math.round(position * scale) / scale;
    for (let y = Math.floor(wanted.y / size) * size; y < wanted.y + wanted.height; y += size) {
      for (let x = Math.floor(wanted.x / size) * size; x < wanted.x + wanted.width; x += size) {
        const area = { x, y, width: size, height: size };
        if (!overlap(area, this.projection.bounds)) continue;
        const picture = this.chunk(area, detail);
        this.context.drawImage(picture, snap(x), snap(y), snap(x + size) - snap(x), snap(y + size) - snap(y));
      }
    }
    let total = [...this.chunks.values()].reduce((sum, chunk) => sum + chunk.cost, 0);
    for (const [key, chunk] of this.chunks) {
      if (total <= this.cacheSize) break;
      total -= chunk.cost;
      this.chunks.delete(key);
    }
  }

  /**
   * A chunk's picture, from the cache if it is there.
   * @param {Box} area @param {number} detail
   */
  chunk(area, detail) {
    const key = `${area.x},${area.y},${detail}`;
    const chunk = this.chunks.get(key) ?? { area, picture: this.makeChunk(area, detail), cost: detail * detail };
    this.chunks.delete(key);
    this.chunks.set(key, chunk);
    return chunk.picture;
  }

  /** @param {Box} area @param {number} detail The picture's pixels to each world pixel. */
  makeChunk(area, detail) {
    const picture = document.createElement("canvas");
    picture.width = picture.height = Math.ceil(area.width * detail);
    const context = /** @type {Context} */ (picture.getContext("2d"));
    context.setTransform(detail, 0, 0, detail, -area.x * detail, -area.y * detail);
    context.imageSmoothingEnabled = false;
    if (this.hooks.beforeChunk?.(context, area) === false) return picture;
    for (const layer of this.map.layers.filter((each) => each.visible)) {
      context.globalAlpha = layer.opacity;
      this.projection.forEachCell(grown(area, layer.overhang), (column, row) => {
        const tile = this.tile(layer, column, row);
        if (tile) this.drawTile(context, tile);
      });
    }
    context.globalAlpha = 1;
    this.hooks.afterChunk?.(context, area);
    return picture;
  }

  /**
   * The image that holds a tile's art, and the part of it. Null if it has none.
   * @param {Tile} tile
   */
  art({ tileset, index }) {
    const own = tileset.tiles[index]?.image;
    if (own !== undefined) {
      const image = this.images[own];
      return { image, x: 0, y: 0, width: image.width, height: image.height };
    }
    if (tileset.image === undefined) return null;
    const { tileWidth: width, tileHeight: height, margin, spacing, columns } = tileset;
    const x = margin + (index % columns) * (width + spacing);
    const y = margin + Math.floor(index / columns) * (height + spacing);
    return { image: this.images[tileset.image], x, y, width, height };
  }

  /** @param {Context} context @param {Tile} tile */
  drawTile(context, tile) {
    const art = this.art(tile);
    if (!art) return;
    const box = this.projection.place(tile, art);
    if (this.hooks.beforeTile?.(context, tile, box) === false) return;
    const { image, x, y, width, height } = art;
    if (tile.flips === 0 && !tile.layer.clip) {
      context.drawImage(image, x, y, width, height, box.x, box.y, width, height);
    } else {
      context.save();
      if (tile.layer.clip) {
        const cell = this.projection.boxOf({ x: tile.column, y: tile.row });
        context.beginPath();
        context.rect(cell.x, cell.y, cell.width, cell.height);
        context.clip();
      }
      context.translate(box.x + box.width / 2, box.y + box.height / 2);
      context.scale(tile.flips & 1 ? -1 : 1, tile.flips & 2 ? -1 : 1);
      if (tile.flips & 4) context.transform(0, 1, 1, 0, 0, 0);
      context.drawImage(image, x, y, width, height, -width / 2, -height / 2, width, height);
      context.restore();
    }
    this.hooks.afterTile?.(context, tile, box);
  }
}
