#pragma once

#include "core/base/image_store.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// Four layers that are 100%, 30%, 5% and 1% full: patches of varied ground, then scattered detail.
// Its 256-tile sheet is put in `images`.
Project large_map(int side, ImageStore& images);

// The first 16 tiles become a corner terrain, and 24 rules follow the ground: mirrored edges, scatter and stamps.
Project with_rules(Project project);

}  // namespace tilewright
