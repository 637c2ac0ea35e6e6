// The page's controls: dragging, zooming, the read-out and the collision rectangles.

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
  if (!overlap({ ...point, width: 0, height: 0 }, game.projection.bounds)) return game.map.name;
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
  element("fit").addEventListener("click", () => game.fit());
}

/** @param {TileMap} game */
function drawRectangles(game) {
  const { context, canvas, camera } = game;
  const size = { width: canvas.clientWidth / camera.zoom, height: canvas.clientHeight / camera.zoom };
  context.fillStyle = "rgba(255, 60, 90, 0.3)";
  context.strokeStyle = "rgb(255, 60, 90)";
  context.lineWidth = 1.5 / camera.zoom;
  for (const box of game.rectangles(null, { ...game.screenToWorld(0, 0), ...size })) {
    context.fillRect(box.x, box.y, box.width, box.height);
    context.strokeRect(box.x, box.y, box.width, box.height);
  }
}

async function start() {
  /** @type {MapData} */
  const map = JSON.parse(element("map").textContent ?? "");
  const canvas = /** @type {HTMLCanvasElement} */ (element("view"));
  const collision = /** @type {HTMLInputElement} */ (element("collision"));
  const game = new TileMap(canvas, map, await Promise.all(map.images.map(loadImage)));
  document.title = map.name;
  game.fit();
  addControls(game);
  setup(game);

  function frame() {
    game.draw();
    if (collision.checked) drawRectangles(game);
    element("zoom").textContent = `${Math.round(game.camera.zoom * 100)}%`;
    requestAnimationFrame(frame);
  }
  frame();
}

addEventListener("load", start);
