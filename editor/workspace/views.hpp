#pragma once

#include "core/query/location.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The camera and the active map and layer, kept in the settings under the project file's path.
void remember_view(Workspace& workspace);
// Does nothing for a file with no remembered view, or whose remembered map is gone.
void restore_view(Workspace& workspace);

// Puts a cell of the active map in the middle of the canvas, large enough to see, and marks it for a moment.
void go_to_cell(Workspace& workspace, CellPoint cell);

// Shows as much of the place as still exists: its map, its layer, and its cells, object or tileset.
void go_to(Workspace& workspace, const Location& where);

// Panels as they are on a first run.
void reset_layout(Workspace& workspace);

// How fast to scroll for a pointer within `margin` of the viewport's edges: from -1 to 1 along each axis.
ScreenPoint edge_push(const ScreenRect& viewport, ScreenPoint pointer, double margin);

// Returns false, and changes nothing, if no map has that name. `otherwise` stands in for a layer that is not found.
bool activate_named(Document& document, const std::string& map_name, const std::string& layer_name, LayerId otherwise);

}  // namespace tilewright
