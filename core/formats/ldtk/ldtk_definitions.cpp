#include "core/formats/ldtk/ldtk_definitions.hpp"

#include "core/base/limits.hpp"
#include "core/edit/rule_sets.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/ldtk/ldtk_rules.hpp"

namespace tilewright {
namespace {

auto& defined(auto& table, const JsonValue& uid, std::string_view what) {
  const auto found = table.find(uid.whole_number());
  if (found == table.end()) uid.fail(fmt::format("the project has no {} with the uid {}", what, uid.whole_number()));
  return found->second;
}

PixelRect read_area(JsonValue json) {
  return PixelRect::at({json["x"].integer(0, limits::offset), json["y"].integer(0, limits::offset)},
                       {json["w"].integer(1, limits::tile_side), json["h"].integer(1, limits::tile_side)});
}

}  // namespace

LdtkDefinitions::LdtkDefinitions(LevelImport& import, JsonValue json, Path folder)
    : import_(import), folder_(std::move(folder)) {
  for (JsonValue& each : json.items_of("enums")) read_enum(each);
  for (JsonValue& each : json.items_of("externalEnums")) read_enum(each);
  for (JsonValue& each : json.items_of("tilesets")) read_tileset(each);
  for (JsonValue& each : json.items_of("layers")) read_layer(each);
  for (JsonValue& each : json.items_of("layers")) read_rules(each, json);
  for (JsonValue& each : json.items_of("entities")) read_entity(each);
}

const LdtkDefinitions::LayerKind& LdtkDefinitions::layer(const JsonValue& uid) const {
  return defined(layers_, uid, "layer");
}

const Tileset& LdtkDefinitions::tileset(const JsonValue& uid) {
  Tileset& tileset = defined(tilesets_, uid, "tileset");
  if (tileset.id == TilesetId{}) {
    import_.note(fmt::format("The tileset \"{}\" has no image file, so its tiles show as numbers.", tileset.name));
    tileset.id = add_tileset(import_.project(), tileset);
  }
  return tileset;
}

void LdtkDefinitions::read_enum(JsonValue& json) {
  EnumType type{.name = json["identifier"].text()};
  for (JsonValue& value : json.items_of("values")) {
    type.values.push_back(value["id"].text());
    if (value.find("tileRect") || value.find("tileId")) import_.note("The icons of enum values are left out.");
  }
  import_.project().enums.push_back(std::move(type));
}

void LdtkDefinitions::read_tileset(JsonValue& json) {
  const int side = json["tileGridSize"].integer(1, limits::tile_side);
  const SheetLayout layout{{side, side},
                           json.integer_or("padding", 0, 0, limits::tile_side),
                           json.integer_or("spacing", 0, 0, limits::tile_side)};
  const Size image{json.integer_or("pxWid", 0, 0, limits::picture_side),
                   json.integer_or("pxHei", 0, 0, limits::picture_side)};
  // LDtk's tile numbers count a column that is only partly on the image.
  const int columns = std::max(1, ceil_div(image.width - 2 * layout.margin, side + layout.spacing));
  const Size tiles{columns, std::max(1, fit_sheet(layout, image).tiles.height)};
  failing_at(json, [&] { check_tile_count(tiles.area()); });
  Tileset tileset{.name = json["identifier"].text(),
                  .image = resolve_reference(folder_, json.text_or("relPath", "")),
                  .layout = layout,
                  .columns = columns,
                  .tile_count = static_cast<int>(tiles.area())};
  const auto properties_of = [&](const JsonValue& index) -> Properties& {
    return tileset.tiles[index.integer(0, Cell::highest_index)].properties;
  };
  for (JsonValue& tag : json.items_of("enumTags")) {
    for (const JsonValue& index : tag.items_of("tileIds")) properties_of(index)[tag["enumValueId"].text()] = true;
  }
  for (JsonValue& data : json.items_of("customData")) properties_of(data["tileId"])["data"] = data["data"].text();
  if (!json.items_of("savedSelections").empty()) import_.note("Saved selections of tiles are left out.");
  if (!tileset.image.empty()) tileset.id = add_tileset(import_.project(), tileset);
  tilesets_[json["uid"].whole_number()] = std::move(tileset);
}

void LdtkDefinitions::read_layer(JsonValue& json) {
  const std::string name = json["identifier"].text();
  LayerKind kind{
      .parallax = {1 - json.number_or("parallaxFactorX", 0, -1, 1), 1 - json.number_or("parallaxFactorY", 0, -1, 1)},
      .pivot = {json.number_or("tilePivotX", 0, 0, 1), json.number_or("tilePivotY", 0, 0, 1)}};
  if (kind.parallax != WorldPoint{1, 1} && json.boolean_or("parallaxScaling", false))
    import_.note(fmt::format("The layer \"{}\" keeps its parallax, but is not scaled by it.", name));
  if (json["__type"].text() == "IntGrid") {
    const int side = json["gridSize"].integer(1, limits::tile_side);
    Tileset set{.name = name, .layout = {{side, side}}, .tile_count = 1, .values = true};
    for (JsonValue& value : json.items_of("intGridValues")) {
      const int number = value["value"].integer(1, limits::tiles_in_tileset);
      set.tiles[number - 1] = {.name = value.text_or("identifier", ""), .color = read_color(value["color"])};
      set.tile_count = std::max(set.tile_count, number);
    }
    kind.values = add_tileset(import_.project(), std::move(set));
  }
  layers_[json["uid"].whole_number()] = kind;
}

// No layer follows them yet: LDtk stacks tiles and has luck of its own, so ours would not draw the same level.
void LdtkDefinitions::read_rules(JsonValue& json, JsonValue& all) {
  const std::optional<JsonValue> sheet = json.find("tilesetDefUid");
  if (json.items_of("autoRuleGroups").empty() || !sheet) return;
  const JsonValue uid = json.find("autoSourceLayerDefUid").value_or(json["uid"]);
  for (JsonValue& source : all.items_of("layers")) {
    if (source["uid"].whole_number() != uid.whole_number() || layer(uid).values == TilesetId{}) continue;
    add_rule_set(import_.project(), read_ldtk_rules(json, source, layer(uid).values, tileset(*sheet)));
    import_.note(
        "Auto-layers keep their tiles as LDtk last drew them. Their rules are among the rule sets, for Layer > Add "
        "rule "
        "layer; those with noise, a checker, pixel offsets or opacity are turned off.");
  }
}

std::optional<TileRef> LdtkDefinitions::icon_of(JsonValue& entity) {
  std::optional<JsonValue> area = entity.find("tileRect");
  const std::optional<JsonValue> index = entity.find("tileId");
  const std::optional<JsonValue> uid = area ? area->find("tilesetUid") : entity.find("tilesetId");
  if (!uid || !(area || index)) return std::nullopt;
  const auto sheet = tilesets_.find(uid->whole_number());
  if (sheet == tilesets_.end() || sheet->second.image.empty()) {
    import_.note("Entities that show LDtk's built-in icons are plain shapes.");
    return std::nullopt;
  }
  if (area) return import_.picture(sheet->second.image, read_area(*area));
  return TileRef{sheet->second.id, entity["tileId"].integer(0, Cell::highest_index)};
}

void LdtkDefinitions::read_entity(JsonValue& json) {
  ObjectType type{.name = json["identifier"].text(),
                  .color = read_color(json["color"]),
                  .figure = json.text_or("renderMode", "") == "Ellipse" ? Figure::ellipse : Figure::rectangle,
                  .width = read_pixels(json["width"]),
                  .height = read_pixels(json["height"]),
                  .icon = icon_of(json)};
  for (JsonValue& field : json.items_of("fieldDefs")) {
    const std::string name = field["identifier"].text();
    const std::string kind = field["__type"].text();
    std::optional<JsonValue> given = field.find("defaultOverride");
    const std::vector<JsonValue> values = given ? given->items_of("params") : std::vector<JsonValue>{};
    if (kind.starts_with("Array<")) {
      type.defaults[name] = ListValue{};
    } else if (!values.empty() && kind != "Point" && kind != "Tile" && kind != "EntityRef") {
      type.defaults[name] = value_of(values.front(), kind, {});
    }
  }
  import_.project().object_types.push_back(std::move(type));
}

PropertyValue LdtkDefinitions::value_of(JsonValue json, std::string_view type, const EntityIds& entities) const {
  if (json.is_null()) return std::string();
  if (json.is_array()) {
    if (type.starts_with("Array<") && type.ends_with('>')) type = type.substr(6, type.size() - 7);
    ListValue list;
    for (const JsonValue& item : json.items()) list.items.push_back(value_of(item, type, entities));
    return list;
  }
  if (type == "Float") return json.number(-1e308, 1e308);
  if (type == "FilePath") return FileValue{resolve_reference(folder_, json.text())};
  if (type == "Color" && json.is_text()) return ColorValue{read_color(json)};
  if (type == "Color") return ColorValue{to_color(0xFF000000U | static_cast<Pixel>(json.integer(0, 0xFFFFFF)))};
  if (type.starts_with("LocalEnum.") || type.starts_with("ExternEnum."))
    return EnumValue{std::string(type.substr(type.find('.') + 1)), json.text()};
  if (type == "EntityRef") {
    std::string iid = json["entityIid"].text();
    if (const auto found = entities.find(iid); found != entities.end()) return found->second;
    import_.note("A reference to an entity of another level is kept as text: that entity's \"iid\" property.");
    return iid;
  }
  if (const std::optional<PropertyValue> scalar = json.scalar()) return *scalar;
  ClassValue record{.type = std::string(type)};
  for (const auto& [key, member] : json.fields()) record.members[key] = value_of(member, "", entities);
  return record;
}

Properties LdtkDefinitions::fields(JsonValue& holder, const EntityIds& entities) const {
  Properties properties;
  for (JsonValue& field : holder.items_of("fieldInstances")) {
    if (const std::optional<JsonValue> value = field.find("__value"))
      properties[field["__identifier"].text()] = value_of(*value, field["__type"].text(), entities);
  }
  if (const std::optional<JsonValue> iid = holder.find("iid")) properties.emplace("iid", iid->text());
  return properties;
}

}  // namespace tilewright
