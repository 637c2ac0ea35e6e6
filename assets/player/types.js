// What the map's data holds. "World" positions are the map's own pixels; "screen" positions are the canvas's.

/**
 * @typedef {{x: number, y: number}} Point
 * @typedef {{x: number, y: number, width: number, height: number}} Box
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {Record<string, any>} Properties
 *
 * @typedef {object} TileInfo
 * @property {string} [name]
 * @property {Properties} [properties]
 * @property {number} [image] Its own picture, if it is not on the sheet.
 * @property {{index: number, milliseconds: number}[]} [animation]
 *
 * @typedef {{name: string, image?: number, tileWidth: number, tileHeight: number, margin: number, spacing: number,
 *   columns: number, tileCount: number, offset: Point, fitsCell: boolean, keepsAspect: boolean,
 *   tiles: Record<number, TileInfo>}} Tileset
 *
 * @typedef {object} LayerBase The settings of its groups are part of its own.
 * @property {string} name
 * @property {boolean} visible
 * @property {number} opacity
 * @property {Point} offset
 * @property {Point} parallax How fast it scrolls, as a share of the camera's speed.
 * @property {GlobalCompositeOperation} blend
 * @property {string} [tint]
 * @property {Properties} properties
 *
 * @typedef {object} Cells
 * @property {"tiles" | "values"} kind Values are data for your code, and are never drawn.
 * @property {Point} alignment Where art of another size sits in its cell: 0 is the left or top, 1 the right or bottom.
 * @property {boolean} clip Whether such art is cut at the cell's edge.
 * @property {number} overhang How many pixels it can reach past the cell.
 * @property {{tileset: number, first: number}[]} tilesets Each with the number of its first tile.
 * @property {number} empty The number of an empty cell.
 * @property {number[][]} data Tile numbers, as data[row][column].
 * @property {number[][]} [flips] The sum of 1 for horizontal, 2 for vertical and 4 for diagonal. On a hexagonal map,
 *   4 turns by 60 degrees and 8 by 120.
 * @property {Box[]} rectangles
 *
 * @typedef {LayerBase & Cells} TileLayer
 * @typedef {LayerBase & {kind: "objects", depthSorted: boolean, objects: MapObject[]}} ObjectLayer
 * @typedef {LayerBase & {kind: "image", image?: number, repeatX: boolean, repeatY: boolean}} ImageLayer
 * @typedef {TileLayer | ObjectLayer | ImageLayer} Layer
 *
 * @typedef {object} MapObject Its x, y, width, height, rotation and points are as the editor shows them.
 * @property {number} id
 * @property {string} name
 * @property {string} type
 * @property {string} shape
 * @property {boolean} visible
 * @property {number} opacity
 * @property {Properties} properties Its own, over its tile's, over its type's.
 * @property {Point} position In the world, without its layer's offset.
 * @property {Point} across One step along its own x, in the world.
 * @property {Point} down One step along its own y.
 * @property {Box} box Around it, in those steps from its position.
 * @property {{tileset: number, index: number, flips: number}} [tile]
 * @property {string} [text]
 * @property {number} [image] The picture of its text.
 *
 * @typedef {object} Grid Where the cells are.
 * @property {string} orientation
 * @property {Point} first The first corner of the cell in column 0 and row 0.
 * @property {Point} across The step to the next column.
 * @property {Point} down The step to the next row.
 * @property {Point} stagger Moves odd columns by y and odd rows by x.
 * @property {Point[]} outline A cell's corners, clockwise from its first.
 * @property {Box} box Where art of the cell's size goes, from that corner.
 * @property {Point} order Whether columns and rows are painted forwards (1) or backwards (-1).
 *
 * @typedef {{name: string, width: number, height: number, tileWidth: number, tileHeight: number, empty: number,
 *   firstColumn: number, firstRow: number, grid: Grid, bounds: Box, reach: Box, background?: string,
 *   parallaxOrigin: Point, properties: Properties, tilesets: Tileset[], layers: Layer[], rectangles: Box[],
 *   images: string[]}} MapData Nothing is drawn outside its reach, but for images that repeat and slide.
 *
 * @typedef {{layer: TileLayer, column: number, row: number, number: number, flips: number, tileset: Tileset,
 *   index: number, name: string, properties: Properties}} Tile
 *
 * @typedef {object} Hooks Each draws in world positions. A "before" hook may return false to skip what follows.
 * @property {(context: Context) => boolean | void} [beforeFrame]
 * @property {(context: Context) => void} [afterFrame]
 * @property {(context: Context, tile: Tile | MapObject, box: Box) => void} [overTile] Runs in every frame, for each
 *   tile and tile object in view that has properties.
 * @property {(context: Context, area: Box) => boolean | void} [beforeChunk] These four run only when a chunk is made.
 * @property {(context: Context, area: Box) => void} [afterChunk]
 * @property {(context: Context, tile: Tile, box: Box) => boolean | void} [beforeTile]
 * @property {(context: Context, tile: Tile, box: Box) => void} [afterTile]
 */
