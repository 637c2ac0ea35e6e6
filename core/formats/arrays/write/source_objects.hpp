#pragma once

#include <functional>

#include "core/formats/arrays/write/object_records.hpp"
#include "core/formats/arrays/write/source_file.hpp"

namespace tilewright {

inline constexpr std::array<std::string_view, 3> object_tables{"objects", "object points", "object properties"};

// Gives the words an identifier that the file has not used.
using ClaimName = std::function<std::string(std::string_view words, Case style)>;

struct ObjectNaming {
  ClaimName claim;
  ClaimName claim_type;
  std::vector<std::string>& types;  // By `object_tables`. Those that it lacks are declared, and added.
};

// One list of nested literals where the language has them. Otherwise `object_tables`, and it returns the names of the
// objects' count and of those.
std::vector<std::string> write_objects(SourceFile& file, const Syntax& syntax, const std::vector<Record>& objects,
                                       int no_tile, const ObjectNaming& naming);

}  // namespace tilewright
