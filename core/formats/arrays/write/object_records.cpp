#include "core/formats/arrays/write/object_records.hpp"

#include "core/edit/objects.hpp"
#include "core/formats/choices.hpp"

namespace tilewright {
namespace {

// Classes whose defaults hold classes can stand for far more values than the file has.
constexpr int most_defaults = 100'000;

class Simplifier {
 public:
  explicit Simplifier(const WriteRequest& request) : project_(request.project), folder_(folder_of(request.path)) {}

  Properties plain(Properties properties) {
    for (auto& [name, value] : properties) value = plain(value);
    return properties;
  }

 private:
  PropertyValue plain(const PropertyValue& value) {
    if (const std::optional<Scalar> scalar = scalar_of(value, folder_)) {
      return std::visit([](const auto& held) { return PropertyValue(held); }, *scalar);
    }
    if (const auto* list = std::get_if<ListValue>(&value)) {
      ListValue items;
      for (const PropertyValue& item : list->items) items.items.push_back(plain(item));
      return items;
    }
    const auto& instance = std::get<ClassValue>(value);
    Properties members = plain(instance.members);
    const ObjectType* type = find_type(project_, instance.type);
    // A class among its own defaults would have no end.
    if (type && std::ranges::count(open_, type) == 0) {
      defaults_ += std::ssize(type->defaults);
      if (defaults_ > most_defaults || open_.size() >= limits::nesting) {
        throw Error("the class \"{}\" has more defaults than the limit of {}, or they nest too deeply", type->name,
                    most_defaults);
      }
      open_.push_back(type);
      members.merge(plain(type->defaults));
      open_.pop_back();
    }
    return ClassValue{instance.type, std::move(members)};
  }

  const Project& project_;
  Path folder_;
  std::vector<const ObjectType*> open_;
  std::int64_t defaults_ = 0;
};

void flatten(const std::string& name, const PropertyValue& value, Properties& flat) {
  if (const auto* list = std::get_if<ListValue>(&value)) {
    flat[name] = std::int64_t{std::ssize(list->items)};
    for (std::size_t i = 0; i < list->items.size(); ++i) flatten(fmt::format("{}[{}]", name, i), list->items[i], flat);
  } else if (const auto* instance = std::get_if<ClassValue>(&value)) {
    for (const auto& [key, member] : instance->members) flatten(fmt::format("{}.{}", name, key), member, flat);
  } else {
    flat[name] = value;
  }
}

template <class Names, class Choice>
std::string name_in(const Names& names, Choice choice) {
  return std::string(names[static_cast<std::size_t>(choice)]);
}

Record object_record(const ArrayExport& arrays, const Layer& layer, const Object& object) {
  const Project& project = arrays.request.project;
  Record record{{"id", std::int64_t{static_cast<int>(object.id)}},
                {"name", object.name},
                {"type", type_name_of(project, object)},
                {"layer", layer.name}};
  std::ranges::move(shape_record(object), std::back_inserter(record));
  record.emplace_back("visible", object.visible);
  if (object.tile) {
    const Tileset* tileset = find_tileset(project, object.tile->tileset);
    record.emplace_back("tile", std::int64_t{arrays.numbering.first} + object.tile->index);
    record.emplace_back("tileset", tileset ? tileset->name : "");
    record.emplace_back("flips", std::int64_t{object.flips});
  }
  if (object.figure == Figure::text) record.emplace_back("text", object.text->words);
  record.emplace_back("properties",
                      ClassValue{{}, plain_properties(arrays.request, resolved_properties(project, object))});
  return record;
}

}  // namespace

Properties plain_properties(const WriteRequest& request, const Properties& properties) {
  return properties.empty() ? properties : Simplifier(request).plain(properties);
}

Properties flattened(const Properties& plain) {
  Properties flat;
  for (const auto& [name, value] : plain) flatten(name, value, flat);
  return flat;
}

Record shape_record(const Object& object) {
  Record record{{"shape", name_in(figure_names, object.figure)},
                {"x", object.x},
                {"y", object.y},
                {"width", object.width},
                {"height", object.height},
                {"rotation", object.rotation}};
  if (object.points.empty()) return record;
  ListValue points;
  for (const ObjectPoint point : object.points)
    points.items.emplace_back(ClassValue{{}, {{"x", point.x}, {"y", point.y}}});
  record.emplace_back("points", std::move(points));
  return record;
}

std::vector<Record> object_records(const ArrayExport& arrays) {
  std::vector<Record> records;
  for (const Layer* layer : chosen_leaves(arrays.map, arrays.request.options)) {
    if (!layer->objects()) continue;
    for (const Object& object : layer->objects()->objects) records.push_back(object_record(arrays, *layer, object));
  }
  return records;
}

Record geometry_record(const Map& map) {
  const MapGeometry& geometry = map.geometry;
  Record record;
  const auto add = [&](const char* name, int value) { record.emplace_back(name, std::int64_t{value}); };
  if (geometry.orientation != Orientation::orthogonal)
    record.emplace_back("orientation", name_in(orientation_names, geometry.orientation));
  if (geometry.staggers()) {
    record.emplace_back("staggerAxis", name_in(stagger_axis_names, geometry.stagger_axis));
    record.emplace_back("staggerIndex", name_in(stagger_index_names, geometry.stagger_index));
  }
  if (geometry.orientation == Orientation::hexagonal) add("hexSide", geometry.hex_side);
  if (geometry.orientation == Orientation::oblique) {
    add("skewX", geometry.skew_x);
    add("skewY", geometry.skew_y);
  }
  if (geometry.infinite || map.bounds.origin() != CellPoint{}) {
    add("firstColumn", map.bounds.left);
    add("firstRow", map.bounds.top);
  }
  return record;
}

}  // namespace tilewright
