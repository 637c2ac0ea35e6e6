#include "core/formats/project/field_reader.hpp"

namespace tilewright {

const Tileset& FieldReader::tileset_named(const JsonValue& name) const {
  const Tileset* tileset = find_tileset_named(project_, name.text());
  if (!tileset) name.fail(fmt::format("the project has no tileset \"{}\"", name.text()));
  return *tileset;
}

void FieldReader::read(JsonValue& json, Color& color, Limits /*in*/) { color = read_color(json); }

void FieldReader::read(JsonValue& json, Size& size, Limits in) const {
  PixelPoint both;
  read(json, both, in);
  size = {both.x, both.y};
}

void FieldReader::read(JsonValue& json, TileRef& tile, Limits /*in*/) const {
  tile = {tileset_named(json["tileset"]).id, json["index"].integer(0, Cell::highest_index)};
}

void FieldReader::read(JsonValue& json, PropertyValue& value, Limits in) const {
  if (const std::optional<PropertyValue> plain = json.scalar()) {
    value = *plain;
  } else if (json.is_array()) {
    read(json, value.emplace<ListValue>().items, in);
  } else if (auto color = json.find("color")) {
    value = ColorValue{};
    if (!color->text().empty()) read(*color, std::get<ColorValue>(value).color, in);
  } else if (auto file = json.find("file")) {
    read(*file, value.emplace<FileValue>().path, in);
  } else if (auto object = json.find("object")) {
    read(*object, value.emplace<ObjectId>(), in);
  } else if (const auto choices = json.find("enum")) {
    const JsonValue chosen = json["value"];
    value = chosen.is_text() ? EnumValue{choices->text(), chosen.text()}
                             : EnumValue{choices->text(), chosen.whole_number()};
  } else if (const auto type = json.find("class")) {
    value = ClassValue{type->text()};
    if (auto members = json.find("members")) read(*members, std::get<ClassValue>(value).members, in);
  } else {
    json.fail("expected one of the keys color, file, object, enum and class");
  }
}

void FieldReader::read(JsonValue& json, Properties& properties, Limits in) const {
  for (auto& [name, value] : json.fields()) read(value, properties[name], in);
}

void FieldReader::read(JsonValue& json, OptionValues& options, Limits /*in*/) {
  for (const auto& [name, given] : json.fields()) {
    for (const JsonValue& value : given.is_array() ? given.items() : std::vector{given}) {
      const std::optional<PropertyValue> plain = value.scalar();
      const std::optional<Scalar> scalar = plain ? scalar_of(*plain) : std::nullopt;
      if (!scalar) value.fail("expected true, false, a number or text");
      options[name].push_back(std::visit([](const auto& held) { return fmt::format("{}", held); }, *scalar));
    }
  }
}

void FieldReader::check(const JsonValue& json, Object& object) {
  if (object.tile) object.figure = Figure::tile;
  if (object.text) object.figure = Figure::text;
  if (object.tile && object.text) json.fail("an object cannot have both a tile and text");
  if (object.figure == Figure::tile && !object.tile) json.fail("\"tile\" is missing");
  if (object.figure == Figure::text) object.text.edit();
}

void FieldReader::check(const JsonValue& json, RuleCheck& part) {
  if (!part.tileset && !part.tiles.empty()) json.fail("\"tileset\" is missing");
}

void FieldReader::check(const JsonValue& json, RuleStamp& stamp) {
  if (stamp.tileset == TilesetId{}) json.fail("\"tileset\" is missing");
  if (stamp.size().height > RuleStamp::largest_side)
    json.fail(fmt::format("the stamp is past the limit of {} rows", RuleStamp::largest_side));
}

void FieldReader::check(const JsonValue& json, RuleSet& set) const {
  if (find_rule_set(project_, set.name)) json.fail(fmt::format("two rule sets are called \"{}\"", set.name));
  for (const Rule& rule : set.rules) {
    for (const RuleStamp& stamp : rule.stamps) {
      if (find_tileset(project_, stamp.tileset)->values) json.fail("rules place tiles, and not values");
    }
  }
}

}  // namespace tilewright
