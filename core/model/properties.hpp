#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <variant>
#include <vector>

#include "core/base/color.hpp"
#include "core/base/path.hpp"

namespace tilewright {

enum class ObjectId : int {};  // Unique in a map. 0 is no object.

struct PropertyValue;
using Properties = std::map<std::string, PropertyValue, std::less<>>;

struct ColorValue {
  std::optional<Color> color;
  bool operator==(const ColorValue&) const = default;
};

struct FileValue {
  Path path;  // Absolute, or empty.
  bool operator==(const FileValue&) const = default;
};

// A choice from one of the project's enums: by name, or by number where the enum is stored so.
struct EnumValue {
  std::string type;
  std::variant<std::string, std::int64_t> value;
  bool operator==(const EnumValue&) const = default;
};

struct ListValue {
  std::vector<PropertyValue> items;
  bool operator==(const ListValue& other) const;
};

// Holds the members that differ from the defaults of the object type of that name.
struct ClassValue {
  std::string type;
  Properties members;
  bool operator==(const ClassValue& other) const;
};

struct PropertyValue : std::variant<bool, std::int64_t, double, std::string, ColorValue, FileValue, ObjectId, EnumValue,
                                    ListValue, ClassValue> {
  using variant::variant;
  const variant& kind() const { return *this; }
  bool operator==(const PropertyValue& other) const { return kind() == other.kind(); }
};

// What a game gets where it cannot hold more than a boolean, a number or text. A file is relative to `folder`; a list
// or a class gives nothing.
using Scalar = std::variant<bool, std::int64_t, double, std::string>;
std::optional<Scalar> scalar_of(const PropertyValue& value, const Path& folder = {});

// Calls `visit` for each value, and for those inside lists and classes.
void for_each_value(Properties& properties, const std::function<void(PropertyValue&)>& visit);

// Fields of the project file that this version does not know, in their order: each one's key and its JSON text.
using UnknownFields = std::vector<std::pair<std::string, std::string>>;

// What a Tiled file said of a thing besides what the model holds, so that it can be written again as it was.
using Notes = std::map<std::string, std::vector<std::string>, std::less<>>;

// For `std::visit`.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};
template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace tilewright
