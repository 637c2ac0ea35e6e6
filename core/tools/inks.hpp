#pragma once

#include "core/tools/tool.hpp"

namespace tilewright {

extern const Ink stamp_ink;
extern const Ink erase_ink;
extern const Ink select_ink;  // Shift adds and Control subtracts.
// From the active layer or, where that is empty, the top visible one that is not. With Shift, from all layers.
extern const Ink pick_ink;
extern const Ink move_ink;  // Takes the selected tiles along the stroke.

// Throws an `Error` that says why, if there is no active layer or it is locked or hidden.
void check_editable(const Snapshot& snapshot);
// The active layer's tiles. Throws an `Error` that says why, if they are not to be changed.
TileLayer& paintable_tiles(Snapshot& snapshot);

}  // namespace tilewright
