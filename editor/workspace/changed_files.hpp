#pragma once

#include "editor/workspace/workspace.hpp"

// Files that other programs change while they are open here.
namespace tilewright {

// Of the files that a project in this format is read from.
FileStamps stamps_for(const Project& project, const Path& file, const Format& format);
bool files_have_changed(const Workspace& workspace);

// Acts on what the watcher has seen. Call it when no dialog is open.
void follow_files(Workspace& workspace);

// Reads the document's file again. With no unsaved edits it is simply taken; otherwise the user is offered a merge.
// `save`, if given, is the save that the change stands in the way of.
void reconcile_with_file(Workspace& workspace, const std::function<void()>& save = {});

// As one step, keeping the active map and layer by name.
void replace_project(Workspace& workspace, std::string label, const Project& project);

// Renumbers the tilesets whose sheets, among `images`, have another count of columns now, and tells the user.
void follow_sheets(Workspace& workspace, const std::set<Path>& images);

}  // namespace tilewright
