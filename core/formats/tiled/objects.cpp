#include "core/formats/tiled/objects.hpp"

#include <fmt/format.h>

#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/formats/tiled/properties.hpp"

namespace tilewright::tiled {
namespace {

constexpr std::string_view figure_elements = " properties ellipse capsule point polygon polyline text ";

void text_attributes(auto& element, auto& text) {
  static const Text usual;
  element("fontfamily", text.font, usual.font);
  element("pixelsize", text.size, usual.size, {1, limits::tile_side});
  element("wrap", text.wrap);
  element("color", text.color, usual.color);
  element("bold", text.bold);
  element("italic", text.italic);
  element("underline", text.underline);
  element("strikeout", text.strikeout);
  element("kerning", text.kerning, true);
  element.choice("halign", text.across, align_across_names);
  element.choice("valign", text.down, align_down_names);
}

// `each(attribute, member)` for those that follow the position.
void for_each_measure(auto each) {
  each("width", &Object::width);
  each("height", &Object::height);
  each("rotation", &Object::rotation);
  each("opacity", &Object::opacity);
  each("visible", &Object::visible);
}

std::vector<ObjectPoint> read_points(Reading& element) {
  std::vector<ObjectPoint> points;
  const auto text = element.get<std::string>("points");
  for (const std::string_view pair : split(text, ' ')) {
    const std::size_t comma = std::min(pair.size(), pair.find(','));
    element.parse("a point's x", std::string(pair.substr(0, comma)), points.emplace_back().x, {});
    element.parse("a point's y", std::string(pair.substr(std::min(pair.size(), comma + 1))), points.back().y, {});
  }
  return points;
}

void read_figure(const Reading& element, Object& object) {
  for (Reading& child : element.children()) {
    const auto* const name = std::ranges::find(figure_names, child.name());
    const auto figure = static_cast<Figure>(name - figure_names.begin());
    if (name == figure_names.end() || figure == Figure::rectangle || figure == Figure::tile || object.tile) continue;
    object.figure = figure;
    object.points = read_points(child);
    object.text = {};
    if (figure == Figure::text) {
      object.text.edit().words = child.node().text().get();
      text_attributes(child, object.text.edit());
    }
    child.keep_rest(object.tiled, "", "figure/");
  }
}

void write_figure(Writing& element, const Object& object) {
  if (object.figure == Figure::rectangle || object.figure == Figure::tile) return;
  Writing child = element.child(std::string(figure_names[static_cast<int>(object.figure)]).c_str());
  if (object.figure == Figure::polygon || object.figure == Figure::polyline) {
    std::vector<std::string> points;
    std::ranges::transform(object.points, std::back_inserter(points),
                           [](ObjectPoint point) { return fmt::format("{},{}", point.x, point.y); });
    child.always("points", fmt::format("{}", fmt::join(points, " ")));
  }
  if (object.text) {
    text_attributes(child, *object.text);
    child.node().text().set(object.text->words.c_str());
  }
  child.restore(object.tiled, "figure/");
}

}  // namespace

void read_type(Reading& element, std::string& type, Notes& notes) {
  if (*element.node().attribute("class").value()) notes[".type"] = {"class"};
  element("type", type);
  element("class", type);
}

const char* type_attribute(const Notes& notes) { return notes.contains(".type") ? "class" : "type"; }

Object read_object(Reading element, const Project& types, const ObjectLinks& links) {
  const auto file = element.get<Path>("template");
  const Object* base = file.empty() || !links.template_in ? nullptr : links.template_in(file);
  Object object = base ? *base : Object{};
  object.tiled.clear();
  object.template_file = file;
  // An instance may state the very value that its template has, and must go on doing so.
  std::vector<std::string> stated;
  for (const pugi::xml_attribute attribute : element.node().attributes()) {
    if (!file.empty()) stated.emplace_back(attribute.name());
  }
  object.id = ObjectId{element.get<int>("id", 0, {0, limits::id})};
  element("name", object.name);
  read_type(element, object.type, object.tiled);
  object.x = element.get<double>("x");
  object.y = element.get<double>("y");
  for_each_measure([&](const char* attribute, auto member) { element(attribute, object.*member); });
  object.opacity = std::clamp(object.opacity, 0.0, 1.0);
  if (const Gid gid = Gid::of(element.get<std::int64_t>("gid", 0, {0, UINT32_MAX})); gid.number != 0) {
    if (!links.tile_of) element.fail("a tile's collision shape cannot be a tile");
    object.tile = failing_at(element, [&] { return links.tile_of(gid.number); });
    object.flips = gid.flips;
    object.figure = Figure::tile;
    object.text = {};
    object.points = {};
  }
  read_figure(element, object);
  for (auto& [name, value] : read_properties(element, types, object.tiled)) {
    if (!file.empty()) stated.push_back("property " + name);
    object.properties[name] = std::move(value);
  }
  std::erase_if(stated, [](const std::string& name) { return name == "id" || name == "x" || name == "y"; });
  if (!stated.empty()) object.tiled[".stated"] = std::move(stated);
  if (!file.empty() && !base) object.tiled[".unresolved"] = {"true"};
  element.keep_rest(object.tiled, figure_elements);
  return object;
}

void write_object(Writing element, const Object& object, const ObjectLinks& links) {
  static const Object plain;
  const bool unresolved = object.tiled.contains(".unresolved");
  const bool is_instance = !object.template_file.empty() && (links.template_in || unresolved);
  const Object* found = is_instance && !unresolved ? links.template_in(object.template_file) : nullptr;
  const Object& base = found ? *found : plain;
  const auto stated = object.tiled.find(".stated");
  const auto is_stated = [&](const std::string& name) {
    return is_instance && stated != object.tiled.end() && std::ranges::count(stated->second, name) > 0;
  };
  const auto own = [&](const char* attribute, auto member) {
    if (object.*member != base.*member || is_stated(attribute)) element.always(attribute, object.*member);
  };
  element("id", static_cast<int>(object.id));
  if (is_instance) element("template", object.template_file);
  own("name", &Object::name);
  own(type_attribute(object.tiled), &Object::type);
  if (object.tile && links.number_of && (object.tile != base.tile || object.flips != base.flips || is_stated("gid"))) {
    element.always("gid", std::int64_t{Gid{links.number_of(*object.tile), object.flips}.bits()});
  }
  element.always("x", object.x);
  element.always("y", object.y);
  // Tiled takes an instance's size only as a whole.
  const bool resized = found && (object.width != base.width || object.height != base.height);
  for_each_measure([&](const char* attribute, auto member) {
    const bool is_size = attribute == std::string_view("width") || attribute == std::string_view("height");
    if (is_size && resized) return element.always(attribute, object.*member);
    own(attribute, member);
  });
  Properties properties = object.properties;
  std::erase_if(properties, [&](const auto& entry) {
    const auto inherited = base.properties.find(entry.first);
    return inherited != base.properties.end() && inherited->second == entry.second &&
           !is_stated("property " + entry.first);
  });
  write_properties(element, properties, object.tiled);
  if (object.figure != base.figure || object.points != base.points || object.text != base.text)
    write_figure(element, object);
  element.restore(object.tiled);
}

}  // namespace tilewright::tiled
