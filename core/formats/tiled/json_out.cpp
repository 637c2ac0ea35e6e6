#include <fmt/format.h>

#include <charconv>
#include <set>

#include "core/base/text.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/formats/tiled/json_shape.hpp"
#include "core/formats/tiled/tree.hpp"

namespace tilewright::tiled {
namespace {

using Flow = JsonWriter::Flow;

// TMX leaves these out at their defaults, but readers of the JSON, Tiled among them, expect them.
struct Required {
  std::string_view elements;
  const char* name;
  std::string_view value;
};
constexpr std::array<Required, 16> required{{{layer_elements, "name", "\"\""},
                                             {layer_elements, "x", "0"},
                                             {layer_elements, "y", "0"},
                                             {layer_elements, "opacity", "1"},
                                             {layer_elements, "visible", "true"},
                                             {" objectgroup ", "draworder", "\"topdown\""},
                                             {" object ", "name", "\"\""},
                                             {" object ", "type", "\"\""},
                                             {" object ", "width", "0"},
                                             {" object ", "height", "0"},
                                             {" object ", "rotation", "0"},
                                             {" object ", "visible", "true"},
                                             {" tileset ", "margin", "0"},
                                             {" tileset ", "spacing", "0"},
                                             {" wangcolor ", "probability", "1"},
                                             {" map ", "infinite", "false"}}};

class Printer {
 public:
  Printer(const Tree& tree, Sink& sink) : tree_(tree), json_(sink) {}

  void element(pugi::xml_node node) {
    const std::string_view kind = node.name();
    json_.begin_object(is_among(kind, " object frame wangtile wangcolor tileoffset grid ") ? Flow::one_line
                                                                                           : Flow::lines);
    if (is_among(kind, layer_elements) || node == tree_.root())
      json_.key("type").text(kind == "layer" ? "tilelayer" : kind);
    attributes(node);
    // What refers to another file has only what differs from that.
    for (const Required& field : required) {
      const bool named =
          node.attribute(field.name) || (field.name == std::string_view("type") && node.attribute("class"));
      if (is_among(kind, field.elements) && !named && !node.attribute("template") && !node.attribute("source"))
        json_.key(field.name).raw().write(field.value);
    }
    if (kind == "text") json_.key("text").text(node.text().get());
    if (kind == "chunk") cells(node);
    for (const pugi::xml_node child : node.children()) {
      if (child.type() == pugi::node_element && !single(node, child) && !is_listed(kind, child.name()))
        left_out.insert(child.name());
    }
    lists(node);
    json_.end();
  }

  std::set<std::string> left_out;

 private:
  void number(std::string_view text) {
    double value = 0;
    const std::string copy(text);
    if (std::from_chars(copy.data(), copy.data() + copy.size(), value).ptr != copy.data() + copy.size() ||
        copy.empty() || !std::isfinite(value))
      return json_.text(text);
    json_.raw().print("{}", value);
  }

  void numbers(std::string_view text) {
    json_.begin_array(Flow::one_line);
    for (const std::string_view item : split(text, ',')) number(item);
    json_.end();
  }

  void attributes(pugi::xml_node node) {
    for (const pugi::xml_attribute attribute : node.attributes()) {
      const std::string_view name = attribute.name();
      if (name == cells_attribute) continue;
      json_.key(name.starts_with(json_only) ? name.substr(1) : name);
      if (name.starts_with(json_only)) {
        // It may have come through a project file, so it is checked.
        json_.raw().write(JsonFile(attribute.value(), {}).root().json_text());
      } else if (name == "wangid") {
        numbers(attribute.value());
      } else if (is_among(name, boolean_attributes)) {
        json_.boolean(attribute.as_bool());
      } else if (is_among(name, number_attributes)) {
        number(attribute.value());
      } else {
        json_.text(attribute.value());
      }
    }
  }

  static bool is_listed(std::string_view parent, std::string_view child) {
    return (is_among(parent, " map group ") && is_among(child, layer_elements)) ||
           std::ranges::any_of(list_shapes, [&](const ListShape& shape) {
             return shape.parent == parent && child == (shape.wrapper ? shape.wrapper : shape.element);
           });
  }

  void list(std::string_view key, pugi::xml_node holder, std::string_view elements, bool even_if_empty) {
    std::vector<pugi::xml_node> items;
    for (const pugi::xml_node child : holder.children()) {
      if (is_among(child.name(), elements)) items.push_back(child);
    }
    if (items.empty() && !even_if_empty) return;
    json_.key(key).begin_array();
    for (const pugi::xml_node item : items) element(item);
    json_.end();
  }

