// ===================================================================================================================
// YOUR CODE GOES HERE. Exporting again replaces this page, so work on a copy.
// ===================================================================================================================

/**
 * Runs once, when the art has loaded. Take the slashes off an example to try it.
 * @param {TileMap} game
 */
function setup(game) {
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
  //   if (tile) game.setTile(tile.layer, tile.column, tile.row, game.map.empty);
  // });
}

// ===================================================================================================================
// END OF YOUR CODE. Below are the engine, the map's data and the page's controls.
// ===================================================================================================================
