#pragma once

#include <string>
#include <string_view>

namespace tilewright {

std::string to_base64(std::string_view bytes);
// White space is skipped. Throws an `Error` for any other character that does not belong.
std::string from_base64(std::string_view text);

}  // namespace tilewright
