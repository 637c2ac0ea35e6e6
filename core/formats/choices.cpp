#include "core/formats/choices.hpp"

#include <set>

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
const Option accepts_losses_option{"accepts-losses", "", "", OptionKind::flag};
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

std::vector<const Layer*> chosen_leaves(const Map& map, const Options& options) {
  const std::vector<const Layer*> layers = all_layers(map);
  const std::vector<std::string> names = options.list(layer_option);
  for (const std::string& name : names) {
    if (std::ranges::find(layers, name, &Layer::name) != layers.end()) continue;
    std::string known;
    for (const Layer* layer : layers) add_quoted(known, layer->name);
    throw Error("the map \"{}\" has no layer \"{}\"; its layers are {}", map.name, name, known);
  }
  std::vector<const Layer*> leaves;
  std::set<const Layer*> in_chosen_group;
  for (const Layer* layer : layers) {
    if (!names.empty() && std::ranges::count(names, layer->name) == 0 && !in_chosen_group.contains(layer)) continue;
    if (const GroupLayer* group = layer->group()) {
      for (const Layer& inner : group->layers) in_chosen_group.insert(&inner);
    } else {
      leaves.push_back(layer);
    }
  }
  return leaves;
}

std::vector<const Layer*> chosen_layers(const Map& map, const Options& options) {
  std::vector<const Layer*> layers = chosen_leaves(map, options);
  std::erase_if(layers, [](const Layer* layer) { return !layer->tiles(); });
  return layers;
}

void warn_of_layers_left_out(const Map& map, const Options& options, bool holds_objects, Warnings& warnings) {
  std::string names;
  for (const Layer* layer : chosen_leaves(map, options)) {
    const bool has_objects = layer->objects() && !layer->objects()->objects.empty();
    if (layer->image() || (has_objects && !holds_objects)) add_quoted(names, layer->name);
  }
  if (names.empty()) return;
  warnings.push_back(fmt::format("this format holds no {}image layers, so it leaves out {}",
                                 holds_objects ? "" : "objects or ", names));
}

Numbering chosen_numbering(const Project& project, const Options& options) {
  return {options.integer(first_option).value_or(project.numbering.first),
          options.integer(empty_option).value_or(project.numbering.empty)};
}

}  // namespace tilewright
