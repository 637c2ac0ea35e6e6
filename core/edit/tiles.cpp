#include "core/edit/tiles.hpp"

#include <set>

#include "core/base/error.hpp"
#include "core/base/hash.hpp"
#include "core/edit/layers.hpp"

namespace tilewright {

Stamp stamp_from_sheet(const Tileset& tileset, const Mask& places) {
  const CellRect block = used_area(places);
  Stamp stamp = stamp_from_sheet(tileset, block);
  stamp.cells = masked(stamp.cells, cropped(places, block, -block.origin()));
  return stamp;
}

Mask tiles_on_sheet(const Stamp& stamp, const Tileset& tileset) {
  Mask places;
  for_each_value(stamp.cells, [&](CellPoint, Cell cell) {
    if (stamp.tilesets[cell.slot()] != tileset.id || cell.index() >= tileset.tile_count) return;
    places.set({cell.index() % tileset.columns, cell.index() / tileset.columns}, 1);
  });
  return places;
}

std::vector<TileRef> tiles_of(const Stamp& stamp) {
  std::set<std::pair<int, int>> seen;
  for_each_value(stamp.cells, [&](CellPoint, Cell cell) { seen.emplace(cell.slot(), cell.index()); });
  std::vector<TileRef> tiles;
  tiles.reserve(seen.size());
  for (const auto& [slot, index] : seen) tiles.push_back({stamp.tilesets[slot], index});
  return tiles;
}

void edit_each_tile(Project& project, const std::vector<TileRef>& tiles, const std::function<void(Tile&)>& change) {
  for (const TileRef tile : tiles) {
    std::map<int, Tile>& known = edit_tileset(project, tile.tileset).tiles;
    change(known[tile.index]);
    if (known[tile.index] == Tile{}) known.erase(tile.index);
  }
}

std::function<CellPoint(CellPoint)> lottery(const Project& project, const Stamp& stamp, std::uint32_t seed) {
  std::vector<CellPoint> places;
  std::vector<double> totals;
  double total = 0;
  for_each_value(stamp.cells, [&](CellPoint at, Cell cell) {
    places.push_back(at);
    totals.push_back(total += std::max(0.0, tile_at(project, {stamp.tilesets[cell.slot()], cell.index()}).weight));
  });
  if (total <= 0) throw Error("Every tile on the brush has a weight of 0, so the random brush takes none.");
  return [=](CellPoint at) { return places[lot_by_weight(luck_at(at, seed), totals)]; };
}

void check_suits(const Project& project, const TileLayer& tiles, const Stamp& stamp) {
  const bool carries_values = find_tileset(project, stamp.tilesets.front())->values;
  if (tiles.values && stamp.tilesets != std::vector{tiles.tilesets.front().tileset}) {
    throw Error("This is a value layer. Pick one of its values in the palette.");
  }
  if (!tiles.values && carries_values) throw Error("Values go on a value layer. Pick a tile in the palette.");
}

void add_pictures(Tileset& tileset, const std::vector<std::pair<Path, Size>>& pictures) {
  for (const auto& [path, size] : pictures) {
    check_layout({size});
    if (tileset.tile_count == 0) tileset.layout.tile = size;
    tileset.tiles[tileset.tile_count++] = {.name = to_text(path.stem()), .image = path, .size = size};
  }
}

int duplicate_tile(Tileset& tileset, int index) {
  Tile copy = tileset.tiles.at(index);
  copy.name.clear();
  tileset.tiles[tileset.tile_count] = std::move(copy);
  return tileset.tile_count++;
}

Color distinct_color(int position) {
  static constexpr std::array<Color, 8> colors{{{232, 84, 84},
                                                {72, 150, 240},
                                                {245, 190, 66},
                                                {90, 200, 120},
                                                {180, 110, 235},
                                                {60, 205, 205},
                                                {245, 135, 60},
                                                {240, 120, 180}}};
  return colors[position % colors.size()];
}

int add_value(Tileset& values) {
  const int index = values.tile_count++;
  values.tiles[index] = {.name = fmt::format("value {}", index + 1), .color = distinct_color(index)};
  return index;
}

Project collision_as_project(const Project& project, TileRef tile) {
  Tileset plain = *find_tileset(project, tile.tileset);
  plain.offset = {};
  TileLayer art{.tilesets = {{tile.tileset}}};
  art.cells.set({}, Cell(0, tile.index));
  ObjectLayer shapes{.depth_sorted = false, .color = Color{255, 200, 80}};
  for (const Object& shape : tile_at(project, tile).collision) shapes.objects.push_back(shape);
  Map map{.bounds = {0, 0, 1, 1},
          .tile = tile_source(plain, tile.index).area.size(),
          .layers = {{.content = art}, {.name = "shapes", .content = shapes}}};
  Warnings ignored;
  give_unique_ids(map, ignored);
  return {.tilesets = {Shared(std::move(plain))}, .maps = {Shared(std::move(map))}};
}

std::vector<Object> collision_from(const Project& edited) {
  const PagedList<Object>& shapes = edited.maps.front()->layers.back().objects()->objects;
  return {shapes.begin(), shapes.end()};
}

}  // namespace tilewright
