#include "core/formats/ogmo/ogmo_level.hpp"

#include "core/base/grid_builder.hpp"
#include "core/base/limits.hpp"
#include "core/formats/referred_files.hpp"
#include "core/space/object_geometry.hpp"

namespace tilewright {
namespace {

const std::vector<std::string_view> bulk_keys{"data",         "data2D",    "dataCoords",
                                              "dataCoords2D", "tileFlags", "tileFlags2D"};

// The field `key`, or its form with a list for each row.
std::optional<JsonValue> either(JsonValue& json, const std::string& key) {
  return json.find(key) ? json.find(key) : json.find(key + "2D");
}

bool has_cells(JsonValue& layer) {
  return either(layer, "data") || either(layer, "dataCoords") || either(layer, "grid");
}

// Calls `read_cell(position)` for each cell of a flat list, or of a list of rows.
template <class ReadCell>
void for_each_cell(NumberReader& reader, bool in_rows, Size cells, ReadCell read_cell) {
  CellPoint at;
  const auto step = [&] {
    if (!CellRect::at({}, cells).contains(at))
      reader.fail(fmt::format("the data is past the layer's {} x {} cells", cells.width, cells.height));
    read_cell(at);
    at = in_rows || at.x + 1 < cells.width ? CellPoint{at.x + 1, at.y} : CellPoint{0, at.y + 1};
  };
  if (!in_rows) return reader.list(step);
  reader.list([&] {
    reader.list(step);
    at = {0, at.y + 1};
  });
}

double pixels_or(JsonValue& json, std::string_view key, double otherwise) {
  const std::optional<JsonValue> found = json.find(key);
  return found ? read_pixels(*found) : otherwise;
}

class LevelReader {
 public:
  LevelReader(LevelImport& import, OgmoDefinitions& definitions, const Path& path)
      : import_(import), definitions_(definitions), path_(path), folder_(folder_of(path)) {}

  Map read(JsonValue json) {
    const auto length = [&](std::string_view key) { return floor_to_int(json[key].number(1, limits::offset)); };
    pixels_ = {length("width"), length("height")};
    std::vector<JsonValue> layers = json.items_of("layers");
    std::ranges::reverse(layers);
    std::vector<LayerGrid> grids;
    for (JsonValue& layer : layers) {
      if (has_cells(layer)) grids.push_back(grid_of(layer));
    }
    map_ = import_.start_map(path_.empty() ? "level1" : to_text(path_.stem()), pixels_, grids,
                             layers.empty() ? Map{}.tile : grid_of(layers.front()).cell);
    map_.position = {pixels_or(json, "offsetX", 0), pixels_or(json, "offsetY", 0)};
    map_.properties = definitions_.values(json, definitions_.level_fields(), folder_);
    for (JsonValue& layer : layers) map_.layers.push_back(read_layer(layer));
    return std::move(map_);
  }

 private:
  // Ogmo counts cells from the level's size, and the counts that it writes can be stale.
  LayerGrid grid_of(JsonValue& layer) const {
    const Size cell{layer["gridCellWidth"].integer(1, limits::tile_side),
                    layer["gridCellHeight"].integer(1, limits::tile_side)};
    const auto count = [&](int length, std::string_view offset, int side) {
      return std::max(1, ceil_div(length - floor_to_int(pixels_or(layer, offset, 0)), side));
    };
    return {cell, {count(pixels_.width, "offsetX", cell.width), count(pixels_.height, "offsetY", cell.height)}};
  }

