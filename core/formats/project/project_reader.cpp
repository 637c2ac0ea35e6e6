#include "core/base/grid_algorithms.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/edit/layers.hpp"
#include "core/edit/stamp.hpp"
#include "core/formats/json/json_grid.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/project/field_reader.hpp"
#include "core/formats/project/geometry_fields.hpp"
#include "core/formats/project/project_format.hpp"
#include "core/model/tile_numbers.hpp"

namespace tilewright {
namespace {

Size read_tile_size(JsonValue& json, Size otherwise) {
  return {json.integer_or("tileWidth", otherwise.width, 1, limits::tile_side),
          json.integer_or("tileHeight", otherwise.height, 1, limits::tile_side)};
}

Mask read_marks(JsonValue& holder, const CellRect& area) {
  const std::optional<JsonValue> data = holder.find("data");
  if (!data) return {};
  NumberReader reader = data->numbers();
  const auto to_mark = [](std::int64_t number) { return static_cast<std::uint8_t>(number != 0); };
  return failing_at(*data, [&] { return read_json_grid<std::uint8_t>(reader, area, true, to_mark, [](int) {}); });
}

std::optional<OwnGrid> read_own_grid(JsonValue& layer) {
  if (!layer.find("tileWidth")) return std::nullopt;
  const int width = layer["tileWidth"].integer(1, limits::tile_side);
  return OwnGrid{read_tile_size(layer, {width, width}), read_area(layer)};
}

class ProjectReader {
 public:
  explicit ProjectReader(const ReadRequest& request)
      : request_(request), folder_(folder_of(request.path)), fields_(project_, folder_) {}

  Project read(JsonValue json) {
    if (const auto format = json.find("format")) format->choice({"tilewright"});
    if (const auto version = json.find("version"); version && version->integer(1, limits::id) > project_version) {
      version->fail(fmt::format("the file is version {}, and this Tilewright reads up to version {}. Use a newer one.",
                                version->whole_number(), project_version));
    }
    project_.numbering = {json.integer_or("firstNumber", Numbering{}.first, -limits::tile_number, limits::tile_number),
                          json.integer_or("emptyNumber", Numbering{}.empty, -limits::tile_number, limits::tile_number)};
    for (JsonValue& tileset : json.items_of("tilesets")) project_.tilesets.emplace_back(read_tileset(tileset));
    std::vector<JsonValue> maps = json["maps"].items();
    if (maps.empty()) json["maps"].fail("a project needs at least one map");
    std::vector<JsonValue> stamps = json.items_of("stamps");
    for (JsonValue& map : maps) count_cells(map);
    for (JsonValue& stamp : stamps) count_cells(stamp);
    for (JsonValue& map : maps) project_.maps.emplace_back(read_map(map, project_.maps.size() + 1));
    for (JsonValue& stamp : stamps) project_.stamps.emplace_back(read_map(stamp, 0));
    fields_.fields(json, project_);
    project_.unknown = json.unknown_fields();
    return std::move(project_);
  }

 private:
  Tileset read_tileset(JsonValue& json) {
    Tileset tileset{.id = TilesetId{static_cast<int>(project_.tilesets.size()) + 1}};
    tileset.image = resolve_reference(folder_, json.text_or("image", ""));
    tileset.name = json.text_or("name", to_text(tileset.image.stem()));
    if (find_tileset_named(project_, tileset.name))
      json.fail(fmt::format("two tilesets are called \"{}\"", tileset.name));
    tileset.layout = {read_tile_size(json, SheetLayout{}.tile), json.integer_or("margin", 0, 0, limits::tile_side),
                      json.integer_or("spacing", 0, 0, limits::tile_side)};
    if (!tileset.image.empty() && !(json.find("columns") && json.find("tileCount"))) {
      const Tileset measured = failing_at(
          json, [&] { return tileset_for_sheet(tileset.image, read_image_size(tileset.image), tileset.layout); });
      tileset.columns = measured.columns;
      tileset.tile_count = measured.tile_count;
    }
    tileset.columns = json.integer_or("columns", tileset.columns, 1, limits::tiles_in_tileset);
    tileset.tile_count = json.integer_or("tileCount", tileset.tile_count, 0, limits::tiles_in_tileset);
    for (JsonValue& tile : json.items_of("tiles")) {
      const int index = tile["index"].integer(0, Cell::highest_index);
      if (!tileset.tiles.emplace(index, read_tile(tile, tileset)).second) tile.fail("another tile has this index");
    }
    fields_.fields(json, tileset);
    tileset.unknown = json.unknown_fields();
    return tileset;
  }

  Tile read_tile(JsonValue& json, const Tileset& tileset) const {
    Tile tile;
    fields_.fields(json, tile);
    if (!tile.image.empty() && tile.size.area() == 0) tile.size = tileset.layout.tile;
    tile.unknown = json.unknown_fields();
    return tile;
  }

  // Every size is checked before any cell is stored.
  void count_cells(JsonValue& json) {
    Map map;
    read_geometry(json, map);
    count_cells(json, map);
    failing_at(json, [&] { check_project_cells(cells_); });
  }

