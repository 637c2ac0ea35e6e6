#pragma once

#include "editor/widgets/controls.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// Opens the one that is clicked. `draw_row` returns whether its row was.
void recent_file_rows(Workspace& workspace, bool (*draw_row)(const Row&));

}  // namespace tilewright
