// The page's controls: dragging, zooming, the read-out and the collision rectangles.

/**
 * With room for tall art above the first row.
 * @param {TileMap} game
 */
function showAll(game) {
  game.fit(game.map.layers.reduce((most, layer) => Math.max(most, "overhang" in layer ? layer.overhang : 0), 0));
}

/** @param {string} id */
const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));

/** @param {string} source @returns {Promise<HTMLImageElement>} */
function loadImage(source) {
  return new Promise((resolve, reject) => {
    const image = new Image();
    image.onload = () => resolve(image);
    image.onerror = reject;
    image.src = source;
  });
}

/** @param {TileMap} game @param {Point} point */
function describe(game, point) {
  const { column, row } = game.projection.cellAt(point);
  if (column < 0 || row < 0 || column >= game.map.width || row >= game.map.height) return game.map.name;
  const tiles = game.tilesAt(point).map((tile) => `${tile.layer.name}: ${tile.number} ${tile.name}`.trim());
  return [`Column ${column}, row ${row}`, ...tiles].join("   ·   ");
}

/** @param {TileMap} game */
function addControls(game) {
  const { canvas } = game;
  // Where each finger, or the pressed mouse, last was.
  /** @type {Map<number, Point>} */
  const held = new Map();
  canvas.addEventListener("pointerdown", (event) => {
    held.set(event.pointerId, { x: event.offsetX, y: event.offsetY });
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("lostpointercapture", (event) => held.delete(event.pointerId));
  canvas.addEventListener("pointermove", ({ pointerId, offsetX: x, offsetY: y }) => {
    const last = held.get(pointerId);
    const other = [...held.values()].find((point) => point !== last);
    if (last && other) {
      const gap = (/** @type {Point} */ point) => Math.hypot(point.x - other.x, point.y - other.y) + 1;
      game.zoomAt(gap({ x, y }) / gap(last), other.x, other.y);
    } else if (last) {
      game.camera.x -= (x - last.x) / game.camera.zoom;
      game.camera.y -= (y - last.y) / game.camera.zoom;
    }
    if (last) held.set(pointerId, { x, y });
    element("readout").textContent = describe(game, game.screenToWorld(x, y));
  });
  canvas.addEventListener("wheel", (event) => {
    event.preventDefault();
    game.zoomAt(2 ** (-event.deltaY / 400), event.offsetX, event.offsetY);
  });
  element("fit").addEventListener("click", () => showAll(game));
}

/** @param {TileMap} game */
function drawRectangles(game) {
  const { context, canvas, camera } = game;
  const size = { width: canvas.clientWidth / camera.zoom, height: canvas.clientHeight / camera.zoom };
  context.fillStyle = "rgba(255, 60, 90, 0.3)";
  context.strokeStyle = "rgb(255, 60, 90)";
  context.lineWidth = 1.5 / camera.zoom;
  const view = { ...game.screenToWorld(0, 0), ...size };
  const { projection } = game;
  const inView = projection.staggers ? projection.cellsIn(view) : [];
  for (const cells of game.map.rectangles.filter((each) => overlap(projection.boxOf(each), view))) {
    // A staggered rectangle has no straight sides, so each of its cells is shown.
    const outlines = projection.staggers
      ? inView
          .filter(({ column, row }) => overlap(cells, { x: column, y: row, width: 1, height: 1 }))
          .map(({ column, row }) => projection.outline(column, row))
      : [cornersOf(cells).map(({ x, y }) => projection.corner(x, y))];
    for (const outline of outlines) {
      context.beginPath();
      for (const { x, y } of outline) context.lineTo(x, y);
      context.closePath();
      context.fill();
      context.stroke();
    }
  }
}

async function start() {
  /** @type {MapData} */
  const map = JSON.parse(element("map").textContent ?? "");
  const canvas = /** @type {HTMLCanvasElement} */ (element("view"));
  const collision = /** @type {HTMLInputElement} */ (element("collision"));
  const game = new TileMap(canvas, map, await Promise.all(map.images.map(loadImage)));
  document.title = map.name;
  canvas.style.background = map.background ?? "";
  showAll(game);
  addControls(game);
  setup(game);

  function frame() {
    game.time = performance.now();
    game.draw();
    if (collision.checked) drawRectangles(game);
    element("zoom").textContent = `${Math.round(game.camera.zoom * 100)}%`;
    requestAnimationFrame(frame);
  }
  frame();
}

addEventListener("load", start);
