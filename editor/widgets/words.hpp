#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace tilewright {

// A name from a table, such as "bottom-left", as a label: "Bottom left".
std::string as_label(std::string_view name);
// "12 kB" or "3.4 MB"
std::string readable_size(std::uintmax_t bytes);

}  // namespace tilewright
