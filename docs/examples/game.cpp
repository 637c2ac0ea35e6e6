// Loads a project and asks what a game would: library_example projects/meadow.json

#include <iostream>

#include "core/tilewright.hpp"

namespace tw = tilewright;

int main(int argc, char** argv) try {
  const tw::Project project = tw::load_project(argc > 1 ? argv[1] : "projects/meadow.json");
  const tw::Map& map = *project.maps.front();

  const tw::WorldPoint player{40, 296};  // In the map's pixels.
  for (const tw::PlacedTile& tile : tw::tiles_at(project, map, tw::cell_at(map, player))) {
    std::cout << tile.layer->name << ": tile " << tile.number << ' ' << tile.name
              << (tw::is_true(*tile.properties, "solid") ? " (solid)\n" : "\n");
  }

  const std::vector<tw::CellRect> walls = tw::collision_rectangles(project, map, {.field = "solid"});
  std::cout << walls.size() << " collision rectangles\n";

  int sprites = 0;
  tw::for_each_visible_sprite(project, map, {0, 0, 320, 180}, [&](const tw::VisibleSprite& sprite) {
    // A game draws `sprite.source` of `*sprite.image` at `sprite.destination` here.
    if (sprite.image) ++sprites;
  });
  std::cout << sprites << " sprites in view\n";
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}
