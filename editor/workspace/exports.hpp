#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The format that the user exported with last.
const Format& usual_export_format(const Workspace& workspace);

void export_to_file(Workspace& workspace, const Format& format, const Options& options, const Path& path);
void export_to_clipboard(Workspace& workspace, const Format& format, const Options& options);

// The active layer, or the selected part of it.
void copy_as_array(Workspace& workspace);

}  // namespace tilewright
