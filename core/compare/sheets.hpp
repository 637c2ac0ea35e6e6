#pragma once

#include "core/model/project.hpp"

namespace tilewright {

// Where one side has followed a sheet that grew, the others do too, so that an index means one tile in all. The three
// must be `aligned`.
void share_sheets(Project& base, Project& ours, Project& theirs);

}  // namespace tilewright
