#pragma once

// Maps as text on the clipboard.

#include "editor/workspace/workspace.hpp"

namespace tilewright {

void export_to_clipboard(Workspace& workspace, const Format& format, const Options& options);
// Makes Copy as array give the top layers of the active map back as they came in. `arrays` is what `source` was read
// as.
void follow_array_source(Workspace& workspace, const ImportRequest& source, const Map& arrays,
                         const Options& read_with);
// The active layer, or the selected part of it.
void copy_as_array(Workspace& workspace);

}  // namespace tilewright
