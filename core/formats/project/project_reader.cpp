#include <set>

#include "core/base/grid_algorithms.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/edit/stamp.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/project/geometry_fields.hpp"
#include "core/formats/project/project_format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

constexpr int highest_id = 1'000'000'000;

Size read_tile_size(JsonValue& json, Size otherwise) {
  return {json.integer_or("tileWidth", otherwise.width, 1, limits::tile_side),
          json.integer_or("tileHeight", otherwise.height, 1, limits::tile_side)};
}

Properties read_properties(const JsonValue& json) {
  Properties properties;
  for (const auto& [name, value] : json.fields()) {
    const std::optional<PropertyValue> scalar = value.scalar();
    if (!scalar) value.fail("expected true, false, a number or text");
    properties[name] = *scalar;
  }
  return properties;
}

class ProjectReader {
 public:
  explicit ProjectReader(const ReadRequest& request) : request_(request), folder_(folder_of(request.path)) {}

  Project read(JsonValue json) {
    if (const auto format = json.find("format")) format->choice({"tilewright"});
    if (const auto version = json.find("version"); version && version->integer(1, highest_id) > project_version) {
      version->fail(fmt::format("the file is version {}, and this Tilewright reads up to version {}. Use a newer one.",
                                version->whole_number(), project_version));
    }
    project_.numbering = {json.integer_or("firstNumber", Numbering{}.first, -limits::tile_number, limits::tile_number),
                          json.integer_or("emptyNumber", Numbering{}.empty, -limits::tile_number, limits::tile_number)};
    for (JsonValue& tileset : json.items_of("tilesets")) project_.tilesets.emplace_back(read_tileset(tileset));
    std::vector<JsonValue> maps = json["maps"].items();
    if (maps.empty()) json["maps"].fail("a project needs at least one map");
    for (JsonValue& map : maps) count_cells(map);
    for (JsonValue& map : maps) project_.maps.emplace_back(read_map(map));
    project_.unknown = json.unknown_fields();
    return std::move(project_);
  }

 private:
  const Tileset* tileset_named(const std::string& name) const {
    const auto found = std::ranges::find_if(project_.tilesets, [&](const auto& other) { return other->name == name; });
    return found == project_.tilesets.end() ? nullptr : found->get();
  }

  Tileset read_tileset(JsonValue& json) {
    Tileset tileset{.id = TilesetId{static_cast<int>(project_.tilesets.size()) + 1}};
    tileset.image = resolve_reference(folder_, json.text_or("image", ""));
    tileset.name = json.text_or("name", to_text(tileset.image.stem()));
    if (tileset_named(tileset.name)) json.fail(fmt::format("two tilesets are called \"{}\"", tileset.name));
    tileset.layout = {read_tile_size(json, SheetLayout{}.tile), json.integer_or("margin", 0, 0, limits::tile_side),
                      json.integer_or("spacing", 0, 0, limits::tile_side)};
    if (!tileset.image.empty() && !(json.find("columns") && json.find("tileCount"))) {
      const Tileset measured = json.checked(
          [&] { return tileset_for_sheet(tileset.image, read_image_size(tileset.image), tileset.layout); });
      tileset.columns = measured.columns;
      tileset.tile_count = measured.tile_count;
    }
    tileset.columns = json.integer_or("columns", tileset.columns, 1, limits::tiles_in_tileset);
    tileset.tile_count = json.integer_or("tileCount", tileset.tile_count, 0, limits::tiles_in_tileset);
    for (JsonValue& tile : json.items_of("tiles")) {
      const int index = tile["index"].integer(0, Cell::highest_index);
      if (!tileset.tiles.emplace(index, read_tile(tile, tileset)).second) tile.fail("another tile has this index");
    }
    tileset.unknown = json.unknown_fields();
    return tileset;
  }

  Tile read_tile(JsonValue& json, const Tileset& tileset) const {
    Tile tile{.name = json.text_or("name", ""), .image = resolve_reference(folder_, json.text_or("image", ""))};
    if (!tile.image.empty()) {
      tile.size = {json.integer_or("width", tileset.layout.tile.width, 1, limits::tile_side),
                   json.integer_or("height", tileset.layout.tile.height, 1, limits::tile_side)};
    }
    if (const auto properties = json.find("properties")) tile.properties = read_properties(*properties);
    tile.unknown = json.unknown_fields();
    return tile;
  }

  // Every size is checked before any cell is stored.
  void count_cells(JsonValue& json) {
    Map map;
    read_geometry(json, map);
    for (JsonValue& layer : json.items_of("layers")) {
      for_each_area(layer, map, [&](JsonValue&, const CellRect& area) { cells_ += area.size().area(); });
    }
    if (cells_ > limits::project_cells) {
      json.fail(fmt::format("the project is past the limit of {} cells in all its layers", limits::project_cells));
    }
  }

  Map read_map(JsonValue& json) {
    Map map{.id = MapId{static_cast<int>(project_.maps.size()) + 1}};
    map.name = json.text_or("name", fmt::format("level{}", project_.maps.size() + 1));
    if (!project_.tilesets.empty()) map.tile = project_.tilesets.front()->layout.tile;
    read_geometry(json, map);
    for (JsonValue& layer : json.items_of("layers")) map.layers.push_back(read_layer(layer, map));
    std::set<LayerId> taken{LayerId{}};
    int next = static_cast<int>(unused_layer_id(map));
    for (Layer& layer : map.layers) {
      if (!taken.insert(layer.id).second) layer.id = LayerId{next++};
    }
    fit_bounds(map);
    map.unknown = json.unknown_fields();
    return map;
  }

