#pragma once

// Saving, with the questions that it asks.

#include <functional>

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// Whether the open document is saved in that file.
bool is_own_file(const Workspace& workspace, const Path& file);

// Calls `then` once nothing would be lost: at once, or after the user has saved or let the changes go.
void after_unsaved_work(Workspace& workspace, std::function<void()> then);

// In the format that the file has. `then` is called only if the save succeeds.
void save(Workspace& workspace, const std::function<void()>& then = {});
// Under another name, beside the file.
void save_copy(Workspace& workspace);
// As a Tiled map if the name ends in .tmx or .tmj, and otherwise as a project.
void save_as(Workspace& workspace, const std::function<void()>& then = {});

}  // namespace tilewright
