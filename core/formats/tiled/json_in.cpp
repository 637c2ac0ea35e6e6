#include <fmt/format.h>

#include "core/formats/json/json_reader.hpp"
#include "core/formats/tiled/json_shape.hpp"
#include "core/formats/tiled/tree.hpp"

namespace tilewright::tiled {
namespace {

// As an attribute's value.
std::string plain_text(const JsonValue& value) { return value.is_text() ? value.text() : value.json_text(); }

void set(pugi::xml_node node, std::string_view name, const std::string& value) {
  node.append_attribute(std::string(name).c_str()).set_value(value.c_str());
}

pugi::xml_node child_of(pugi::xml_node node, const char* name) {
  return node.child(name) ? node.child(name) : node.append_child(name);
}

std::string joined(const JsonValue& list) {
  std::vector<std::string> items;
  std::ranges::transform(list.items(), std::back_inserter(items), plain_text);
  return fmt::format("{}", fmt::join(items, ","));
}

std::string type_by_look(const JsonValue& value) {
  if (value.is_array() || value.is_object()) return value.is_array() ? "list" : "class";
  const std::optional<PropertyValue> plain = value.scalar();
  return std::array{"bool", "int", "float", "string"}[plain ? plain->index() : 3];
}

class Translator {
 public:
  explicit Translator(Tree& tree) : tree_(tree) {}

  void element(JsonValue json, pugi::xml_node node) {
    const std::string_view kind = node.name();
    const bool type_names_element =
        kind == "map" || kind == "tileset" || kind == "template" || is_among(kind, layer_elements);
    for (auto& [key, value] : json.fields()) {
      if (value.is_null() || (key == "type" && type_names_element)) continue;
      if (!structure(json, key, value, node) && !cells(key, value, node)) attribute(key, value, node);
    }
  }

 private:
  static void attribute(const std::string& key, const JsonValue& value, pugi::xml_node node) {
    const bool known =
        is_among(key, text_attributes) || is_among(key, number_attributes) || is_among(key, boolean_attributes);
    if (!known || value.is_array() || value.is_object()) return set(node, json_only + key, value.json_text());
    set(node, key, plain_text(value));
  }

  // Returns false for a field that is an attribute.
  bool structure(JsonValue& owner, const std::string& key, JsonValue& value, pugi::xml_node node) {
    const std::string_view kind = node.name();
    const auto* const list = std::ranges::find_if(
        list_shapes, [&](const ListShape& shape) { return shape.parent == kind && shape.key == key; });
    const auto* const image = std::ranges::find(image_fields, key, [](const auto& field) { return field.second; });
    if (key == "properties") {
      properties(value, owner.find("propertytypes"), node);
    } else if (key == "layers" && (kind == "map" || kind == "group")) {
      for (const JsonValue& item : value.items()) layer(item, node);
    } else if (kind == "tileset" && (key == "tileproperties" || (key == "tiles" && value.is_object()))) {
      old_tiles(owner, key, value, node);
    } else if (list != list_shapes.end()) {
      for (const JsonValue& item : value.items())
        element(item, (list->wrapper ? child_of(node, list->wrapper) : node).append_child(list->element));
    } else if (image != image_fields.end() && is_among(kind, " tileset tile imagelayer ")) {
      set(child_of(node, "image"), image->first, plain_text(value));
    } else if (is_among(key, single_children) || (key == "objectgroup" && kind == "tile") ||
               (kind == "template" && is_among(key, " tileset object "))) {
      if (value.is_object()) element(value, node.append_child(key.c_str()));
    } else if (key == "wangid" || (key == "terrain" && kind == "tile")) {
      set(node, key, joined(value));
    } else {
      return is_among(key, " propertytypes tilepropertytypes ") || figure(key, value, node);
    }
    return true;
  }

  bool figure(const std::string& key, const JsonValue& value, pugi::xml_node node) {
    const std::string_view kind = node.name();
    if (kind == "text" && key == "text") return node.text().set(value.text().c_str());
    if (kind != "object") return false;
    if (is_among(key, marks)) {
      if (value.boolean()) node.append_child(key.c_str());
    } else if (key == "text") {
      element(value, node.append_child("text"));
    } else if (key == "polygon" || key == "polyline") {
      std::vector<std::string> points;
      for (JsonValue& point : value.items()) points.push_back(plain_text(point["x"]) + "," + plain_text(point["y"]));
      set(node.append_child(key.c_str()), "points", fmt::format("{}", fmt::join(points, " ")));
    } else {
      return false;
    }
    return true;
  }

