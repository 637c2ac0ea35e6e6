#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {

// Steps through the tokens that the array languages have in common.
struct SourceCursor {
  std::string_view text;
  std::size_t at = 0;
  bool new_line = false;     // Set on passing the end of a line.
  bool with_places = false;  // Lists note where each value is.

  bool done() const { return at >= text.size(); }
  char peek(std::size_t ahead = 0) const { return at + ahead < text.size() ? text[at + ahead] : '\0'; }
  bool sees(std::string_view start) const { return text.substr(at).starts_with(start); }

  void skip_spaces();
  // Spaces and comments.
  void skip_blank();

  // Each takes nothing, and gives nothing, unless such a token comes next.
  std::optional<std::string_view> take_comment();
  std::optional<std::string> take_string();
  std::string_view take_word();
  // Also takes what only starts like a number, such as `1.5` or `2nd`.
  std::string_view take_number();
};

// By name, and again by "group.name".
using Constants = std::map<std::string, Value, std::less<>>;

// Reads the list whose bracket is at the cursor. Gives nothing, and leaves the cursor, unless it is mostly numbers.
std::optional<FoundArray> parse_list(SourceCursor& cursor, const Constants& constants, Progress& progress);

// Whether the word makes a list of what is in the parentheses after it, as `Array` does.
bool makes_list(std::string_view word);

}  // namespace tilewright
