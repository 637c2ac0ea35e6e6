// Draws the layers of one square of the map into a picture that is kept.

/** @typedef {Box & {image: number}} Art A part of one of the map's images. */

class Chunk {
  picture = document.createElement("canvas");
  /** When an animation in it next moves, so that it must be made again. */
  until = Infinity;
  /** @type {{tile: Tile | MapObject, box: Box}[]} What the overTile hook is called for. */
  marked = [];

  /**
   * @param {TileMap} game @param {Pass} pass @param {Box} area
   * @param {number} detail The picture's pixels to each world pixel.
   */
  constructor(game, pass, area, detail) {
    this.game = game;
    this.area = area;
    this.cost = detail * detail;
    this.picture.width = this.picture.height = Math.ceil(area.width * detail);
    const context = (this.context = /** @type {Context} */ (this.picture.getContext("2d")));
    context.setTransform(detail, 0, 0, detail, -area.x * detail, -area.y * detail);
    context.imageSmoothingEnabled = false;
    if (game.hooks.beforeChunk?.(context, area) === false) return;
    for (const layer of pass.layers) {
      context.save();
      context.globalAlpha = layer.opacity;
      if (pass.blend === "source-over") context.globalCompositeOperation = layer.blend;
      if (layer.kind === "tiles") this.drawTiles(layer);
      if (layer.kind === "objects") this.drawObjects(layer);
      if (layer.kind === "image") this.drawImage(layer);
      context.restore();
    }
    game.hooks.afterChunk?.(context, area);
  }

  /** @param {TileLayer} layer */
  drawTiles(layer) {
    const { game, context } = this;
    const area = grown(moved(this.area, layer.offset, -1), layer.overhang);
    for (const { column, row, place } of game.projection.cellsIn(area)) {
      const tile = game.tile(layer, column, row);
      const art = tile && this.art(tile.tileset, tile.index);
      if (!tile || !art) continue;
      const cell = moved(place, layer.offset);
      const hexagonal = game.map.grid.orientation === "hexagonal";
      const swapped = !hexagonal && (tile.flips & 4) !== 0;
      const box = placeArt(tile, art, cell, swapped);
      if (game.hooks.beforeTile?.(context, tile, box) === false) continue;
      const plain = tile.flips === 0 && !layer.clip;
      if (plain) {
        this.drawArt(layer, art, box);
      } else {
        context.save();
        if (layer.clip) this.clip(cell);
        context.translate(box.x + box.width / 2, box.y + box.height / 2);
        if (hexagonal) context.rotate(((tile.flips >> 2) * Math.PI) / 3);
        this.drawFlipped(layer, art, box, hexagonal ? tile.flips & 3 : tile.flips);
        context.restore();
      }
      game.hooks.afterTile?.(context, tile, box);
      this.mark(tile, box);
    }
  }

  /** @param {ObjectLayer} layer */
  drawObjects(layer) {
    const { game, context } = this;
    const objects = layer.objects.filter((each) => each.visible && overlap(game.boundsOf(each, layer), this.area));
    if (layer.depthSorted) objects.sort((a, b) => a.position.y - b.position.y);
    for (const object of objects) {
      const { tile, image, across, down, box } = object;
      const tileset = tile && game.map.tilesets[tile.tileset];
      const art = tile && tileset ? this.art(tileset, tile.index) : this.whole(image);
      if (!art) continue;
      context.save();
      context.globalAlpha *= object.opacity;
      context.translate(object.position.x + layer.offset.x, object.position.y + layer.offset.y);
      context.transform(across.x, across.y, down.x, down.y, 0, 0);
      context.translate(box.x + box.width / 2, box.y + box.height / 2);
      this.drawFlipped(layer, art, tileset?.keepsAspect ? fitted(art, box) : box, (tile?.flips ?? 0) & 3);
      context.restore();
      if (tile) this.mark(object, game.boundsOf(object, layer));
    }
  }

  /** @param {ImageLayer} layer */
  drawImage(layer) {
    const art = this.whole(layer.image);
    if (!art) return;
    const once = moved(art, layer.offset);
    const limits = slides(layer) ? this.area : this.game.map.bounds;
    const [across, down] = [layer.repeatX ? limits : once, layer.repeatY ? limits : once];
    const pattern = /** @type {CanvasPattern} */ (this.context.createPattern(this.game.image(art.image, layer), null));
    pattern.setTransform({ e: once.x, f: once.y });
    this.context.fillStyle = pattern;
    this.context.fillRect(across.x, down.y, across.width, down.height);
  }

