#include "core/formats/arrays/read/findings.hpp"

#include <charconv>

#include "core/base/characters.hpp"
#include "core/base/text.hpp"

namespace tilewright {

std::optional<Value> parse_value(std::string_view token) {
  const bool negative = token.starts_with('-');
  if (negative || token.starts_with('+')) token.remove_prefix(1);
  if (token.empty() || !is_digit(token.front())) return std::nullopt;
  std::string digits = lower_case(token);
  std::erase(digits, '_');
  const char* const end = digits.data() + digits.size();
  double number = 0;
  std::from_chars_result result{};
  if (const int base = digits.starts_with("0x") ? 16 : 2; base == 16 || digits.starts_with("0b")) {
    std::uint32_t whole = 0;
    result = std::from_chars(digits.data() + 2, end, whole, base);
    number = whole;
  } else {
    result = std::from_chars(digits.data(), end, number);
  }
  constexpr std::array suffixes{"", "u", "l", "ul", "ll", "ull", "f", "d", "n", "u8", "i8", "u16", "i16", "u32", "i32"};
  if (result.ec != std::errc{} || std::ranges::count(suffixes, std::string_view(result.ptr, end)) == 0) {
    return std::nullopt;
  }
  if (number != std::floor(number) || number > (negative ? 0x8000'0000 : 0xFFFF'FFFF)) return std::nullopt;
  return negative ? -static_cast<Value>(number) : static_cast<Value>(number);
}

bool is_placeholder(std::string_view token) {
  constexpr std::array words{"null", "nil", "none", "undefined", "nan", "na", "n/a", "empty"};
  return token.find_first_not_of("_.- ") == std::string_view::npos || std::ranges::count(words, lower_case(token)) > 0;
}

}  // namespace tilewright
