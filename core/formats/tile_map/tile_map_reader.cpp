#include "core/base/grid_builder.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/edit/stamp.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/referred_files.hpp"
#include "core/formats/tile_map/tile_map_format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

UnknownFields as_extras(const UnknownFields& fields) {
  std::string object;
  for (const auto& [key, value] : fields)
    object += fmt::format("{}{}:{}", object.empty() ? '{' : ',', json_string(key), value);
  return fields.empty() ? UnknownFields{} : UnknownFields{{std::string(tile_map_extras), object + '}'}};
}

CellPoint read_point(JsonValue json) {
  return {json["x"].integer(-limits::map_side, 2 * limits::map_side),
          json["y"].integer(-limits::map_side, 2 * limits::map_side)};
}

// One of a layer's arrays: rows, which may be of unequal length, or runs that wrap at the layer's `width`.
class Data {
 public:
  Data(JsonValue json, int width) : json_(std::move(json)) {
    failing_at(json_, [&] { measure(width); });
  }

  Size size() const { return size_; }
  bool rle() const { return rle_; }

  // `to_value(number)` gives nothing for a number that is not what `wanted` says.
  template <class T, class ToValue>
  Grid<T> read(CellPoint origin, std::string_view wanted, ToValue to_value) const {
    if (size_.area() == 0) return {};
    NumberReader reader = json_.numbers();
    GridBuilder<T> builder(CellRect::at(origin, size_));
    const auto value = [&] {
      const std::int64_t number = reader.number();
      const std::optional<T> found = to_value(number);
      if (!found) reader.fail(fmt::format("{} is not {}", number, wanted));
      return found.value_or(T{});
    };
    std::int64_t count = -1;  // Of the run whose value comes next.
    reader.list([&] {
      if (!rle_) {
        const std::int64_t after = builder.remaining() - size_.width;
        reader.list([&] { builder.add(value()); });
        builder.add_run(builder.remaining() - after, T{});
      } else if (count >= 0) {
        builder.add_run(std::exchange(count, -1), value());
      } else {
        count = reader.number();
      }
    });
    return builder.finish();
  }

 private:
  void measure(int run_width) {
    NumberReader reader = json_.numbers();
    std::int64_t items = 0;
    std::int64_t longest = 0;
    std::int64_t cells = 0;
    reader.list([&] {
      if (items++ == 0) rle_ = !reader.at_list();
      if (!rle_) {
        std::int64_t length = 0;
        reader.list([&] { reader.number(), ++length; });
        longest = std::max(longest, length);
        return;
      }
      const std::int64_t count = reader.number();
      if (run_width == 0) reader.fail("a flat list is count,value pairs, and its layer needs a \"width\"");
      if (items % 2 == 0) return;
      if (count < 0) reader.fail("a run's count cannot be negative");
      if (count > limits::map_cells - cells) {
        reader.fail(fmt::format("the runs are past the limit of {} cells", limits::map_cells));
      }
      cells += count;
    });
    if (rle_ && items % 2 != 0) reader.fail("the last run has a count but no value");
    const std::int64_t width = rle_ ? run_width : longest;
    const std::int64_t height = rle_ ? (cells + width - 1) / width : items;
    if (width * height == 0) return;
    check_map_size(width, height);
    size_ = {static_cast<int>(width), static_cast<int>(height)};
  }

  JsonValue json_;
  Size size_;
  bool rle_ = false;
};

struct LayerData {
  std::optional<Data> cells;
  std::optional<Data> flips;
};

class TileMapReader {
 public:
  explicit TileMapReader(const ReadRequest& request) : request_(request), folder_(folder_of(request.path)) {}

  Project read(JsonValue json) {
    const int side = json.integer_or("tileSize", 16, 1, limits::tile_side);
    map_ = {
        .id = MapId{1}, .name = request_.path.empty() ? "level1" : to_text(request_.path.stem()), .tile = {side, side}};
    std::optional<JsonValue> bounds = json.find("bounds");
    if (bounds) {
      const CellPoint from = read_point((*bounds)["topLeft"]);
      const CellPoint to = read_point((*bounds)["bottomRight"]);
      map_.bounds = {from.x, from.y, to.x, to.y};
    }
    std::vector<JsonValue> layers = json["layers"].items();
    std::vector<LayerData> data;
    data.reserve(layers.size());
    for (JsonValue& layer : layers) data.push_back({measure(layer, "data"), measure(layer, "flips")});
    fit_bounds(bounds.has_value(), std::ssize(layers));
    for (std::size_t i = 0; i < layers.size(); ++i) {
      request_.context.progress.report(static_cast<double>(i) / static_cast<double>(layers.size()));
      map_.layers.push_back(read_layer(layers[i], data[i]));
    }
    UnknownFields extras = json.unknown_fields();
    // The component clamps its camera to any bounds that it is given, so none may appear where there were none.
    if (!bounds) extras.emplace_back("bounds", "null");
    map_.unknown = as_extras(extras);
    project_.maps.emplace_back(std::move(map_));
    return std::move(project_);
  }