  /** @param {number | undefined} image @returns {Art | null} */
  whole(image) {
    if (image === undefined) return null;
    return { image, x: 0, y: 0, width: this.game.images[image].width, height: this.game.images[image].height };
  }

  /**
   * What a tile shows at this moment. Null if it has no art.
   * @param {Tileset} tileset @param {number} index @returns {Art | null}
   */
  art(tileset, index) {
    const frames = tileset.tiles[index]?.animation ?? [];
    const length = frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
    let until = length > 0 ? this.game.time - (this.game.time % length) : Infinity;
    const frame = frames.find((each) => (until += each.milliseconds) > this.game.time);
    this.until = Math.min(this.until, until);
    const shown = frame?.index ?? index;
    const own = this.whole(tileset.tiles[shown]?.image);
    if (own || tileset.image === undefined) return own;
    const { image, tileWidth: width, tileHeight: height, margin, spacing, columns } = tileset;
    const x = margin + (shown % columns) * (width + spacing);
    const y = margin + Math.floor(shown / columns) * (height + spacing);
    return { image, x, y, width, height };
  }

  /** @param {Layer} layer @param {Art} art @param {Box} box */
  drawArt(layer, { image, x, y, width, height }, box) {
    this.context.drawImage(this.game.image(image, layer), x, y, width, height, box.x, box.y, box.width, box.height);
  }

  /**
   * Around the context's origin.
   * @param {Layer} layer @param {Art} art @param {{width: number, height: number}} size @param {number} flips
   */
  drawFlipped(layer, art, size, flips) {
    const [width, height] = flips & 4 ? [size.height, size.width] : [size.width, size.height];
    this.context.scale(flips & 1 ? -1 : 1, flips & 2 ? -1 : 1);
    if (flips & 4) this.context.transform(0, 1, 1, 0, 0, 0);
    this.drawArt(layer, art, { x: -width / 2, y: -height / 2, width, height });
  }

  /** @param {Box} box */
  clip(box) {
    this.context.beginPath();
    this.context.rect(box.x, box.y, box.width, box.height);
    this.context.clip();
  }

  /**
   * A tile that lies across chunks belongs to the one that holds its middle.
   * @param {Tile | MapObject} tile @param {Box} box
   */
  mark(tile, box) {
    const holds = (/** @type {number} */ along) => along >= 0 && along < this.area.width;
    const ours = holds(box.x + box.width / 2 - this.area.x) && holds(box.y + box.height / 2 - this.area.y);
    if (ours && Object.keys(tile.properties).length > 0) this.marked.push({ tile, box });
  }
}

/** @param {{parallax: Point}} layer */
const slides = ({ parallax }) => parallax.x !== 1 || parallax.y !== 1;

/**
 * The largest size with the art's proportions that fits a box.
 * @param {Box} art @param {Box} box
 */
function fitted(art, box) {
  const scale = Math.min(box.width / art.width, box.height / art.height);
  return { width: art.width * scale, height: art.height * scale };
}

/**
 * Where a tile's art goes, after flips.
 * @param {Tile} tile @param {Box} art @param {Box} cell @param {boolean} swapped Whether it is flipped diagonally.
 */
function placeArt({ tileset, layer }, art, cell, swapped) {
  const room = tileset.fitsCell ? cell : art;
  const size = tileset.keepsAspect ? fitted(art, room) : room;
  const [width, height] = (swapped ? [size.height, size.width] : [size.width, size.height]).map(Math.round);
  const [roomWidth, roomHeight] = swapped ? [room.height, room.width] : [room.width, room.height];
  const x = Math.trunc((cell.width - roomWidth) * layer.alignment.x) + Math.trunc((roomWidth - width) / 2);
  const y = Math.trunc((cell.height - roomHeight) * layer.alignment.y) + Math.trunc((roomHeight - height) / 2);
  return {
    x: cell.x + x + Math.round((tileset.offset.x * size.width) / art.width),
    y: cell.y + y + Math.round((tileset.offset.y * size.height) / art.height),
    width,
    height,
  };
}