  Layer read_layer(JsonValue& json) {
    Layer layer{.name = json["name"].text()};
    if (!has_cells(json)) {
      ObjectLayer& objects = layer.content.emplace<ObjectLayer>(ObjectLayer{.depth_sorted = false});
      for (JsonValue& entity : json.items_of("entities")) objects.objects.push_back(read_entity(entity));
      for (JsonValue& decal : json.items_of("decals")) objects.objects.push_back(read_decal(decal, json));
      return layer;
    }
    const LayerGrid grid = grid_of(json);
    // Objects are placed in the level, so only cells follow the offset.
    layer.style.offset = {pixels_or(json, "offsetX", 0), pixels_or(json, "offsetY", 0)};
    if (const std::optional<JsonValue> characters = either(json, "grid")) {
      layer.content = read_values(*characters, layer.name, grid);
      layer.style.opacity = value_layer_opacity;
    } else {
      layer.content = read_tiles(json, grid);
    }
    return layer;
  }

  TileLayer read_values(const JsonValue& json, const std::string& name, const LayerGrid& grid) {
    const TilesetId set = definitions_.value_set(name, grid.cell);
    GridBuilder<Cell> cells(CellRect::at({}, grid.cells));
    int most = 0;
    const auto add = [&](const JsonValue& cell) {
      const int value = definitions_.value_of(name, cell.is_text() ? cell.text() : std::to_string(cell.whole_number()));
      most = std::max(most, value);
      cells.add(value == 0 ? Cell{} : Cell(0, value - 1));
    };
    // Ogmo can leave out empty cells at the end of a row or a layer.
    for (const JsonValue& item : json.items()) {
      if (cells.remaining() < (item.is_array() ? grid.cells.width : 1))
        item.fail(fmt::format("the data is past the layer's {} x {} cells", grid.cells.width, grid.cells.height));
      if (!item.is_array()) {
        add(item);
        continue;
      }
      const std::vector<JsonValue> row = item.items();
      if (std::ssize(row) > grid.cells.width) item.fail(fmt::format("the layer is only {} wide", grid.cells.width));
      std::ranges::for_each(row, add);
      cells.add_run(grid.cells.width - std::ssize(row), Cell{});
    }
    return import_.value_layer(map_, grid, set, cells.finish(), most);
  }

  TileLayer read_tiles(JsonValue& json, const LayerGrid& grid) {
    const Tileset& tileset = definitions_.tileset(json.text_or("tileset", ""), grid.cell);
    TileLayer layer{.tilesets = {{tileset.id}}, .grid = grid.unless_that_of(map_)};
    if (tileset.layout.tile != grid.cell) layer.alignment = Anchor::top_left;
    // The first versions call every form of tile data "data", and tell them apart by "arrayMode".
    const auto each_cell = [&](const std::string& key, const auto& read_cell) {
      const std::optional<JsonValue> list = either(json, key);
      if (!list) return;
      NumberReader reader = list->numbers();
      const bool in_rows = !json.find(key) || json.integer_or("arrayMode", 0, 0, 1) == 1;
      for_each_cell(reader, in_rows, grid.cells, [&](CellPoint at) { read_cell(reader, at); });
    };
    each_cell(either(json, "data") ? "data" : "dataCoords", [&](NumberReader& reader, CellPoint at) {
      if (const int index = read_index(reader, tileset.columns); index >= 0) layer.cells.set(at, Cell(0, index));
    });
    each_cell("tileFlags", [&](NumberReader& reader, CellPoint at) {
      const std::int64_t flags = reader.number();
      const Flips flips =
          (flags & 4 ? flip_horizontal : 0) | (flags & 2 ? flip_vertical : 0) | (flags & 1 ? flip_diagonal : 0);
      if (const Cell cell = layer.cells.at(at); flips != 0 && !cell.empty())
        layer.cells.set(at, cell.with_flips(flips));
    });
    return layer;
  }

  // A tile's number, or its column and row in a list. -1 is empty.
  static int read_index(NumberReader& reader, int columns) {
    std::int64_t index = 0;
    std::int64_t step = 1;
    const auto add_part = [&] {
      const std::int64_t part = reader.number();
      if (part >= -1 && part <= Cell::highest_index) index += part * std::exchange(step, columns);
      if (part < -1 || std::max(part, index) > Cell::highest_index)
        reader.fail(fmt::format("tiles are 0 to {}, and -1 is empty", Cell::highest_index));
    };
    reader.at_list() ? reader.list(add_part) : add_part();
    return static_cast<int>(std::max<std::int64_t>(index, -1));
  }

