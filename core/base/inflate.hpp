#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace tilewright {

// The contents of a zlib or gzip stream. Nothing if it is damaged, or holds more than `most` bytes.
std::optional<std::string> inflated(std::string_view packed, std::size_t most);

}  // namespace tilewright
