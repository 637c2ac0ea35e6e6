#pragma once

#include "core/formats/arrays/syntax.hpp"
#include "core/formats/format.hpp"

namespace tilewright {

void write_source(const WriteRequest& request, const Syntax& syntax);
void write_json_arrays(const WriteRequest& request);
void write_csv(const WriteRequest& request);
void write_binary(const WriteRequest& request);

// Part of a file's name on any system. It has no dot, so it cannot be taken for a file of flips.
std::string file_name_part(std::string_view name);

// Where the flips of a one-layer file go: `level.csv` has `level.flips.csv`.
Path flips_file(const Path& file);

}  // namespace tilewright
