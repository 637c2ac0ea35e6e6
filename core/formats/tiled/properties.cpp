#include "core/formats/tiled/properties.hpp"

#include "core/base/limits.hpp"
#include "core/formats/json/json_reader.hpp"

namespace tilewright::tiled {
namespace {

// In the order of `PropertyValue`, whose enum has no name of its own.
constexpr std::array<std::string_view, 10> type_names{"bool", "int",    "float", "string", "color",
                                                      "file", "object", "",      "list",   "class"};

std::string notes_of(const std::string& property) { return fmt::format("property {}/", property); }

PropertyValue read_value(Reading element, const Project& types, const PropertyValue* usual);

Properties read_members(const Reading& owner, const Project& types, const ObjectType* type, Notes* notes) {
  Properties properties;
  for (const Reading& list : owner.children("properties")) {
    for (Reading& property : list.children("property")) {
      const auto name = property.get<std::string>("name");
      properties[name] =
          read_value(property, types, type && type->defaults.contains(name) ? &type->defaults.at(name) : nullptr);
      if (notes) property.keep_rest(*notes, " properties item ", notes_of(name));
    }
  }
  return properties;
}

// `usual` is the member's default in its class, if the value is a member and the class is known.
PropertyValue read_value(Reading element, const Project& types, const PropertyValue* usual) {
  if (!element.has("value")) element.node().append_attribute("value").set_value(element.node().text().get());
  std::string type = element.node().attribute("type").as_string("string");
  auto custom = element.get<std::string>("propertytype");
  if (usual && element.tree().syntax == Syntax::json && type != "bool") {
    const bool is_text = type == "string";
    const std::string_view wanted = type_names[usual->index()];
    if ((is_text && (wanted == "color" || wanted == "file")) ||
        (type == "int" && (wanted == "float" || wanted == "object")))
      type = wanted;
    if (const auto* choice = std::get_if<EnumValue>(usual)) custom = choice->type;
    if (const auto* instance = std::get_if<ClassValue>(usual)) custom = instance->type;
  }
  // A type that we do not know is read as text, and stays among the unknown attributes.
  if (std::ranges::count(type_names, type) > 0) element.take("type");
  if (type == "list" || type == "class") element.take("value");
  if (type == "class") return ClassValue{custom, read_members(element, types, find_type(types, custom), nullptr)};
  if (type == "list") {
    ListValue list;
    for (const Reading& item : element.children("item")) list.items.push_back(read_value(item, types, nullptr));
    return list;
  }
  if (type == "color") return ColorValue{element.get<std::optional<Color>>("value")};
  if (type == "file") return FileValue{element.get<Path>("value")};
  const bool is_plain = type == "bool" || type == "int" || type == "float" || type == "object";
  if (is_plain && !*element.node().attribute("value").value()) element.take("value");
  if (type == "bool") return element.get<bool>("value");
  if (type == "float") return element.get<double>("value", 0, {-1e308, 1e308});
  if (type == "object") return ObjectId{element.get<int>("value", 0, {0, limits::id})};
  if (type == "int") {
    const auto number = element.get<std::int64_t>("value", 0, {-0x1p63, 0x1p63});
    return custom.empty() ? PropertyValue(number) : EnumValue{custom, number};
  }
  const auto words = element.get<std::string>("value");
  return custom.empty() ? PropertyValue(words) : EnumValue{custom, words};
}

void write_value(Writing element, const PropertyValue& value) {
  const auto* choice = std::get_if<EnumValue>(&value);
  const auto* instance = std::get_if<ClassValue>(&value);
  const std::optional<Scalar> scalar = scalar_of(value);
  element("type", std::string(type_names[choice && scalar ? scalar->index() : value.index()]), std::string("string"));
  if (choice || instance) element("propertytype", choice ? choice->type : instance->type);
  if (instance) return write_properties(element, instance->members, {});
  if (const auto* list = std::get_if<ListValue>(&value)) {
    for (const PropertyValue& item : list->items) write_value(element.child("item"), item);
    return;
  }
  if (const auto* file = std::get_if<FileValue>(&value)) return element.always("value", file->path);
  if (const auto* paint = std::get_if<ColorValue>(&value); paint && paint->color) {
    const Color color = *paint->color;
    return element.always("value",
                          fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.alpha, color.red, color.green, color.blue));
  }
  std::visit(Overloaded{[&](bool flag) { element.always("value", flag ? "true" : "false"); },
                        [&](const std::string& words) {
                          if (words.find('\n') == std::string::npos || words.find('\r') != std::string::npos)
                            return element.always("value", words);
                          element.node().text().set(words.c_str());
                        },
                        [&](auto number) { element.always("value", number); }},
             scalar.value_or(false));
}

}  // namespace

Properties read_properties(const Reading& owner, const Project& types, Notes& notes) {
  return read_members(owner, types, nullptr, &notes);
}

void write_properties(Writing& owner, const Properties& properties, const Notes& notes) {
  if (properties.empty()) return;
  Writing list = owner.child("properties");
  for (const auto& [name, value] : properties) {
    Writing property = list.child("property");
    property.always("name", name);
    write_value(property, value);
    if (!notes.empty()) property.restore(notes, notes_of(name));
  }
}

void read_types(std::string_view text, const Path& folder, Project& project) {
  const JsonFile file(text, {});
  std::vector<JsonValue> types = file.root().items_of("propertyTypes");
  for (JsonValue& type : types) {
    if (type.text_or("type", "enum") != "enum") continue;
    EnumType made{.name = type["name"].text(),
                  .flags = type.boolean_or("valuesAsFlags", false),
                  .as_number = type.text_or("storageType", "") == "int"};
    std::ranges::transform(type.items_of("values"), std::back_inserter(made.values), &JsonValue::text);
    project.enums.push_back(std::move(made));
  }
  // A class's members are read as the properties of a tileset would be. The second round knows every class's members.
  for (int round = 0; round < 2; ++round) {
    std::vector<ObjectType> classes;
    for (JsonValue& type : types) {
      if (type.text_or("type", "enum") != "class") continue;
      std::string members = type.find("members") ? type["members"].json_text() : "[]";
      constexpr std::string_view spelled = "\"propertyType\":";
      for (std::size_t at = 0; (at = members.find(spelled, at)) != std::string::npos;)
        members.replace(at, spelled.size(), "\"propertytype\":");
      const std::string holder = fmt::format(R"({{"tilewidth": 1, "color": {}, "properties": {}}})",
                                             type.find("color") ? type["color"].json_text() : "null", members);
      const std::unique_ptr<Tree> tree = parse(holder);
      Reading root(*tree, tree->root(), folder);
      classes.push_back({.name = type["name"].text(),
                         .color = root.get("color", Color{160, 160, 164}),
                         .defaults = read_members(root, project, nullptr, nullptr)});
    }
    project.object_types = std::move(classes);
  }
}

}  // namespace tilewright::tiled
