#pragma once

#include "core/formats/tiled/element.hpp"
#include "core/model/project.hpp"

namespace tilewright::tiled {

// Those of `owner`. The project's types say what the members of a class are, which JSON files do not.
Properties read_properties(const Reading& owner, const Project& types, Notes& notes);
void write_properties(Writing& owner, const Properties& properties, const Notes& notes);

// From the text of a .tiled-project file.
void read_types(std::string_view text, const Path& folder, Project& project);

}  // namespace tilewright::tiled
