#include "core/formats/ldtk/ldtk_level.hpp"

#include "core/base/limits.hpp"
#include "core/formats/levels/tile_stack.hpp"
#include "core/formats/referred_files.hpp"

namespace tilewright {
namespace {

WorldPoint read_pair(const JsonValue& json) {
  const std::vector<JsonValue> items = json.items();
  if (items.size() != 2) json.fail("expected two numbers");
  return {read_pixels(items[0]), read_pixels(items[1])};
}

LayerGrid grid_of(JsonValue& layer) {
  const int side = layer["__gridSize"].integer(1, limits::tile_side);
  return {{side, side}, {layer["__cWid"].integer(0, limits::map_side), layer["__cHei"].integer(0, limits::map_side)}};
}

bool holds_entities(JsonValue& layer) { return layer["__type"].text() == "Entities"; }

class LevelReader {
 public:
  LevelReader(LevelImport& import, LdtkDefinitions& definitions) : import_(import), definitions_(definitions) {}

  Map read(JsonValue& json, const Path& folder, int usual_grid) {
    std::vector<JsonValue> layers = json.items_of("layerInstances");
    std::ranges::reverse(layers);
    std::vector<LayerGrid> grids;
    for (JsonValue& layer : layers) {
      if (!holds_entities(layer)) grids.push_back(grid_of(layer));
    }
    const std::string name = json["identifier"].text();
    const Size pixels{json["pxWid"].integer(1, limits::offset), json["pxHei"].integer(1, limits::offset)};
    map_ = failing_at(json, [&] { return import_.start_map(name, pixels, grids, {usual_grid, usual_grid}); });
    number_entities(layers);
    map_.properties = definitions_.fields(json, entities_);
    if (const auto color = json.find("__bgColor")) map_.background = read_color(*color);
    if (json.find("bgRelPath")) add_background(json, resolve_reference(folder, json["bgRelPath"].text()));
    for (JsonValue& layer : layers) add_layer(layer);
    return std::move(map_);
  }

 private:
  // Before any is read, since a field may refer to a later one.
  void number_entities(std::vector<JsonValue>& layers) {
    int last = 0;
    for (JsonValue& layer : layers) {
      if (!holds_entities(layer)) continue;
      for (JsonValue& entity : layer.items_of("entityInstances"))
        entities_[entity.text_or("iid", "")] = ObjectId{++last};
    }
  }

  void add_background(JsonValue& level, const Path& image) {
    Layer layer{.name = "background image",
                .locked = true,
                .content = ImageLayer{image, size_of_image(image).value_or(Size{})}};
    layer.image()->repeat_x = layer.image()->repeat_y = level.text_or("bgPos", "") == "Repeat";
    std::optional<JsonValue> place = level.find("__bgPos");
    if (!place) return map_.layers.push_back(std::move(layer));

    const WorldPoint corner = read_pair((*place)["topLeftPx"]);
    const WorldPoint scale = read_pair((*place)["scale"]);
    std::vector<double> crop;
    for (const JsonValue& item : place->items_of("cropRect")) crop.push_back(read_pixels(item));
    if (crop.size() != 4) place->fail("\"cropRect\" needs four numbers");
    const auto whole = [](double length) { return std::clamp(floor_to_int(length + 0.5), 1, limits::picture_side); };
    ImageLayer& shown = *layer.image();
    if (shown.repeat_x) {
      layer.style.offset = corner - WorldPoint{crop[0], crop[1]};
    } else {
      layer.style.offset = corner;
      shown.corner = {whole(crop[0] + 0.5) - 1, whole(crop[1] + 0.5) - 1};
      const Size part{whole(crop[2]), whole(crop[3])};
      if (part != shown.size || shown.corner != PixelPoint{}) shown.part = part;
      if (scale != WorldPoint{1, 1}) shown.scaled = Size{whole(crop[2] * scale.x), whole(crop[3] * scale.y)};
    }
    map_.layers.push_back(std::move(layer));
  }

