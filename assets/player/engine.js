// The engine: the camera, the questions that a game asks of the map, and the drawing of each frame.

/** @typedef {{layers: Layer[], parallax: Point, blend: GlobalCompositeOperation}} Pass Layers that share chunks. */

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
  /** How many chunks are kept for each pass. Those made while zoomed out are smaller, and count for less. */
  cacheSize = 128;
  /** The animations' clock, in milliseconds. It only goes forwards. */
  time = 0;
  /** @type {Hooks} */
  hooks = {};
  // From the least recently used.
  /** @type {Map<string, Chunk>} */
  chunks = new Map();
  /** @type {Map<string, HTMLCanvasElement>} */
  tinted = new Map();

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
    if (!("data" in layer)) return null;
    const number = layer.data[row]?.[column];
    if (number === undefined || number === layer.empty) return null;
    const slot = layer.tilesets.filter((each) => each.first <= number).pop();
    if (!slot) return null;
    const tileset = this.map.tilesets[slot.tileset];
    const index = number - slot.first;
    const { name = "", properties = {} } = tileset.tiles[index] ?? {};
    return { layer, column, row, number, flips: layer.flips?.[row][column] ?? 0, tileset, index, name, properties };
  }

  /**
   * How far parallax moves a layer at this moment.
   * @param {{parallax: Point}} layer
   */
  slide({ parallax }) {
    const origin = this.map.parallaxOrigin;
    return { x: (this.camera.x - origin.x) * (1 - parallax.x), y: (this.camera.y - origin.y) * (1 - parallax.y) };
  }

  /**
   * The column and row of a layer that show at a world position, with its offset and parallax.
   * @param {Point} point @param {string | Layer} which
   */
  cellAt(point, which) {
    const layer = this.layer(which);
    const slide = this.slide(layer);
    return this.projection.cellAt({ x: point.x - layer.offset.x - slide.x, y: point.y - layer.offset.y - slide.y });
  }

  /**
   * The objects of every layer: all of them, or those of one type.
   * @param {string} [type]
   */
  objects(type) {
    const all = this.map.layers.flatMap((layer) => (layer.kind === "objects" ? layer.objects : []));
    return type === undefined ? all : all.filter((object) => object.type === type);
  }

  /**
   * The world box around an object; given its layer, with that layer's offset.
   * @param {MapObject} object @param {Layer} [layer]
   */
  boundsOf(object, layer) {
    const box = boxAround(cornersOf(object.box).map((corner) => stepped(object.position, object, corner)));
    return layer ? moved(box, layer.offset) : box;
  }

  /**
   * The tile of one layer at a world position, or null.
   * @param {Point} point @param {string | Layer} layer
   */
  tileAt(point, layer) {
    const { column, row } = this.cellAt(point, layer);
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
    const owner = layer ? this.layer(layer) : this.map;
    const offset = "offset" in owner ? owner.offset : { x: 0, y: 0 };
    const boxes = ("rectangles" in owner ? owner.rectangles : []).map((cells) =>
      moved(this.projection.boxOf(cells), offset),
    );
    return area ? boxes.filter((box) => overlap(box, area)) : boxes;
  }

  /** @param {string | Layer} which @param {number} column @param {number} row @param {number} number */
  setTile(which, column, row, number) {
    const layer = this.layer(which);
    if (!("data" in layer) || layer.data[row]?.[column] === undefined) return;
    layer.data[row][column] = number;
    if (layer.flips) layer.flips[row][column] = 0;
    this.redraw(grown(moved(this.projection.boxOf({ x: column, y: row }), layer.offset), layer.overhang));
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
  fit(headroom = 0) {
    const { bounds } = this.projection;
    const { x, y, width, height } = { ...bounds, y: bounds.y - headroom, height: bounds.height + headroom };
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
    const passes = this.passes();
    passes.forEach((pass, number) => {
      const slide = this.slide(pass);
      const view = moved({ ...corner, width: canvas.width / scale, height: canvas.height / scale }, slide, -1);
      context.save();
      context.translate(Math.round(slide.x * scale) / scale, Math.round(slide.y * scale) / scale);
      context.globalCompositeOperation = pass.blend;
      const chunks = this.drawPass(pass, number, view, scale);
      context.globalCompositeOperation = "source-over";
      for (const { tile, box } of chunks.flatMap((chunk) => chunk.marked)) {
        if (overlap(grown(box, box.height), view)) this.hooks.overTile?.(context, tile, box);
      }
      context.restore();
    });
    this.trimCache(this.cacheSize * passes.length);
    this.hooks.afterFrame?.(context);
  }

  /**
   * The visible layers, gathered into runs that scroll together.
   * @returns {Pass[]}
   */
  passes() {
    /** @type {Pass[]} */
    const passes = [];
    for (const layer of this.map.layers.filter((each) => each.visible && each.kind !== "values")) {
      const { parallax, blend } = layer;
      const last = passes[passes.length - 1];
      const together = last && last.parallax.x === parallax.x && last.parallax.y === parallax.y;
      // Above the first pass, a layer can blend with all that is under it only on the canvas itself.
      const apart = passes.length > 1 && (blend !== "source-over" || last.blend !== "source-over");
      if (together && !apart) last.layers.push(layer);
      else passes.push({ layers: [layer], parallax, blend: last ? blend : "source-over" });
    }
    return passes;
  }

  /**
   * Returns the chunks that it drew.
   * @param {Pass} pass @param {number} number Its place among the passes. @param {Box} view @param {number} scale
   */
  drawPass(pass, number, view, scale) {
    const size = this.chunkSize;
    const detail = Math.min(1, 2 ** Math.ceil(Math.log2(scale)));
    const wanted = grown(view, this.chunkBorder * size);
    const endless = slides(pass) && pass.layers.some((each) => each.kind === "image" && (each.repeatX || each.repeatY));
    // Edges fall on whole screen pixels, so that no seam shows between chunks.
    const snap = (/** @type {number} */ position) => Math.round(position * scale) / scale;
    const drawn = [];
    for (let y = Math.floor(wanted.y / size) * size; y < wanted.y + wanted.height; y += size) {
      for (let x = Math.floor(wanted.x / size) * size; x < wanted.x + wanted.width; x += size) {
        const area = { x, y, width: size, height: size };
        if (!endless && !overlap(area, this.map.reach)) continue;
        const key = `${number},${x},${y},${detail}`;
        let chunk = this.chunks.get(key);
        if (!chunk || (chunk.until <= this.time && overlap(area, view))) chunk = new Chunk(this, pass, area, detail);
        this.chunks.delete(key);
        this.chunks.set(key, chunk);
        this.context.drawImage(chunk.picture, snap(x), snap(y), snap(x + size) - snap(x), snap(y + size) - snap(y));
        drawn.push(chunk);
      }
    }
    return drawn;
  }

  /** @param {number} most */
  trimCache(most) {
    let total = [...this.chunks.values()].reduce((sum, chunk) => sum + chunk.cost, 0);
    for (const [key, chunk] of this.chunks) {
      if (total <= most) break;
      total -= chunk.cost;
      this.chunks.delete(key);
    }
  }

  /**
   * One of the map's images in a layer's tint.
   * @param {number} number @param {Layer} layer @returns {CanvasImageSource}
   */
  image(number, { tint }) {
    const plain = this.images[number];
    if (!tint) return plain;
    let tinted = this.tinted.get(number + tint);
    if (!tinted) {
      tinted = Object.assign(document.createElement("canvas"), { width: plain.width, height: plain.height });
      const context = /** @type {Context} */ (tinted.getContext("2d"));
      context.fillStyle = tint;
      context.fillRect(0, 0, plain.width, plain.height);
      context.globalCompositeOperation = "multiply";
      context.drawImage(plain, 0, 0);
      context.globalCompositeOperation = "destination-in";
      context.drawImage(plain, 0, 0);
      this.tinted.set(number + tint, tinted);
    }
    return tinted;
  }
}
