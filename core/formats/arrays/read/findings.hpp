#pragma once

// The lists of numbers in a text, before anything is known about the map that they make.

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/base/characters.hpp"
#include "core/formats/format.hpp"

namespace tilewright {

// A number's low 32 bits, so that flips in the top bits read the same whether it was written signed or not.
using Value = std::uint32_t;
inline constexpr Value no_value = 0x8FFF'FFFF;  // A placeholder. It is far past any tile, flipped or not.

struct TextSpan {
  std::size_t start = 0;
  std::size_t end = 0;
};

// Holds values or lists, never both.
struct NumberList {
  std::vector<Value> values;
  std::vector<NumberList> inner;
  std::size_t offset = 0;        // In the text.
  std::size_t end = 0;           // After its closing bracket.
  std::vector<TextSpan> places;  // Of the values, if they were asked for.
  int line_length = 0;           // Where the values fill several lines evenly, how many are on each.
};

struct FoundArray {
  std::string name;
  NumberList list;
  bool flips = false;   // Of the array before.
  bool values = false;  // Marked as a value layer.
  std::string problem;  // Matters only if the array turns out to be a layer.
  std::size_t problem_offset = 0;
  std::map<Value, std::string> tile_names;  // The constants that stand in it.
};

struct Findings {
  std::vector<FoundArray> arrays;
  // What the text says about itself. Zero or empty where it is silent.
  Options settings;  // As the options for reading.
  std::string map_name;
  Size cells;
  Size tile;
};

// Decimal, hexadecimal or binary, with any language's suffix, or a real number that is whole. Leading zeros are
// padding.
std::optional<Value> parse_value(std::string_view token);
// Takes spaces, a short decimal number and the separator after it. Returns where that ends, or null for anything else.
inline const char* scan_plain_number(const char* at, const char* end, char separator, Value& value) {
  while (at < end && *at == ' ') ++at;
  const bool negative = at < end && *at == '-';
  const char* const digits = at += int{negative};
  for (value = 0; at < end && is_digit(*at); ++at) value = value * 10 + static_cast<Value>(*at - '0');
  if (negative) value = -value;
  return at > digits && at - digits < 10 && at < end && *at == separator ? at + 1 : nullptr;
}
// `_`, `.`, `null`, `None` and the like, or nothing at all.
bool is_placeholder(std::string_view token);

// Source code in any language with bracketed lists, JSON among them, with or without prose around it. Nothing is run.
Findings scan_source(std::string_view text, Progress& progress, bool with_places = false);

bool is_csv(std::string_view text);
// One list for each row.
NumberList scan_csv(std::string_view text, Context context);

}  // namespace tilewright
