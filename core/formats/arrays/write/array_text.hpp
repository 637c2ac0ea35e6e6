#pragma once

#include <map>
#include <string>
#include <string_view>

#include "core/formats/arrays/write/array_export.hpp"

namespace tilewright {

// How the lines of one array are spelled.
struct LineStyle {
  std::string open;  // Of each line, with its indentation.
  std::string close;
  std::string between = ",\n";
  bool spaced = false;     // After commas, and so that columns line up.
  bool is_signed = false;  // Numbers are cut to a signed 32 bits, for a language that has no unsigned type.
  // Where a line is a string that the next continues: `joint` replaces `between` until the string nears this size.
  std::size_t longest_string = 0;
  std::string joint;
  std::map<std::int64_t, std::string> names;  // Written in place of these tile numbers.
};

// Writes the lines, with nothing before the first or after the last.
void write_lines(Sink& sink, const ArrayExport& arrays, CellArray array, const LineStyle& style);

}  // namespace tilewright
