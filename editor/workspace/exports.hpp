#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The format that the user exported with last.
const Format& usual_export_format(const Workspace& workspace);
// Also makes it the way in which Copy as array writes, if it is an array format.
void use_export_settings(Workspace& workspace, const Format& format, const Options& options);

// Asks before it replaces a file that the project has not written before.
void export_targets(Workspace& workspace, const std::vector<ExportTarget>& targets);
// Those that are to be written on each save. `then` is called afterwards, unless something needs the user.
void export_after_save(Workspace& workspace, const Project& saved, std::function<void()> then);

void export_to_clipboard(Workspace& workspace, const Format& format, const Options& options);
// The active layer, or the selected part of it.
void copy_as_array(Workspace& workspace);
void preview_in_browser(Workspace& workspace);

}  // namespace tilewright