  void count_cells(JsonValue& holder, const Map& map) {
    for (JsonValue& layer : holder.items_of("layers")) {
      const std::string_view kind = kind_of(layer);
      if (kind == "group") count_cells(layer, map);
      if (kind != "tiles" && kind != "values") continue;
      const Map grid = layer_grid(map, TileLayer{.grid = read_own_grid(layer)});
      const auto count = [&](JsonValue&, const CellRect& area) { cells_ += area.size().area(); };
      for_each_area(layer, grid, count);
      if (auto by_hand = layer.find("byHand")) for_each_area(*by_hand, grid, count);
    }
  }

  static std::string_view kind_of(JsonValue& layer) {
    const std::optional<JsonValue> kind = layer.find("kind");
    return layer_kinds[kind ? kind->choice({layer_kinds.begin(), layer_kinds.end()}) : 0];
  }

  Map read_map(JsonValue& json, std::size_t number) {
    Map map{.id = MapId{static_cast<int>(number)}, .name = json.text_or("name", fmt::format("level{}", number))};
    if (!project_.tilesets.empty()) map.tile = project_.tilesets.front()->layout.tile;
    read_geometry(json, map);
    fields_.fields(json, map);
    map.layers = read_layers(json, map);
    failing_at(json, [&] { check_own_grids(map); });
    give_unique_ids(map, request_.context.warnings);
    fit_bounds(map);
    map.unknown = json.unknown_fields();
    return map;
  }

  std::vector<Layer> read_layers(JsonValue& holder, const Map& map) {
    std::vector<Layer> layers;
    for (JsonValue& json : holder.items_of("layers")) {
      Layer layer{.id = LayerId{json.integer_or("id", 0, 0, limits::id)},
                  .name = json.text_or("name", fmt::format("layer {}", layers.size() + 1))};
      fields_.fields(json, layer.style);
      fields_.fields(json, layer);
      const std::string_view kind = kind_of(json);
      if (kind == "tiles" || kind == "values") layer.content = read_tiles(json, map, kind == "values");
      if (kind == "objects") fields_.fields(json, layer.content.emplace<ObjectLayer>());
      if (kind == "image") fields_.fields(json, layer.content.emplace<ImageLayer>());
      if (kind == "group") layer.content = GroupLayer{read_layers(json, map)};
      layer.unknown = json.unknown_fields();
      layers.push_back(std::move(layer));
    }
    return layers;
  }

  TileLayer read_tiles(JsonValue& json, const Map& map, bool values) {
    TileLayer tiles{.tilesets = read_slots(json, values), .values = values, .grid = read_own_grid(json)};
    fields_.fields(json, tiles);
    if (const auto encoding = json.find("encoding")) tiles.rle = encoding->choice({"plain", "rle"}) == 1;
    tiles.cells = read_areas<Cell>(json, layer_grid(map, tiles), [&](JsonValue& holder, const CellRect& area) {
      return read_cells(holder, area, tiles);
    });
    if (auto by_hand = json.find("byHand"); by_hand && tiles.rules)
      tiles.by_hand = read_areas<std::uint8_t>(*by_hand, layer_grid(map, tiles), read_marks);
    if (values && tiles.rules) json.fail("rules place tiles, so a value layer cannot have any");
    if (values && tiles.tilesets.size() != 1) json.fail("a value layer needs one set of values in \"tilesets\"");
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
        if (!cell && tiles.values)
          reader.fail(fmt::format("{} is not a value: they count from 1, and 0 is empty", number));
        if (!cell) reader.fail(fmt::format("{} is not a tile: they count from 0, and -1 is empty", number));
        return *cell;
      };
      cells = failing_at(*data, [&] { return read_json_grid<Cell>(reader, area, tiles.rle, to_cell, on_row); });
    }
    if (const auto flips = json.find("flips")) {
      NumberReader reader = flips->numbers();
      const auto to_flips = [&](std::int64_t number) {
        if (number < 0 || number > all_flips) reader.fail(fmt::format("flips are 0 to {}, not {}", all_flips, number));
        return static_cast<std::uint8_t>(number);
      };
      apply_flips(cells, failing_at(*flips, [&] {
                    return read_json_grid<std::uint8_t>(reader, area, tiles.rle, to_flips, on_row);
                  }));
    }
    cells_done_ += static_cast<double>(area.size().area());
    return cells;
  }

  std::vector<TilesetSlot> read_slots(JsonValue& json, bool values) const {
    std::vector<TilesetSlot> slots;
    const auto usual =
        std::ranges::find_if(project_.tilesets, [&](const auto& tileset) { return tileset->values == values; });
    if (!json.find("tilesets") && usual != project_.tilesets.end()) slots.push_back({(*usual)->id});
    for (const JsonValue& name : json.items_of("tilesets")) {
      const Tileset* tileset = &fields_.tileset_named(name);
      if (tileset->values != values) name.fail("a value layer takes a set of values, and a tile layer does not");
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
    } else if (has_art(*project_.tilesets.front()) || project_.tilesets.front()->values) {
      json.fail("the layer has tiles but its list of tilesets is empty");
    }
    return project_.tilesets.front()->id;
  }

  const ReadRequest& request_;
  Path folder_;
  Project project_;
  FieldReader fields_;
  std::int64_t cells_ = 0;
  double cells_done_ = 0;
};

}  // namespace

Project read_project_file(const ReadRequest& request) {
  const JsonFile file(request.text, {"data", "flips"});
  return ProjectReader(request).read(file.root());
}

}  // namespace tilewright
