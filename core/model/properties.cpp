#include "core/model/properties.hpp"

namespace tilewright {
namespace {

void visit_within(PropertyValue& value, const std::function<void(PropertyValue&)>& visit) {
  visit(value);
  if (auto* instance = std::get_if<ClassValue>(&value)) for_each_value(instance->members, visit);
  if (auto* list = std::get_if<ListValue>(&value)) {
    for (PropertyValue& item : list->items) visit_within(item, visit);
  }
}

}  // namespace

bool ListValue::operator==(const ListValue& other) const { return items == other.items; }

bool ClassValue::operator==(const ClassValue& other) const { return type == other.type && members == other.members; }

std::optional<Scalar> scalar_of(const PropertyValue& value, const Path& folder) {
  using Result = std::optional<Scalar>;
  return std::visit(
      Overloaded{[](const ColorValue& color) -> Result { return color.color ? color_text(*color.color) : ""; },
                 [&](const FileValue& file) -> Result { return make_reference(folder, file.path); },
                 [](ObjectId id) -> Result { return std::int64_t{static_cast<int>(id)}; },
                 [](const EnumValue& choice) {
                   return std::visit([](const auto& held) -> Result { return held; }, choice.value);
                 },
                 [](const ListValue&) -> Result { return std::nullopt; },
                 [](const ClassValue&) -> Result { return std::nullopt; },
                 [](const auto& plain) -> Result { return plain; }},
      value.kind());
}

void for_each_value(Properties& properties, const std::function<void(PropertyValue&)>& visit) {
  for (auto& [name, value] : properties) visit_within(value, visit);
}

}  // namespace tilewright
