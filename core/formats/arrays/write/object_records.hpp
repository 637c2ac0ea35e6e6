#pragma once

#include <string>
#include <utility>
#include <vector>

#include "core/formats/arrays/write/array_export.hpp"

namespace tilewright {

// Named values in the order in which they are written. Each is a boolean, a number, text, a list or a class.
using Record = std::vector<std::pair<std::string, PropertyValue>>;

// As a game wants them: classes have their defaults filled in, and files are relative to the export.
Properties plain_properties(const WriteRequest& request, const Properties& properties);

// With lists and classes spread out, as `loot[0]` and `chest.gold`. A list's own entry is its length.
Properties flattened(const Properties& plain);

// Its shape, position, size and rotation, and its points if it has any.
Record shape_record(const Object& object);

// One for each object of the chosen layers, from the bottom layer up.
std::vector<Record> object_records(const ArrayExport& arrays);

// What places the cells, besides their size. Empty for an orthogonal map whose first cell is (0, 0).
Record geometry_record(const Map& map);

}  // namespace tilewright
