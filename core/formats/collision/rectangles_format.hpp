#pragma once

#include "core/formats/format.hpp"
#include "core/formats/json/json_writer.hpp"

namespace tilewright {

Format rectangles_format();

extern const Option field_option;
// Empty if none is named. One that no tile has throws an `Error` that lists the known ones.
std::string chosen_field(const Project& project, const Options& options);

// In columns and rows of the exported arrays, which start at `origin`.
void write_rectangles(JsonWriter& json, const std::vector<CellRect>& rectangles, CellPoint origin);

}  // namespace tilewright
