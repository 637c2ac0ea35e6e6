#include "core/formats/tile_map/tile_map_format.hpp"

#include "core/formats/choices.hpp"
#include "core/formats/json/json_reader.hpp"

namespace tilewright {
namespace {

bool has_list_of_layer_objects(std::string_view text) {
  constexpr std::string_view key = "\"layers\"";
  const std::size_t start = text.find(key);
  if (start == std::string_view::npos) return false;
  const std::size_t list = text.find_first_not_of(" \t\r\n:", start + key.size());
  if (list == std::string_view::npos || text[list] != '[') return false;
  const std::size_t first = text.find_first_not_of(" \t\r\n", list + 1);
  return first != std::string_view::npos && (text[first] == '{' || text[first] == ']');
}

// Other formats have "layers" too, but give the map a width, or make each layer a bare array. Layers that hold only a
// name and data are plain arrays.
bool recognises(std::string_view text) {
  if (!has_top_level_key(text, "layers") || has_top_level_key(text, "width")) return false;
  constexpr std::array keys{"tileSize", "tiles", "bounds", "width", "chunkSize", "opacity", "clip", "alignment"};
  const auto is_present = [&](const char* key) {
    return text.find(fmt::format("\"{}\"", key)) != std::string_view::npos;
  };
  return has_list_of_layer_objects(text) && std::ranges::any_of(keys, is_present);
}

}  // namespace

Format tile_map_format() {
  return {.name = "tile-map",
          .label = "tile-map component (JSON)",
          .extension = ".json",
          .by_extension = false,
          .leaves_out = "One map, with an image beside it for each tile used. Hidden layers get an opacity of 0.",
          .recognises = recognises,
          .read = read_tile_map,
          .write = write_tile_map,
          .write_options = {&map_option, &layer_option, &rle_option}};
}

}  // namespace tilewright
