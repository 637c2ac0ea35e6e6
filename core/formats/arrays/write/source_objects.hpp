#pragma once

#include <functional>

#include "core/formats/arrays/write/object_records.hpp"
#include "core/formats/arrays/write/source_file.hpp"

namespace tilewright {

// Gives the words an identifier that the file has not used.
using ClaimName = std::function<std::string(std::string_view words, Case style)>;

// One list of nested literals where the language has them; otherwise tables of objects, points and properties.
void write_objects(SourceFile& file, const Syntax& syntax, const std::vector<Record>& objects, int no_tile,
                   const ClaimName& claim);

}  // namespace tilewright
