#include "core/formats/levels/level_import.hpp"

#include "core/base/grid_builder.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/tilesets.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {

void LevelImport::note(const std::string& text) {
  if (notes_.insert(text).second) context_.warnings.push_back(text);
}

Map LevelImport::start_map(const std::string& name, Size pixels, std::span<const LayerGrid> grids, Size usual) {
  const auto uses = [&](const LayerGrid& grid) {
    return std::pair(std::ranges::count(grids, grid.cell, &LayerGrid::cell), grid.cell.area());
  };
  const Size tile = grids.empty() ? usual : std::ranges::max(grids, {}, uses).cell;
  Size reach = pixels;
  for (const auto& [cell, cells] : grids) {
    check_map_size(std::max(1, cells.width), std::max(1, cells.height));
    if (cell != tile) cells_ += cells.area();
    if (cell == tile)
      reach = {std::max(reach.width, cells.width * cell.width), std::max(reach.height, cells.height * cell.height)};
  }
  const Size cells{ceil_div(reach.width, tile.width), ceil_div(reach.height, tile.height)};
  check_map_size(cells.width, cells.height);
  cells_ += cells.area() * std::ranges::count(grids, tile, &LayerGrid::cell);
  check_project_cells(cells_);
  return {.id = MapId{static_cast<int>(project_.maps.size()) + 1},
          .name = unused_name(name, [&](const std::string& other) { return map_names_.contains(other); }),
          .bounds = CellRect::at({}, cells),
          .tile = tile,
          .trim = Size{std::min(limits::offset, cells.width * tile.width - pixels.width),
                       std::min(limits::offset, cells.height * tile.height - pixels.height)}};
}

void LevelImport::add_map(Map map) {
  if (map.layers.empty()) map.layers.push_back({.name = "ground"});
  give_unique_ids(map, context_.warnings);
  for (Layer* layer : all_layers(map)) {
    if (layer->tiles()) reserve_unknown_tiles(project_, *layer->tiles());
  }
  map_names_.insert(map.name);
  project_.maps.emplace_back(std::move(map));
}

TileLayer LevelImport::value_layer(const Map& map, const LayerGrid& grid, TilesetId set, std::span<const int> values) {
  if (values.empty()) return value_layer(map, grid, set, {}, 0);
  if (std::ssize(values) != grid.cells.area()) {
    throw Error("there are {} for a layer of {} x {}", counted(std::ssize(values), "cell"), grid.cells.width,
                grid.cells.height);
  }
  GridBuilder<Cell> builder(CellRect::at({}, grid.cells));
  for (const int value : values) builder.add_run(1, value == 0 ? Cell{} : Cell(0, value - 1));
  return value_layer(map, grid, set, builder.finish(), std::ranges::max(values));
}

TileLayer LevelImport::value_layer(const Map& map, const LayerGrid& grid, TilesetId set, Grid<Cell> cells, int most) {
  int& count = edit_tileset(project_, set).tile_count;
  count = std::max(count, most);
  return {.tilesets = {{set}}, .cells = std::move(cells), .values = true, .grid = grid.unless_that_of(map)};
}

TileRef LevelImport::picture(const Path& image, const PixelRect& area) {
  if (pictures_ == TilesetId{}) {
    pictures_ = add_tileset(
        project_, {.name = "pictures", .layout = {area.size()}, .columns = 4, .object_alignment = Anchor::top_left});
  }
  Tileset& tileset = edit_tileset(project_, pictures_);
  const auto [entry, added] =
      picture_indices_.try_emplace({image, area.left, area.top, area.right, area.bottom}, tileset.tile_count);
  if (added) tileset.tiles[tileset.tile_count++] = {.image = image, .size = area.size(), .corner = area.origin()};
  return {pictures_, entry->second};
}

std::optional<OwnGrid> LayerGrid::unless_that_of(const Map& map) const {
  if (cell == map.tile) return std::nullopt;
  return OwnGrid{cell, {0, 0, std::max(1, cells.width), std::max(1, cells.height)}};
}

double read_pixels(const JsonValue& json) { return json.number(-limits::offset / 2.0, limits::offset / 2.0); }

}  // namespace tilewright
