#pragma once

// The project file. docs/project-format.md describes it.

#include "core/formats/format.hpp"

namespace tilewright {

inline constexpr int project_version = 1;

Format project_format();

Project read_project_file(const ReadRequest& request);
void write_project_file(const WriteRequest& request);

}  // namespace tilewright
