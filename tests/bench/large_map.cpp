#include "tests/bench/large_map.hpp"

#include "core/base/grid_builder.hpp"
#include "core/base/hash.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/tilesets.hpp"

namespace tilewright {
namespace {

// The top half is opaque ground, and the bottom half discs on nothing.
Image sheet() {
  Image image({256, 256});
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) {
      const bool ground = y < 128;
      const Pixel color = (scramble(y / 16, ground ? 0 : x / 16) & 0x00BFBFBF) + scramble(x, y) % 24 * 0x010101;
      image[{x, y}] = ground || std::hypot(x % 16 - 7.5, y % 16 - 7.5) < 5.5 ? color | 0xFF000000 : 0;
    }
  }
  return image;
}

Cell ground_at(int x, int y) {
  const std::uint32_t variant = scramble(x, y) % 90;
  return {0, static_cast<int>(scramble(x / 24, y / 24) % 8 * 16 + (variant < 45 ? 0 : variant % 16))};
}

Cell detail_at(int x, int y, std::uint32_t percent, int run) {
  return scramble(x / run + percent, ~y) % 100 < percent ? Cell(0, static_cast<int>(128 + scramble(y, x) % 128))
                                                         : Cell{};
}

}  // namespace

Project large_map(int side, ImageStore& images) {
  Project project = new_project({side, side});
  images.put("/large.png", sheet());
  const TilesetId tileset = add_tileset(project, tileset_for_sheet("/large.png", {256, 256}, {}));
  Map& map = project.maps[0].edit();
  map.layers.clear();
  const auto add = [&](const char* name, auto cell_at) {
    GridBuilder<Cell> cells(map.bounds);
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) cells.add(cell_at(x, y));
    }
    map.layers.push_back({.id = unused_layer_id(map), .name = name, .content = TileLayer{{{tileset}}, cells.finish()}});
  };
  add("ground", ground_at);
  add("detail", [](int x, int y) { return detail_at(x, y, 30, 3); });
  add("sparse", [](int x, int y) { return detail_at(x, y, 5, 2); });
  add("rare", [](int x, int y) { return detail_at(x, y, 1, 1); });
  return project;
}

Project with_rules(Project project) {
  Tileset& sheet = project.tilesets.front().edit();
  TerrainSet& terrain = sheet.terrain_sets.emplace_back(TerrainSet{.terrains = {{.name = "sea"}, {.name = "land"}}});
  for (int i = 0; i < 16; ++i)
    terrain.tiles.push_back({i, {0, 1 + (i & 1), 0, 1 + (i >> 1 & 1), 0, 1 + (i >> 2 & 1), 0, 1 + (i >> 3)}});
  RuleSet set;
  for (int kind = 0; kind < 8; ++kind) {
    RuleCheck is{.tileset = sheet.id};
    for (int i = 0; i < 16; ++i) is.tiles.push_back(kind * 16 + i);
    const auto at = [&](CellPoint place, bool negated) { return RuleCheck{place, negated, is.tileset, is.tiles}; };
    const RuleStamp one = rule_stamp(sheet, CellRect::at({kind, 8}, {1, 1}));
    set.rules.push_back(
        {.checks = {is, at({-1, 0}, true), at({0, -1}, false)}, .stamps = {one}, .mirror_x = true, .mirror_y = true});
    set.rules.push_back({.checks = {is, at({0, -2}, false)},
                         .stamps = {rule_stamp(sheet, CellRect::at({kind, 9}, {2, 3}))},
                         .chance = 0.02});
    set.rules.push_back(
        {.checks = {is}, .stamps = {one, rule_stamp(sheet, CellRect::at({kind, 12}, {1, 1}))}, .chance = 0.1});
  }
  add_rule_layer(project, {MapId{1}, LayerId{1}}, add_rule_set(project, set));
  return project;
}

}  // namespace tilewright
