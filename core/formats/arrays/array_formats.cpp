#include "core/formats/arrays/array_formats.hpp"

#include "core/formats/choices.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

void write_json(const WriteRequest& request) {
  const Map& map = chosen_map(request.project, request.options);
  JsonWriter json(request.open(request.path));
  json.begin_object();
  json.key("width").integer(map.bounds.width());
  json.key("height").integer(map.bounds.height());
  json.key("layers").begin_array();
  for (const Layer* layer : chosen_layers(map, request.options)) {
    const TileNumbers numbers(request.project, *layer->tiles(), chosen_numbering(request.project, request.options));
    std::vector<Cell> cells(map.bounds.width());
    json.begin_object();
    json.key("name").text(layer->name);
    write_json_grid(json.key("data"), map.bounds, false, [&](int y, std::span<int> row) {
      layer->tiles()->cells.read_row({map.bounds.left, y}, cells);
      std::ranges::transform(cells, row.begin(), [&](Cell cell) { return numbers.number(cell); });
    });
    json.end();
  }
  json.end();
  json.end();
}

}  // namespace

std::vector<Format> array_formats() {
  return {{.name = "arrays",
           .label = "JSON arrays",
           .extension = ".json",
           .by_extension = false,
           .leaves_out = "Arrays hold only tile numbers.",
           .write = write_json,
           .write_options = {&map_option, &layer_option, &first_option, &empty_option}}};
}

}  // namespace tilewright
