#pragma once

#include <string>
#include <string_view>

namespace tilewright {

// From the front of UTF-8 text that is not empty. Bytes that are not valid become U+FFFD.
char32_t take_letter(std::string_view& text);
std::u32string letters_of(std::string_view text);
std::string utf8_of(std::u32string_view letters);
bool is_ascii(std::string_view text);

}  // namespace tilewright