 private:
  std::optional<Data> measure(JsonValue& layer, std::string_view key) {
    const int width = layer.integer_or("width", 0, 1, limits::map_side);
    std::optional<JsonValue> json = layer.find(key);
    if (!json) return std::nullopt;
    Data data(std::move(*json), width);
    largest_ = {std::max(largest_.width, data.size().width), std::max(largest_.height, data.size().height)};
    return data;
  }

  void fit_bounds(bool given, std::int64_t layers) {
    const Size size{std::max({1, map_.bounds.width(), largest_.width}),
                    std::max({1, map_.bounds.height(), largest_.height})};
    check_map_size(size.width, size.height);
    check_project_cells(size.area() * layers);
    if (given && size != map_.bounds.size()) {
      request_.context.warnings.push_back(
          fmt::format("the bounds grew to {} x {} to hold the data", size.width, size.height));
    }
    map_.bounds = CellRect::at(map_.bounds.origin(), size);
  }

  Layer read_layer(JsonValue& json, const LayerData& data) {
    // The component's TileAlignment counts the nine places in the same order as Anchor.
    TileLayer tiles{
        .tilesets = {{read_tileset(json)}},
        .alignment = static_cast<Anchor>(json.integer_or("alignment", static_cast<int>(Anchor::centre), 0, 8)),
        .clip = json.boolean_or("clip", false),
        .rle = data.cells && data.cells->rle()};
    if (data.cells) {
      const TileNumbers numbers(project_, tiles, Numbering{});
      tiles.cells = data.cells->read<Cell>(map_.bounds.origin(), "a tile: they count from 0, and -1 is empty",
                                           [&](std::int64_t number) { return numbers.cell(number); });
    }
    if (data.flips) {
      apply_flips(tiles.cells, data.flips->read<std::uint8_t>(map_.bounds.origin(), "a flip", [](std::int64_t number) {
        return number >= 0 && number <= all_flips ? std::optional<std::uint8_t>(number) : std::nullopt;
      }));
    }
    reserve_unknown_tiles(project_, tiles);
    Layer layer{.id = unused_layer_id(map_),
                .name = json.text_or("name", fmt::format("layer {}", map_.layers.size() + 1)),
                .style = {.opacity = json.number_or("opacity", 1, 0, 1)},
                .content = std::move(tiles)};
    layer.unknown = as_extras(json.unknown_fields());
    return layer;
  }

  // Layers with the same definitions share a tileset.
  TilesetId read_tileset(JsonValue& layer) {
    std::vector<JsonValue> definitions = layer.items_of("tiles");
    if (definitions.size() > limits::tiles_in_tileset) {
      layer.fail(fmt::format("the definitions are past the limit of {}", limits::tiles_in_tileset));
    }
    Tileset tileset = number_tileset(map_.tile, definitions.empty() ? default_number_count : std::ssize(definitions));
    for (int index = 0; index < std::ssize(definitions); ++index) {
      if (definitions[index].is_null()) continue;
      if (Tile tile = read_tile(definitions[index]); tile != Tile{}) tileset.tiles[index] = std::move(tile);
    }
    for (const Shared<Tileset>& other : project_.tilesets) {
      if (other->tile_count == tileset.tile_count && other->tiles == tileset.tiles) return other->id;
    }
    if (!definitions.empty()) tileset.name = layer.text_or("name", "tiles");
    return add_tileset(project_, std::move(tileset));
  }

  Tile read_tile(JsonValue& json) const {
    Tile tile{.name = json.text_or("name", "")};
    const std::string image_name = json.text_or("imageName", "");
    for (const auto& [key, value] : json.fields()) {
      if (key == "name" || key == "imageName") continue;
      if (const std::optional<PropertyValue> scalar = value.scalar()) tile.properties[key] = *scalar;
    }
    UnknownFields extras = json.unknown_fields();
    std::erase_if(extras, [&](const auto& field) { return tile.properties.contains(field.first); });
    if (!image_name.empty()) {
      tile.image = resolve_reference(folder_, image_name);
      if (!has_image_extension(tile.image)) {
        // The name is a key of the game's content manager, which must come back as it was.
        tile.image += ".png";
        extras.emplace_back("imageName", json_string(image_name));
      }
      tile.size = size_of_image(tile.image).value_or(map_.tile);
      check_layout({tile.size});
    }
    tile.unknown = as_extras(extras);
    return tile;
  }

  const ReadRequest& request_;
  Path folder_;
  Project project_;
  Map map_;
  Size largest_;
};

}  // namespace

Project read_tile_map(const ReadRequest& request) {
  const JsonFile file(request.text, {"data", "flips"});
  return TileMapReader(request).read(file.root());
}

}  // namespace tilewright
