#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <utility>
#include <variant>
#include <vector>

namespace tilewright {

using PropertyValue = std::variant<bool, std::int64_t, double, std::string>;
using Properties = std::map<std::string, PropertyValue, std::less<>>;

// Fields of the project file that this version does not know, in their order: each one's key and its JSON text.
using UnknownFields = std::vector<std::pair<std::string, std::string>>;

}  // namespace tilewright
