#include "tests/support/maps.hpp"

#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

constexpr std::string_view digits = "0123456789abcdefghijklmnopqrstuvwxyz";

void fill(Project& project, LayerRef layer, const Picture& rows) {
  TileLayer& tiles = edit_tiles(project, layer);
  tiles.tilesets = {{project.tilesets.front()->id}};
  for (int y = 0; y < std::ssize(rows); ++y) {
    for (int x = 0; x < std::ssize(rows[y]); ++x) {
      if (rows[y][x] != '.') tiles.cells.set({x, y}, Cell(0, static_cast<int>(digits.find(rows[y][x]))));
    }
  }
}

}  // namespace

Project project_from(const Picture& rows) {
  Project project = new_project({static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
  add_tileset(project, {.name = "sheet", .columns = 6, .tile_count = 36});
  fill(project, ground, rows);
  return project;
}

LayerRef add_layer_from(Project& project, const std::string& name, const Picture& rows) {
  const MapId map = project.maps.front()->id;
  const LayerRef layer{map, add_layer(project, {map, {}})};
  edit_layer(project, layer).name = name;
  fill(project, layer, rows);
  return layer;
}

Picture picture_of(const Project& project, LayerRef layer) {
  const CellRect bounds = find_map(project, layer.map)->bounds;
  const TileLayer& tiles = *find_layer(project, layer)->tiles();
  const TileNumbers numbers(project, tiles, {});
  Picture rows;
  for (int y = bounds.top; y < bounds.bottom; ++y) {
    std::string& row = rows.emplace_back();
    for (int x = bounds.left; x < bounds.right; ++x) {
      const int number = numbers.number(tiles.cells.at({x, y}));
      if (number < 0) {
        row += '.';
      } else {
        row += number < std::ssize(digits) ? digits[number] : '?';
      }
    }
  }
  return rows;
}

}  // namespace tilewright
