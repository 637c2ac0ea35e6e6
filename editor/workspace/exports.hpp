#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// JavaScript, if no format of that name can be written.
const Format& writable_format(const std::string& name);
// The format that the user exported with last.
const Format& usual_export_format(const Workspace& workspace);
// Also makes it the way in which Copy as array writes, if it is an array format.
void use_export_settings(Workspace& workspace, const Format& format, const Options& options);

// Asks before it replaces a file that the project has not written before.
void export_targets(Workspace& workspace, const std::vector<ExportTarget>& targets);
// With `remembers`, the project gains the target once it has been written, in place of any with the same path.
void export_once(Workspace& workspace, const ExportTarget& target, bool remembers);
// The file in `folder` for an export named `name`. It is never the document's own.
std::string export_file_name(const Workspace& workspace, const Path& folder, Path name, const Format& format);
// Those that are to be written on each save. `then` is called afterwards, unless something needs the user.
void export_after_save(Workspace& workspace, const Project& saved, std::function<void()> then);

void preview_in_browser(Workspace& workspace);

}  // namespace tilewright