  void add_layer(JsonValue& json) {
    const LdtkDefinitions::LayerKind& kind = definitions_.layer(json["layerDefUid"]);
    Layer layer{.name = json["__identifier"].text(),
                .style = {.visible = json.boolean_or("visible", true),
                          .opacity = json.number_or("__opacity", 1, 0, 1),
                          .offset = {read_pixels(json["__pxTotalOffsetX"]), read_pixels(json["__pxTotalOffsetY"])},
                          .parallax = kind.parallax}};
    if (holds_entities(json)) {
      layer.content = read_entities(json);
      return map_.layers.push_back(std::move(layer));
    }
    const LayerGrid grid = grid_of(json);
    const bool has_values = kind.values != TilesetId{};
    std::optional<Layer> art;
    if (json.find("__tilesetDefUid"))
      art = read_tiles(json, kind, layer.name + (has_values ? " tiles" : ""), layer.style);
    layer.tiles()->grid = grid.unless_that_of(map_);
    if (has_values) {
      const std::vector<int> values = read_values(json, grid);
      layer.content = failing_at(json, [&] { return import_.value_layer(map_, grid, kind.values, values); });
      // LDtk shows the tiles in place of the values that made them.
      if (art) layer.style.visible = false;
    }
    if (has_values || !art) map_.layers.push_back(std::move(layer));
    if (art) map_.layers.push_back(std::move(*art));
  }

  static std::vector<int> read_values(JsonValue& json, const LayerGrid& grid) {
    std::vector<int> values;
    NumberReader reader = json["intGridCsv"].numbers();
    reader.list([&] {
      const std::int64_t value = reader.number();
      if (value < 0 || value > limits::tiles_in_tileset)
        reader.fail(fmt::format("{} is outside the limit of 0 to {}", value, limits::tiles_in_tileset));
      if (std::ssize(values) == grid.cells.area()) reader.fail("there are more values than the layer has cells");
      values.push_back(static_cast<int>(value));
    });
    return values;
  }

  Layer read_tiles(JsonValue& json, const LdtkDefinitions::LayerKind& kind, const std::string& name,
                   const LayerStyle& style) {
    const Tileset& tileset = definitions_.tileset(json["__tilesetDefUid"]);
    const bool painted = json["__type"].text() == "Tiles";
    // A rule's tiles have their pivot in their position already.
    const int room = painted ? grid_of(json).cell.width - tileset.layout.tile.width : 0;
    const WorldPoint pivot{room * kind.pivot.x, room * kind.pivot.y};
    TileStack stack(map_, tileset.id, tileset.layout.tile, style.offset, grid_of(json).unless_that_of(map_));
    bool all_inside = true;
    for (JsonValue& tile : json.items_of(painted ? "gridTiles" : "autoLayerTiles")) {
      const WorldPoint corner = read_pair(tile["px"]) + pivot;
      const Cell cell(0, tile["t"].integer(0, Cell::highest_index), tile.integer_or("f", 0, 0, 3));
      const double opacity = tile.number_or("a", 1, 0, 1);
      all_inside &= failing_at(tile, [&] {
        return stack.add({floor_to_int(corner.x), floor_to_int(corner.y)}, cell, opacity);
      });
    }
    if (!all_inside)
      import_.note(fmt::format("Tiles of \"{}\" that lie wholly outside their level are left out.", name));
    return stack.finish(name, style);
  }

  ObjectLayer read_entities(JsonValue& json) {
    ObjectLayer layer{.depth_sorted = false};
    for (JsonValue& entity : json.items_of("entityInstances")) {
      Object object{.id = ObjectId{++map_.last_object_id},
                    .type = entity["__identifier"].text(),
                    .width = read_pixels(entity["width"]),
                    .height = read_pixels(entity["height"]),
                    .properties = definitions_.fields(entity, entities_)};
      if (const ObjectType* type = find_type(import_.project(), object.type)) object.figure = type->figure;
      const WorldPoint at = read_pair(entity["px"]);
      const WorldPoint pivot = read_pair(entity["__pivot"]);
      object.x = at.x - pivot.x * object.width;
      object.y = at.y - pivot.y * object.height;
      layer.objects.push_back(std::move(object));
    }
    return layer;
  }

  LevelImport& import_;
  LdtkDefinitions& definitions_;
  Map map_;
  EntityIds entities_;
};

}  // namespace

Map read_ldtk_level(LevelImport& import, LdtkDefinitions& definitions, JsonValue json, const Path& folder,
                    int usual_grid) {
  return LevelReader(import, definitions).read(json, folder, usual_grid);
}

}  // namespace tilewright
