#pragma once

#include <span>
#include <string_view>

#include "core/base/image_store.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A project that is large in one way. At a `scale` of 1 it has a usual size, and at 10 ten times as much of that.
struct LargeProject {
  std::string_view name;
  Project (*make)(int scale, ImageStore& images);
};

std::span<const LargeProject> large_projects();

// With a fiftieth of the cells in each layer changed, and of the objects. No two turns from 0 to 49 change the same.
Project with_edits(Project project, int turn);

}  // namespace tilewright