  bool cells(const std::string& key, const JsonValue& value, pugi::xml_node node) {
    const bool is_chunk = std::string_view(node.name()) == "chunk";
    if (std::string_view(node.name()) != "layer" && !is_chunk) return false;
    if (key == "data") {
      pugi::xml_node holder = is_chunk ? node : child_of(node, "data");
      if (value.is_text()) return holder.text().set(value.text().c_str());
      set(holder, cells_attribute, std::to_string(tree_.cell_texts.size()));
      tree_.cell_texts.push_back(value.bulk_text());
    } else if (key == "chunks") {
      for (const JsonValue& chunk : value.items()) element(chunk, child_of(node, "data").append_child("chunk"));
    } else if (key == "encoding" || key == "compression") {
      set(child_of(node, "data"), key, value.text());
    } else {
      return key == "startx" || key == "starty";
    }
    return true;
  }

  void layer(JsonValue json, pugi::xml_node parent) {
    constexpr std::array elements{"layer", "objectgroup", "imagelayer", "group"};
    const pugi::xml_node node =
        parent.append_child(elements[json["type"].choice({"tilelayer", "objectgroup", "imagelayer", "group"})]);
    element(json, node);
    if (const pugi::xml_node data = node.child("data"); data && !data.attribute("encoding"))
      set(data, "encoding", "csv");
  }

  // Before Tiled 1.2, tiles and their properties were objects whose keys are tile ids.
  void old_tiles(JsonValue& owner, const std::string& key, const JsonValue& value, pugi::xml_node node) {
    std::optional<JsonValue> types = owner.find("tilepropertytypes");
    for (auto& [id, item] : value.fields()) {
      const pugi::xml_node tile = node.append_child("tile");
      set(tile, "id", id);
      if (key == "tiles") element(item, tile);
      if (key != "tiles") properties(item, types ? types->find(id) : std::nullopt, tile);
    }
  }

  // A list of typed values; or, inside a class and before Tiled 1.2, an object whose types are elsewhere or nowhere.
  void properties(const JsonValue& json, std::optional<JsonValue> types, pugi::xml_node owner) {
    pugi::xml_node list = child_of(owner, "properties");
    if (json.is_array()) {
      for (const JsonValue& item : json.items()) typed_value(item, list.append_child("property"));
      return;
    }
    for (const auto& [name, held] : json.fields()) {
      const pugi::xml_node property = list.append_child("property");
      set(property, "name", name);
      value_of(held, types ? types->text_or(name, type_by_look(held)) : type_by_look(held), property);
    }
  }

  void typed_value(JsonValue json, pugi::xml_node node) {
    const std::optional<JsonValue> held = json.find("value");
    for (const char* key : {"name", "propertytype"}) {
      if (const std::optional<JsonValue> found = json.find(key)) set(node, key, found->text());
    }
    const std::string type = json.text_or("type", held ? type_by_look(*held) : "string");
    if (held) value_of(*held, type, node);
    for (const auto& [key, text] : json.unknown_fields()) set(node, json_only + key, text);
  }

  void value_of(const JsonValue& held, const std::string& type, pugi::xml_node node) {
    set(node, "type", type);
    if (held.is_object()) return properties(held, std::nullopt, node);
    if (!held.is_array()) return set(node, "value", plain_text(held));
    for (JsonValue& item : held.items()) {
      if (item.is_object() && item.find("type") && item.find("value")) {
        typed_value(item, node.append_child("item"));
      } else {
        value_of(item, type_by_look(item), node.append_child("item"));
      }
    }
  }

  Tree& tree_;
};

}  // namespace

void read_json(Tree& tree) {
  const JsonFile file(tree.text, {"data"});
  const std::string kind(root_name(tree.text));
  if (kind.empty()) throw Error("it is not one of Tiled's files");
  Translator(tree).element(file.root(), tree.document.append_child(kind.c_str()));
}

}  // namespace tilewright::tiled
