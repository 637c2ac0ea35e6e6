#include <fmt/format.h>

#include "core/base/hash.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/project/field_writer.hpp"
#include "core/formats/tiled/element.hpp"
#include "core/formats/tiled/tiled_formats.hpp"

namespace tilewright::tiled {

std::string types_fingerprint(const Project& project) {
  const std::string text = text_from([&](Sink& sink) {
    JsonWriter json(sink);
    json.begin_object();
    FieldWriter(json, project, {}).fields(Project{.object_types = project.object_types, .enums = project.enums});
    json.end();
  });
  return fmt::format("{:016x}", hash_of(text));
}

std::vector<std::string> losses(const Project& project) {
  std::vector<std::string> lost;
  const auto check = [&](bool is_lost, std::string_view what) {
    if (is_lost) lost.emplace_back(what);
  };
  const auto any_layer = [&](auto test) {
    return std::ranges::any_of(all_tile_layers(project),
                               [&](LayerRef ref) { return test(*find_layer(project, ref)->tiles()); });
  };
  const auto any_tileset = [&](auto test) {
    return std::ranges::any_of(project.tilesets,
                               [&](const auto& tileset) { return !tileset->values && test(*tileset); });
  };
  const bool has_types = !project.object_types.empty() || !project.enums.empty() || project.tiled.contains(".types");
  check(project.maps.size() > 1, "the other maps");
  check(any_layer([](const TileLayer& tiles) { return tiles.values; }),
        "the names and colours of values, whose layers become hidden tile layers");
  check(any_layer([](const TileLayer& tiles) { return tiles.clip || tiles.alignment != Anchor::bottom_left; }),
        "the alignment and clipping of layers");
  check(any_layer([](const TileLayer& tiles) { return tiles.grid.has_value(); }),
        "layers' own cell sizes, so the map gets the finest grid that they need");
  check(std::ranges::any_of(project.maps,
                            [](const auto& map) {
                              return std::ranges::any_of(all_layers(*map), [](const Layer* layer) {
                                return layer->image() && (layer->image()->part || layer->image()->scaled);
                              });
                            }),
        "scaled image layers, which become objects");
  check(any_tileset([](const Tileset& tileset) {
          return std::ranges::any_of(
              tileset.tiles, [](const auto& entry) { return !entry.second.name.empty() || entry.second.color; });
        }),
        "the names and colours of tiles");
  check(any_tileset([](const Tileset& tileset) { return awaits_its_file(tileset) && !tileset.tiles.empty(); }),
        "changes to a tileset whose file is missing");
  check(has_types && types_fingerprint(project) != note(project.tiled, ".types"),
        "the object types and enums defined here");
  check(std::ranges::any_of(project.maps, [](const auto& map) { return map->trim.value_or(Size{}) != Size{}; }),
        "a level's exact size in pixels");
  check(any_layer([](const TileLayer& tiles) { return tiles.rules.has_value(); }),
        "the rules of rule layers, whose tiles are kept");
  check(!project.stamps.empty(), "saved stamps");
  check(!project.exports.empty(), "saved exports");
  check(!project.properties.empty(), "the project's properties");
  check(project.numbering != Numbering{}, "the choice of first and empty numbers");
  return lost;
}

}  // namespace tilewright::tiled