  // Ogmo places and turns a thing by its origin, and the model by its top left corner.
  void place(Object& object, JsonValue& json, WorldPoint origin) const {
    object.rotation = definitions_.degrees(json.number_or("rotation", 0, -1e6, 1e6));
    const WorldPoint away = turned(origin, object.rotation);
    object.x = read_pixels(json["x"]) - away.x;
    object.y = read_pixels(json["y"]) - away.y;
  }

  Object read_entity(JsonValue& json) {
    const std::string type = json["name"].text();
    const OgmoDefinitions::Entity& usual = definitions_.entity(type);
    Object object{.type = type,
                  .width = pixels_or(json, "width", usual.size.x),
                  .height = pixels_or(json, "height", usual.size.y),
                  .properties = definitions_.values(json, usual.fields, folder_)};
    place(object, json, {pixels_or(json, "originX", usual.origin.x), pixels_or(json, "originY", usual.origin.y)});
    if (const std::optional<JsonValue> id = json.find("id")) object.properties.emplace("ogmoId", id->whole_number());
    if (json.find("color")) object.properties.emplace("color", ColorValue{read_color(json["color"])});
    for (const char* key : {"flippedX", "flippedY"}) {
      if (json.boolean_or(key, false)) object.properties.emplace(key, true);
    }
    ListValue nodes;
    for (JsonValue& node : json.items_of("nodes"))
      nodes.items.emplace_back(ClassValue{"Point", {{"x", read_pixels(node["x"])}, {"y", read_pixels(node["y"])}}});
    if (!nodes.items.empty()) object.properties.emplace("nodes", std::move(nodes));
    return object;
  }

  Size image_size(const Path& image) {
    const auto [entry, added] = image_sizes_.try_emplace(image, map_.tile);
    if (added) entry->second = size_of_image(image).value_or(map_.tile);
    return entry->second;
  }

  Object read_decal(JsonValue& json, JsonValue& layer) {
    const Path image = resolve_reference(definitions_.folder() / resolve_reference({}, layer.text_or("folder", "")),
                                         json["texture"].text());
    const Size size = image_size(image);
    const Size kept{std::min(size.width, limits::tile_side), std::min(size.height, limits::tile_side)};
    if (kept != size) import_.note(fmt::format("{} is cut to {} pixels a side.", to_text(image), limits::tile_side));
    const WorldPoint scale{json.number_or("scaleX", 1, -1000, 1000), json.number_or("scaleY", 1, -1000, 1000)};
    Object object{.figure = Figure::tile,
                  .width = kept.width * std::abs(scale.x),
                  .height = kept.height * std::abs(scale.y),
                  .tile = import_.picture(image, PixelRect::at({}, kept)),
                  .flips = (scale.x < 0 ? flip_horizontal : 0) | (scale.y < 0 ? flip_vertical : 0),
                  .properties = definitions_.values(json, definitions_.decal_fields(layer["name"].text()), folder_)};
    const auto origin = [&](std::string_view key, double length, double factor) {
      const double share = json.number_or(key, 0.5, -1000, 1000);
      return length * (factor < 0 ? 1 - share : share);
    };
    place(object, json, {origin("originX", object.width, scale.x), origin("originY", object.height, scale.y)});
    return object;
  }

  LevelImport& import_;
  OgmoDefinitions& definitions_;
  Path path_;
  Path folder_;
  Size pixels_;
  Map map_;
  std::map<Path, Size> image_sizes_;
};

}  // namespace

Map read_ogmo_level(LevelImport& import, OgmoDefinitions& definitions, std::string_view text, const Path& path) {
  return LevelReader(import, definitions, path).read(JsonFile(text, bulk_keys).root());
}

}  // namespace tilewright
