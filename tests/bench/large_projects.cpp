#include "tests/bench/large_projects.hpp"

#include <fmt/format.h>

#include "core/base/grid_algorithms.hpp"
#include "core/base/hash.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/maps.hpp"
#include "core/edit/tilesets.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "tests/bench/large_map.hpp"

namespace tilewright {
namespace {

int grown(int side, int scale) { return static_cast<int>(std::lround(side * std::sqrt(scale / 10.0))); }

Project cells(int scale, ImageStore& images) { return large_map(grown(2048, scale), images); }

template <Orientation Kind>
Project projected(int scale, ImageStore& images) {
  Project project = large_map(grown(1024, scale), images);
  Map& map = project.maps[0].edit();
  apply_settings(map, with_orientation(settings_of(map), Kind, map.tile));
  return project;
}

Project infinite(int scale, ImageStore& images) {
  Project project = large_map(grown(1024, scale), images);
  MapSettings settings = settings_of(*project.maps[0]);
  settings.geometry.infinite = true;
  apply_settings(project.maps[0].edit(), settings);
  return project;
}

Project ruled(int scale, ImageStore& images) {
  Project project = with_rules(large_map(grown(1024, scale), images));
  run_rules(project);
  return project;
}

Project tiles(int scale, ImageStore& images) {
  Project project = large_map(256, images);
  const int side = grown(256, scale) * 16;
  Image sheet({side, side});
  for (int i = 0; i < side * side; ++i) sheet[{i % side, i / side}] = scramble(i % side / 8, i / side / 8) | 0xFF000000;
  const Path path = fmt::format("/sheet{}.png", scale);
  images.put(path, sheet);
  replace_sheet(project, project.tilesets[0]->id, tileset_for_sheet(path, sheet.size(), {}));
  for (Layer* layer : all_layers(project.maps[0].edit())) {
    std::uint32_t count = 0;
    layer->tiles()->cells = with_values_changed(layer->tiles()->cells, [&](Cell) {
      return Cell(0, static_cast<int>(scramble(++count) % project.tilesets[0]->tile_count));
    });
  }
  return project;
}

Project layers(int scale, ImageStore& images) {
  Project project = large_map(128, images);
  const MapId map = project.maps[0]->id;
  for (int i = 4; i < 20 * scale; ++i) duplicate_layer(project, {map, project.maps[0]->layers[1 + i % 3].id});
  return project;
}

Project maps(int scale, ImageStore& images) {
  Project project = large_map(64, images);
  for (int i = 1; i < 50 * scale; ++i) {
    Map map = *project.maps[0];
    map.id = MapId{i + 1};
    map.name = fmt::format("room {}", i);
    map.position = {1024.0 * (i % 25), 1024.0 * floor_div(i, 25)};
    project.maps.emplace_back(std::move(map));
  }
  return project;
}

Project objects(int scale, ImageStore& images) {
  Project project = large_map(512, images);
  Map& map = project.maps[0].edit();
  ObjectLayer crowd;
  for (int i = 0; i < 5000 * scale; ++i) {
    Object object{.id = ObjectId{++map.last_object_id}, .name = fmt::format("thing {}", i), .width = 16, .height = 16};
    object.x = scramble(i, 1) % 8192;
    object.y = scramble(i, 2) % 8192;
    if (i % 2 == 0) object.figure = Figure::tile;
    if (i % 2 == 0) object.tile = TileRef{project.tilesets[0]->id, 128 + i % 128};
    object.properties["health"] = std::int64_t{i % 10};
    crowd.objects.push_back(object);
  }
  map.layers.push_back({.id = unused_layer_id(map), .name = "things", .content = crowd});
  return project;
}

}  // namespace

std::span<const LargeProject> large_projects() {
  static constexpr std::array all{LargeProject{"cells", cells},
                                  LargeProject{"isometric", projected<Orientation::isometric>},
                                  LargeProject{"staggered", projected<Orientation::staggered>},
                                  LargeProject{"hexagonal", projected<Orientation::hexagonal>},
                                  LargeProject{"oblique", projected<Orientation::oblique>},
                                  LargeProject{"infinite", infinite},
                                  LargeProject{"rules", ruled},
                                  LargeProject{"tiles", tiles},
                                  LargeProject{"layers", layers},
                                  LargeProject{"maps", maps},
                                  LargeProject{"objects", objects}};
  return all;
}

Project with_edits(Project project, int turn) {
  constexpr int turns = 50;
  for (Shared<Map>& map : project.maps) {
    const CellRect bounds = map->bounds;
    for (Layer* layer : all_layers(map.edit())) {
      if (layer->objects()) {
        layer->objects()->objects.edit_if(
            [&](const Object& object) { return static_cast<int>(object.id) % turns == turn; },
            [](Object& object) { ++object.x; });
      }
      for (int y = turn; y < bounds.bottom && layer->tiles() && !layer->tiles()->rules; y += turns)
        layer->tiles()->cells.fill({0, y, bounds.right, y + 1}, Cell(0, 3));
    }
  }
  return project;
}

}  // namespace tilewright
