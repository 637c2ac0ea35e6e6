// The array formats that a game loads as it runs: JSON, CSV and binary.

#include <set>

#include "core/base/text.hpp"
#include "core/formats/arrays/write/array_text.hpp"
#include "core/formats/arrays/write/array_writers.hpp"
#include "core/formats/arrays/write/object_records.hpp"
#include "core/formats/arrays/write/tile_tables.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/json/json_writer.hpp"

namespace tilewright {
namespace {

void write_record(JsonWriter& json, const Record& record) {
  json.begin_object(JsonWriter::Flow::one_line);
  for (const auto& [name, value] : record) json.key(name).property(value);
  json.end();
}

// For each tile whose `list` has items, its number and a record of each item.
template <class Item, class ToRecord>
void write_tile_lists(JsonWriter& json, std::string_view key, const TileTable& table, std::vector<Item> Tile::*list,
                      ToRecord record) {
  if (std::ranges::all_of(table.tiles, [&](const auto& entry) { return (entry.second->*list).empty(); })) return;
  json.key(key).begin_object();
  for (const auto& [number, tile] : table.tiles) {
    if ((tile->*list).empty()) continue;
    json.key(std::to_string(number)).begin_array(JsonWriter::Flow::one_line);
    for (const Item& item : tile->*list) write_record(json, record(number, item));
    json.end();
  }
  json.end();
}

// Returns each name as a JSON string, by number.
std::map<std::int64_t, std::string> write_tile_table(JsonWriter& json, const WriteRequest& request,
                                                     const TileTable& table) {
  if (table.of_values()) json.key("values").boolean(true);
  std::map<std::int64_t, std::string> names;
  if (table.has_names()) {
    std::set<std::string> taken;
    json.key("names").begin_object();
    for (const auto& [number, tile] : table.tiles) {
      if (tile->name.empty()) continue;
      std::string name = tile->name;
      while (!taken.insert(name).second) name += fmt::format(" {}", number);
      json.key(name).integer(number);
      names[number] = json_string(name);
    }
    json.end();
  }
  if (table.has_properties()) {
    json.key("properties").begin_object();
    for (const auto& [number, tile] : table.tiles) {
      if (!tile->properties.empty())
        json.key(std::to_string(number)).properties(plain_properties(request, tile->properties));
    }
    json.end();
  }
  write_tile_lists(json, "animations", table, &Tile::animation, [&](int number, const Frame& frame) {
    return Record{{"tile", std::int64_t{table.sheet_starts.at(number)} + frame.index},
                  {"milliseconds", std::int64_t{frame.milliseconds}}};
  });
  write_tile_lists(json, "collisionShapes", table, &Tile::collision,
                   [](int, const Object& shape) { return shape_record(shape); });
  return names;
}

void write_layer_files(const ArrayExport& arrays, const std::function<void(Sink&, CellArray)>& write) {
  const WriteRequest& request = arrays.request;
  if (arrays.layers.empty()) throw Error("the map \"{}\" has no tile layer to write", arrays.map.name);
  warn_of_layers_left_out(arrays.map, request.options, false, request.context.warnings);
  if (const CellPoint first = arrays.map.bounds.origin(); arrays.map.geometry.infinite && first != CellPoint{}) {
    request.context.warnings.push_back(fmt::format(
        "the cells start at column {}, row {} of the map, which this format cannot record", first.x, first.y));
  }
  std::set<std::string> taken;  // In lower case, as some file systems compare them.
  for (const Layer* layer : arrays.layers) {
    Path file = request.path;
    if (arrays.layers.size() > 1) {
      const std::string part = unused_name(
          file_name_part(layer->name), [&](const std::string& name) { return !taken.insert(lower_case(name)).second; },
          "_");
      file = named_after(file, part);
    }
    bool has_flips = false;
    arrays.for_each_array(*layer, [&](CellArray array) {
      has_flips = array.flips;
      if (!array.flips || !file.empty()) return write(request.open(array.flips ? flips_file(file) : file), array);
      request.context.warnings.push_back(
          fmt::format("the flips of \"{}\" need a second file and are left out; write to a file, or use --flips bits",
                      layer->name));
    });
    // Flips that an earlier export left beside the file would otherwise be taken for this one's.
    std::error_code ignored;
    if (!has_flips && !file.empty() && arrays.flip_mode == FlipMode::array && exists(flips_file(file), ignored)) {
      write(request.open(flips_file(file)), {layer, true});
    }
  }
}

}  // namespace

void write_json_arrays(const WriteRequest& request) {
  const ArrayExport arrays(request);
  const std::vector<TileTable> tables = tile_tables(arrays);
  const bool nested = is_nested(arrays.layout);
  JsonWriter json(request.open(request.path));
  json.begin_object();
  json.key("width").integer(arrays.map.bounds.width());
  json.key("height").integer(arrays.map.bounds.height());
  for (const auto& [name, value] : geometry_record(arrays.map)) json.key(name).property(value);
  json.key("layers").begin_array();
  for (const Layer* layer : arrays.layers) {
    json.begin_object();
    json.key("name").text(layer->name);
    if (const std::optional<OwnGrid>& grid = layer->tiles()->grid) {
      json.key("width").integer(grid->bounds.width());
      json.key("height").integer(grid->bounds.height());
      json.key("tileWidth").integer(grid->tile.width);
      json.key("tileHeight").integer(grid->tile.height);
    }
    const auto holds_layer = [&](const TileTable& table) { return std::ranges::count(table.layers, layer) > 0; };
    LineStyle style{.open = nested ? "        [" : "        ",
                    .close = nested ? "]" : "",
                    .spaced = arrays.is_small(),
                    .names = write_tile_table(json, request, *std::ranges::find_if(tables, holds_layer))};
    if (!request.options.flag(names_option)) style.names.clear();
    arrays.for_each_array(*layer, [&](CellArray array) {
      Sink& sink = json.key(array.flips ? "flips" : "data").raw();
      sink.write("[\n");
      write_lines(sink, arrays, array, style);
      sink.write("\n      ]");
    });
    json.end();
  }
  json.end();
  if (const std::vector<Record> objects = object_records(arrays); !objects.empty()) {
    json.key("objects").begin_array();
    for (const Record& object : objects) write_record(json, object);
    json.end();
  }
  json.end();
  warn_of_layers_left_out(arrays.map, request.options, true, request.context.warnings);
}

void write_csv(const WriteRequest& request) {
  const ArrayExport arrays(request);
  write_layer_files(arrays, [&](Sink& sink, CellArray array) {
    write_lines(sink, arrays, array, {.between = is_nested(arrays.layout) ? "\n" : ","});
    sink.write('\n');
  });
}

void write_binary(const WriteRequest& request) {
  const int bits = std::stoi(std::string(bits_option.choices[request.options.choice(bits_option).value_or(0)]));
  const bool big_end_first = request.options.choice(byte_order_option) == 1;
  const ArrayExport arrays(request, bits);
  const std::size_t size = bits / 8;
  std::string bytes;
  write_layer_files(arrays, [&](Sink& sink, CellArray array) {
    arrays.for_each_line(array, [&](ArrayExport::Line line) {
      bytes.resize(line.size() * size);
      for (std::size_t byte = 0; byte < size; ++byte) {
        const std::size_t shift = 8 * (big_end_first ? size - 1 - byte : byte);
        char* out = bytes.data() + byte;
        for (std::size_t i = 0; i < line.size(); ++i) out[i * size] = static_cast<char>(line[i] >> shift);
      }
      sink.write(bytes);
    });
  });
}

}  // namespace tilewright
