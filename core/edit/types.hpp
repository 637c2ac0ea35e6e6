#pragma once

// Object types, enums and the values that refer to them.

#include <functional>
#include <string>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

// A name that no object type or enum has.
std::string unused_type_name(const Project& project, const std::string& wanted);
// Everything of that type, and every value of that class or enum, follows. Throws an `Error` if the name is taken.
void rename_type(Project& project, const std::string& from, const std::string& to);
// Values that hold this choice follow.
void rename_enum_value(Project& project, const std::string& type, int position, const std::string& to);

// Whether the value holds the choice at `position`, and the value with that choice made or, for flags, toggled.
bool has_choice(const EnumType& type, const EnumValue& value, int position);
EnumValue with_choice(const EnumType& type, const EnumValue& value, int position);

// What a new property can be: each plain kind, then the project's enums and classes, with their first values.
std::vector<std::pair<std::string, PropertyValue>> property_kinds(const Project& project);

}  // namespace tilewright
