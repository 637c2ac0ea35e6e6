#pragma once

#include <optional>
#include <vector>

#include "core/model/project.hpp"
#include "core/render/draw_options.hpp"

namespace tilewright {

struct WorldChanges {
  std::vector<WorldBox> cells;
  std::vector<WorldBox> objects;  // Their drawing reaches `mark_reach` further.
};

// The parts of a map that look different, or nothing if all of it may. Both projects have the map.
std::optional<WorldChanges> changed_world(const Project& before, const Project& after, MapId id,
                                          const DrawOptions& options);

}  // namespace tilewright