  void lists(pugi::xml_node node) {
    for (const ListShape& shape : list_shapes) {
      if (shape.parent != node.name()) continue;
      list(shape.key, shape.wrapper ? node.child(shape.wrapper) : node, fmt::format(" {} ", shape.element),
           is_among(shape.key, " tilesets objects colors wangtiles "));
    }
    if (is_among(node.name(), " map group ")) list("layers", node, layer_elements, true);
  }

  // Returns false for a child that is not one field, or a few, of its parent.
  bool single(pugi::xml_node parent, pugi::xml_node child) {
    const std::string_view name = child.name();
    if (name == "properties") {
      json_.key(name).begin_array();
      for (const pugi::xml_node property : child.children("property")) typed_value(property);
      json_.end();
    } else if (name == "image") {
      image(child);
    } else if (name == "data") {
      data(child);
    } else if (is_among(name, marks)) {
      json_.key(name).boolean(true);
    } else if (name == "polygon" || name == "polyline") {
      points(child);
    } else if (is_among(name, single_children) || name == "text" ||
               (name == "objectgroup" && std::string_view(parent.name()) == "tile")) {
      json_.key(name);
      element(child);
    } else {
      return false;
    }
    return true;
  }

  void image(pugi::xml_node node) {
    for (const auto& [name, key] : image_fields) {
      const std::string_view value = node.attribute(name).value();
      if (key == "image") json_.key(key).text(value);
      if (key == "transparentcolor" && !value.empty()) json_.key(key).text(fmt::format("#{}", value));
      if (key.ends_with(name) && !value.empty()) {
        json_.key(key);
        number(value);
      }
    }
    if (node.child("data")) left_out.insert("an image's data");
  }

  void points(pugi::xml_node node) {
    json_.key(node.name()).begin_array(Flow::one_line);
    for (const std::string_view point : split(node.attribute("points").value(), ' ')) {
      json_.begin_object();
      json_.key("x");
      number(point.substr(0, point.find(',')));
      json_.key("y");
      number(point.substr(point.find(',') + 1));
      json_.end();
    }
    json_.end();
  }

  void cells(pugi::xml_node node) {
    tree_.cell_writers[node.attribute(cells_attribute).as_uint()](json_.key("data").raw());
  }

  void data(pugi::xml_node node) {
    if (std::string_view(node.attribute("encoding").value()) == "base64") {
      json_.key("encoding").text("base64");
      json_.key("compression").text(node.attribute("compression").value());
    }
    if (node.attribute(cells_attribute)) return cells(node);
    list("chunks", node, " chunk ", true);
  }

  void typed_value(pugi::xml_node node) {
    json_.begin_object(Flow::one_line);
    if (node.attribute("name")) json_.key("name").text(node.attribute("name").value());
    json_.key("type").text(node.attribute("type").as_string("string"));
    json_.key("value");
    value_of(node);
    for (const char* name : {"name", "type", "value"}) node.remove_attribute(name);
    attributes(node);
    json_.end();
  }

  void value_of(pugi::xml_node node) {
    const std::string_view type = node.attribute("type").value();
    const pugi::xml_attribute value = node.attribute("value");
    if (type == "bool") return json_.boolean(value.as_bool());
    if (type == "int" || type == "object") return json_.integer(value.as_llong());
    if (type == "float") return json_.real(value.as_double());
    if (type == "list") {
      json_.begin_array();
      for (const pugi::xml_node item : node.children("item")) typed_value(item);
      return json_.end();
    }
    if (type != "class") return json_.text(value ? value.value() : node.text().get());
    json_.begin_object();
    for (const pugi::xml_node member : node.child("properties").children("property")) {
      json_.key(member.attribute("name").value());
      value_of(member);
    }
    json_.end();
  }

  const Tree& tree_;
  JsonWriter json_;
};

}  // namespace

void print_json(const Tree& tree, Sink& sink, Warnings& warnings) {
  Printer printer(tree, sink);
  printer.element(tree.root());
  if (printer.left_out.empty()) return;
  warnings.push_back(fmt::format("Tiled's JSON has no place for these TMX elements, which are left out: {}",
                                 fmt::join(printer.left_out, ", ")));
}

}  // namespace tilewright::tiled
