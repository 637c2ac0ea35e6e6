// ===================================================================================================================
// YOUR CODE GOES HERE. Exporting again replaces this page, so work on a copy.
// ===================================================================================================================

/**
 * Runs once, when the art has loaded. Take the slashes off an example to try it.
 * @param {TileMap} game
 */
function setup(game) {
  // Flames rise from each tile whose property "particles" is true.
  game.hooks.overTile = (context, tile, box) => {
    if (tile.properties.particles) drawFlame(context, tile.properties, box, game.time);
  };

  // Keep the view inside the map, and limit the zoom:
  // game.clamp = true;
  // game.maxZoom = 8;

  // Draw on top of the map in every frame, in the map's own pixels:
  // game.hooks.afterFrame = (context) => {
  //   context.fillStyle = "gold";
  //   context.fillRect(40 + 20 * Math.sin(performance.now() / 300), 40, 8, 8);
  // };

  // Remove the top tile wherever the player double-clicks:
  // game.canvas.addEventListener("dblclick", (event) => {
  //   const tile = game.tilesAt(game.screenToWorld(event.offsetX, event.offsetY)).pop();
  //   if (tile) game.setTile(tile.layer, tile.column, tile.row, tile.layer.empty);
  // });

  // Start at the first object of the type "player":
  // Object.assign(game.camera, game.objects("player")[0].position);
}

/**
 * The properties "flameX" and "flameY" say where the wick is, in pixels from the art's top left corner.
 * @param {Context} context @param {Properties} properties @param {Box} box @param {number} time In milliseconds.
 */
function drawFlame(context, { flameX, flameY }, box, time) {
  const count = 14;
  for (let spark = 0; spark < count; spark++) {
    // Each spark lives from age 0 to 1, and then starts again.
    const age = (time / 900 + spark / count) % 1;
    const sway = Math.sin(spark * 2.4 + time / 350 + box.x) * age * 3;
    const side = 3.2 - 2.6 * age;
    const x = box.x + (flameX ?? box.width / 2) + sway;
    const y = box.y + (flameY ?? 0) - age * 14;
    context.fillStyle = `hsl(${55 - 50 * age} 100% ${80 - 30 * age}% / ${1 - age * age})`;
    context.fillRect(x - side / 2, y - side / 2, side, side);
  }
}

// ===================================================================================================================
// END OF YOUR CODE. Below are the engine, the map's data and the page's controls.
// ===================================================================================================================
