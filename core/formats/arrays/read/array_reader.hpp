#pragma once

#include <string>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

// The arrays could be maps of several widths. Reading again with one of them as `in-width` settles it.
class AmbiguousShape : public Error {
 public:
  AmbiguousShape(std::string_view cause, std::vector<int> likely_widths);

  std::vector<int> widths;  // The likeliest first.
};

inline constexpr std::string_view no_arrays_message =
    "it is not a Tilewright project, or any other kind of file that Tilewright reads, and holds no array of numbers";

// Any text but markup for a map. Whether it holds an array shows only on reading it.
bool may_hold_arrays(std::string_view text);

// The project counts from 0 with -1 for empty, whatever the text did.
Project read_source_arrays(const ReadRequest& request);
Project read_csv(const ReadRequest& request);

// How the options say that the arrays count. Where tiles start above 0, an empty cell is 0 unless they say otherwise.
Numbering numbering_read(const Options& options);

}  // namespace tilewright
