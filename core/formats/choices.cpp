#include "core/formats/choices.hpp"

#include "core/base/error.hpp"
#include "core/base/limits.hpp"

namespace tilewright {
namespace {

void add_quoted(std::string& list, const std::string& name) {
  list += fmt::format("{}\"{}\"", list.empty() ? "" : ", ", name);
}

}  // namespace

const Option map_option{"map", "Map", "The map to write (default: the first)", OptionKind::map};
const Option layer_option{"layer", "Layers", "A layer to write; repeat for more (default: all)", OptionKind::layers};
const Option first_option{"first",
                          "First tile",
                          "The number of a sheet's first tile (default: the project's, or 0)",
                          OptionKind::integer,
                          {},
                          -limits::tile_number,
                          limits::tile_number};
const Option empty_option{"empty",
                          "Empty cell",
                          "The number of an empty cell (default: the project's, or -1)",
                          OptionKind::integer,
                          {},
                          -limits::tile_number,
                          limits::tile_number};
const Option rle_option{"rle", "Compress (RLE)", "Hold cells as count,value pairs", OptionKind::toggle};

const Map& chosen_map(const Project& project, const Options& options) {
  const std::optional<std::string> name = options.text(map_option);
  if (!name) return *project.maps.front();
  std::string known;
  for (const Shared<Map>& map : project.maps) {
    if (map->name == *name) return *map;
    add_quoted(known, map->name);
  }
  throw Error("there is no map \"{}\"; the maps are {}", *name, known);
}

std::vector<const Layer*> chosen_layers(const Map& map, const Options& options) {
  std::vector<const Layer*> layers = tile_layers(map);
  const std::vector<std::string> names = options.list(layer_option);
  if (names.empty()) return layers;
  for (const std::string& name : names) {
    if (std::ranges::find(layers, name, &Layer::name) != layers.end()) continue;
    std::string known;
    for (const Layer* layer : layers) add_quoted(known, layer->name);
    throw Error("the map \"{}\" has no layer \"{}\"; its layers are {}", map.name, name, known);
  }
  std::erase_if(layers, [&](const Layer* layer) { return std::ranges::find(names, layer->name) == names.end(); });
  return layers;
}

Numbering chosen_numbering(const Project& project, const Options& options) {
  return {options.integer(first_option).value_or(project.numbering.first),
          options.integer(empty_option).value_or(project.numbering.empty)};
}

}  // namespace tilewright
