#pragma once

#include "core/formats/arrays/syntax.hpp"
#include "core/formats/arrays/write/source_objects.hpp"
#include "core/formats/format.hpp"

namespace tilewright {

// What the maps of one source file have in common.
struct SharedSource {
  Scope scope;
  std::string prefix;  // Of the names that they share.
  Range range;         // Of their layers' numbers.
  bool has_objects = false;
  std::vector<std::string> object_types;  // By `object_tables`, once they have been declared.
};

// What a map's parts are called in the file.
struct MapSymbols {
  using Named = std::pair<std::string, std::string>;
  std::vector<Named> layers;         // Each one's name, and a pointer to its first number.
  std::vector<std::string> objects;  // Their count, and then `object_tables`.
};

// Makes room in `shared` for the map's numbers and objects. Every map of a file is surveyed before one is written.
void survey_source(const WriteRequest& request, const Syntax& syntax, SharedSource& shared);
MapSymbols write_source(const WriteRequest& request, const Syntax& syntax, SharedSource& shared);
// For a file of one map.
void write_source(const WriteRequest& request, const Syntax& syntax);
void write_world_header(const WriteRequest& request, const Syntax& syntax);
void write_json_arrays(const WriteRequest& request);
void write_csv(const WriteRequest& request);
void write_binary(const WriteRequest& request);

}  // namespace tilewright
