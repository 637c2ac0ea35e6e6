#include "core/formats/ogmo/ogmo_definitions.hpp"

#include <numbers>

#include "core/base/base64.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/edit/tilesets.hpp"

namespace tilewright {
namespace {

// Where a sheet's width is not known: enough that tiles given by column and row stay apart.
constexpr int unknown_columns = 256;

WorldPoint read_vector(JsonValue json) { return {read_pixels(json["x"]), read_pixels(json["y"])}; }

// The project holds a copy of each sheet, which still tells its size when the file is gone.
std::optional<Size> sheet_size(const Path& file, const std::string& copy) {
  try {
    if (std::error_code ignored; std::filesystem::exists(file, ignored)) return read_image_size(file);
    return decode_image(from_base64(std::string_view(copy).substr(copy.find(',') + 1))).size();
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace

OgmoDefinitions::OgmoDefinitions(LevelImport& import, JsonValue json, Path folder)
    : import_(import), folder_(std::move(folder)), radians_(json.boolean_or("anglesRadians", true)) {
  for (JsonValue& tileset : json.items_of("tilesets")) read_tileset(tileset);
  for (JsonValue& layer : json.items_of("layers")) {
    const std::string name = layer["name"].text();
    if (layer.find("legend")) read_legend(layer);
    decal_fields_[name] = read_fields(layer, "values", name);
  }
  for (JsonValue& entity : json.items_of("entities")) read_entity(entity);
  level_fields_ = read_fields(json, "levelValues", "level");
}

double OgmoDefinitions::degrees(double angle) const { return radians_ ? angle * 180 / std::numbers::pi : angle; }

void OgmoDefinitions::read_tileset(JsonValue& json) {
  const auto length = [&](std::string_view key) { return json.integer_or(key, 0, 0, limits::tile_side / 2); };
  const Size tile{json["tileWidth"].integer(1, limits::tile_side), json["tileHeight"].integer(1, limits::tile_side)};
  const Size gap{length("tileSeparationX"), length("tileSeparationY")};
  const Size margin{length("tileMarginX"), length("tileMarginY")};
  // The separation comes before the first tile too.
  const PixelPoint first{margin.width + gap.width, margin.height + gap.height};
  Tileset tileset{.name = json["label"].text(),
                  .image = resolve_reference(folder_, json.text_or("path", "")),
                  .layout = {tile, first.x, gap.width},
                  .columns = unknown_columns,
                  .tile_count = unknown_columns};
  if (const std::optional<Size> image = sheet_size(tileset.image, json.text_or("image", ""))) {
    const Size tiles{std::max(1, (image->width - first.x - margin.width) / (tile.width + gap.width)),
                     std::max(1, (image->height - first.y - margin.height) / (tile.height + gap.height))};
    failing_at(json, [&] { check_tile_count(tiles.area()); });
    tileset.columns = tiles.width;
    tileset.tile_count = static_cast<int>(tiles.area());
  }
  // A sheet has one margin and one spacing, so otherwise each tile names its own part of the image.
  if (gap.width != gap.height || margin.width != margin.height) {
    for (int index = 0; index < tileset.tile_count; ++index) {
      const PixelPoint step{index % tileset.columns * (tile.width + gap.width),
                            index / tileset.columns * (tile.height + gap.height)};
      tileset.tiles[index] = {.image = tileset.image, .size = tile, .corner = first + step};
    }
    tileset.image.clear();
    tileset.layout = {tile};
  }
  tilesets_[tileset.name] = add_tileset(import_.project(), tileset);
}

const Tileset& OgmoDefinitions::tileset(const std::string& label, Size cell) {
  TilesetId& id = tilesets_[label];
  if (id == TilesetId{}) {
    import_.note(fmt::format("The tileset \"{}\" was not found, so its tiles show as numbers.", label));
    id = add_tileset(import_.project(),
                     {.name = label, .layout = {cell}, .columns = unknown_columns, .tile_count = unknown_columns});
  }
  return *find_tileset(import_.project(), id);
}

void OgmoDefinitions::read_legend(JsonValue& json) {
  const std::string name = json["name"].text();
  JsonValue grid = json["gridSize"];
  const TilesetId set =
      value_set(name, {grid["x"].integer(1, limits::tile_side), grid["y"].integer(1, limits::tile_side)});
  const auto entries = json["legend"].fields();
  // Ogmo fills a new layer with the legend's first character.
  if (!entries.empty() && read_color(entries.front().second).alpha == 0)
    legends_[name].values[entries.front().first] = 0;
  for (const auto& [character, color] : entries) {
    if (const int value = value_of(name, character); value > 0)
      edit_tileset(import_.project(), set).tiles[value - 1].color = read_color(color);
  }
}

TilesetId OgmoDefinitions::value_set(const std::string& layer, Size cell) {
  TilesetId& set = legends_[layer].set;
  if (set == TilesetId{})
    set = add_tileset(import_.project(), {.name = layer, .layout = {cell}, .tile_count = 1, .values = true});
  return set;
}

int OgmoDefinitions::value_of(const std::string& layer, const std::string& character) {
  Legend& legend = legends_[layer];
  if (const auto found = legend.values.find(character); found != legend.values.end()) return found->second;
  if (legend.last == limits::tiles_in_tileset) throw Error("a grid is past the limit of {} values", legend.last);
  const bool digit = character.size() == 1 && character[0] >= '1' && character[0] <= '9';
  const int value = digit ? character[0] - '0' : ++legend.last;
  Tileset& set = edit_tileset(import_.project(), legend.set);
  set.tiles[value - 1].name = digit ? "" : character;
  set.tile_count = std::max(set.tile_count, value);
  return legend.values[character] = value;
}

void OgmoDefinitions::read_entity(JsonValue& json) {
  const std::string name = json["name"].text();
  const Entity& entity =
      entities_[name] = {read_vector(json["size"]), read_vector(json["origin"]), read_fields(json, "values", name)};
  ObjectType type{.name = name,
                  .color = read_color(json["color"]),
                  .width = entity.size.x,
                  .height = entity.size.y,
                  .defaults = entity.fields};
  const Path texture = resolve_reference(folder_, json.text_or("texture", ""));
  if (const std::optional<Size> size =
          texture.empty() ? std::nullopt : sheet_size(texture, json.text_or("textureImage", ""));
      size && std::max(size->width, size->height) <= limits::tile_side) {
    type.icon = import_.picture(texture, PixelRect::at({}, *size));
  }
  if (std::optional<JsonValue> shape = json.find("shape"); shape && shape->text_or("label", "Rectangle") != "Rectangle")
    import_.note("Entities are rectangles, whatever shape Ogmo draws them with.");
  import_.project().object_types.push_back(std::move(type));
}

OgmoDefinitions::Fields OgmoDefinitions::read_fields(JsonValue& holder, std::string_view key,
                                                     const std::string& owner) {
  Fields fields;
  for (JsonValue& json : holder.items_of(key)) {
    const std::string name = json["name"].text();
    const std::string kind = json.text_or("definition", "");
    PropertyValue& value = fields[name] = std::string();
    if (kind == "Enum") {
      EnumType type{.name = fmt::format("{} {}", owner, name)};
      for (const JsonValue& choice : json.items_of("choices")) type.values.push_back(choice.text());
      const int usual = json.integer_or("defaults", 0, 0, limits::tile_number);
      value = EnumValue{type.name, usual < std::ssize(type.values) ? type.values[usual] : std::string()};
      import_.project().enums.push_back(std::move(type));
      continue;
    }
    if (kind == "Float") value = 0.0;
    if (kind == "Color") value = ColorValue{};
    if (kind == "Filepath") value = FileValue{};
    if (const std::optional<JsonValue> usual = json.find("defaults")) value = typed_like(*usual, value, folder_);
  }
  return fields;
}

PropertyValue OgmoDefinitions::typed_like(const JsonValue& json, const PropertyValue& model,
                                          const Path& level_folder) const {
  if (json.is_array()) {
    ListValue list;
    for (const JsonValue& item : json.items()) list.items.push_back(typed_like(item, model, level_folder));
    return list;
  }
  if (json.is_object()) {
    ClassValue record;
    for (const auto& [key, member] : json.fields()) record.members[key] = typed_like(member, {}, level_folder);
    return record;
  }
  PropertyValue value = json.scalar().value_or(std::string());
  if (const auto* whole = std::get_if<std::int64_t>(&value); whole && std::holds_alternative<double>(model))
    return static_cast<double>(*whole);
  if (!json.is_text()) return value;
  const std::string text = json.text();
  if (const auto* choice = std::get_if<EnumValue>(&model)) return EnumValue{choice->type, text};
  if (std::holds_alternative<ColorValue>(model)) return ColorValue{parse_color(text)};
  if (std::holds_alternative<FileValue>(model) && (text.starts_with("proj:") || text.starts_with("lvl:")))
    return FileValue{
        resolve_reference(text.starts_with("lvl:") ? level_folder : folder_, text.substr(text.find(':') + 1))};
  return value;
}

Properties OgmoDefinitions::values(JsonValue& holder, const Fields& fields, const Path& level_folder) const {
  Properties properties;
  if (!holder.find("values")) return properties;
  for (const auto& [name, json] : holder["values"].fields()) {
    const auto field = fields.find(name);
    properties[name] = typed_like(json, field == fields.end() ? PropertyValue{} : field->second, level_folder);
  }
  return properties;
}

}  // namespace tilewright
