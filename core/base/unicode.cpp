#include "core/base/unicode.hpp"

#include <algorithm>
#include <bit>

namespace tilewright {
namespace {

int following_bytes(char32_t letter) { return int{letter >= 0x80} + int{letter >= 0x800} + int{letter >= 0x10000}; }

}  // namespace

char32_t take_letter(std::string_view& text) {
  const auto first = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(first);
  char32_t letter = first & (0x7F >> length);
  int read = 1;
  for (; read < length && read < std::ssize(text) && (text[read] & 0xC0) == 0x80; ++read)
    letter = letter << 6 | (text[read] & 0x3F);
  text.remove_prefix(read);
  if (length == 0) return letter;
  // Only the shortest spelling of a letter is valid, and half of a UTF-16 pair is no letter.
  const bool valid = read == length && read == 1 + following_bytes(letter) && read > 1 && letter <= 0x10FFFF &&
                     (letter < 0xD800 || letter > 0xDFFF);
  return valid ? letter : U'\uFFFD';
}

std::u32string letters_of(std::string_view text) {
  std::u32string letters;
  while (!text.empty()) letters += take_letter(text);
  return letters;
}

std::string utf8_of(std::u32string_view letters) {
  std::string text;
  for (const char32_t letter : letters) {
    const int more = following_bytes(letter);
    text += static_cast<char>((more == 0 ? 0 : 0xFF80 >> more) | letter >> 6 * more);
    for (int part = more - 1; part >= 0; --part) text += static_cast<char>(0x80 | (letter >> 6 * part & 0x3F));
  }
  return text;
}

bool is_ascii(std::string_view text) {
  return std::ranges::all_of(text, [](char byte) { return (byte & 0x80) == 0; });
}

}  // namespace tilewright