  Layer read_layer(JsonValue& json, const Map& map) {
    Layer layer{.id = LayerId{json.integer_or("id", 0, 0, highest_id)},
                .name = json.text_or("name", fmt::format("layer {}", map.layers.size() + 1)),
                .locked = json.boolean_or("locked", false),
                .style = {json.boolean_or("visible", true), json.number_or("opacity", 1, 0, 1)},
                .content = read_tiles(json, map)};
    layer.unknown = json.unknown_fields();
    return layer;
  }

  TileLayer read_tiles(JsonValue& json, const Map& map) {
    TileLayer tiles{.tilesets = read_slots(json), .clip = json.boolean_or("clip", false)};
    if (const auto alignment = json.find("alignment")) {
      tiles.alignment = static_cast<Anchor>(alignment->choice({anchor_names.begin(), anchor_names.end()}));
    }
    if (const auto encoding = json.find("encoding")) tiles.rle = encoding->choice({"plain", "rle"}) == 1;
    tiles.cells = read_areas<Cell>(
        json, map, [&](JsonValue& holder, const CellRect& area) { return read_cells(holder, area, tiles); });
    if (tiles.tilesets.empty() && !tiles.cells.empty()) tiles.tilesets.push_back({stand_in_tileset(json, map)});
    reserve_unknown_tiles(project_, tiles);
    return tiles;
  }

  Grid<Cell> read_cells(JsonValue& json, const CellRect& area, const TileLayer& tiles) {
    Grid<Cell> cells;
    const auto on_row = [&](int rows) {
      request_.context.progress.report((cells_done_ + 1.0 * rows * area.width()) / static_cast<double>(cells_));
    };
    if (const auto data = json.find("data")) {
      NumberReader reader = data->numbers();
      const TileNumbers numbers(project_, tiles, Numbering{});
      const auto to_cell = [&](std::int64_t number) {
        const std::optional<Cell> cell = numbers.cell(number);
        if (!cell) reader.fail(fmt::format("{} is not a tile: they count from 0, and -1 is empty", number));
        return *cell;
      };
      cells = data->checked([&] { return read_json_grid<Cell>(reader, area, tiles.rle, to_cell, on_row); });
    }
    if (const auto flips = json.find("flips")) {
      NumberReader reader = flips->numbers();
      const auto to_flips = [&](std::int64_t number) {
        if (number < 0 || number > all_flips) reader.fail(fmt::format("flips are 0 to {}, not {}", all_flips, number));
        return static_cast<std::uint8_t>(number);
      };
      apply_flips(cells, flips->checked(
                             [&] { return read_json_grid<std::uint8_t>(reader, area, tiles.rle, to_flips, on_row); }));
    }
    cells_done_ += static_cast<double>(area.size().area());
    return cells;
  }

  std::vector<TilesetSlot> read_slots(JsonValue& json) const {
    std::vector<TilesetSlot> slots;
    if (!json.find("tilesets") && !project_.tilesets.empty()) slots.push_back({project_.tilesets.front()->id});
    for (const JsonValue& name : json.items_of("tilesets")) {
      const Tileset* tileset = tileset_named(name.text());
      if (!tileset) name.fail(fmt::format("the project has no tileset \"{}\"", name.text()));
      if (std::ranges::count(slots, tileset->id, &TilesetSlot::tileset) > 0) name.fail("the tileset is listed twice");
      if (slots.size() == limits::tilesets_in_layer) {
        name.fail(fmt::format("a layer is past the limit of {} tilesets", limits::tilesets_in_layer));
      }
      slots.push_back({tileset->id});
    }
    const std::vector<JsonValue> starts = json.items_of("tilesetStarts");
    int start = 0;
    for (std::size_t i = 1; i < std::min(starts.size(), slots.size()); ++i) {
      const int count = find_tileset(project_, slots[i - 1].tileset)->tile_count;
      const int span = starts[i].integer(start + count, start + Cell::highest_index + 1) - start;
      if (span > count) slots[i - 1].reserved = span;
      start += span;
    }
    return slots;
  }

  // For a layer that has cells and lists no tileset.
  TilesetId stand_in_tileset(const JsonValue& json, const Map& map) {
    if (project_.tilesets.empty()) {
      project_.tilesets.emplace_back(number_tileset(map.tile, default_number_count)).edit().id = TilesetId{1};
    } else if (has_art(*project_.tilesets.front())) {
      json.fail("the layer has tiles but its list of tilesets is empty");
    }
    return project_.tilesets.front()->id;
  }

  const ReadRequest& request_;
  Path folder_;
  Project project_;
  std::int64_t cells_ = 0;
  double cells_done_ = 0;
};

}  // namespace

Project read_project_file(const ReadRequest& request) {
  const JsonFile file(request.text, {"data", "flips"});
  return ProjectReader(request).read(file.root());
}

}  // namespace tilewright
