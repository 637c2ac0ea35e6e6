#pragma once

// What can be done with the selected cells. Each works on the active layer or, with `all_layers`, on every tile layer
// that is visible and not locked. Each throws an `Error` that says why, if there is no layer that it may change.

#include "core/edit/stamp_turns.hpp"
#include "core/tools/tool.hpp"

namespace tilewright {

// Within the map's bounds.
void invert_selection(Snapshot& snapshot);

// Empty if there is no tile in `cells`.
Stamp stamp_of_cells(const Snapshot& snapshot, const Mask& cells, bool all_layers);

void erase_selected(Snapshot& snapshot, bool all_layers);

// In these two the selection goes with its tiles, and its empty cells cover nothing.
void move_selected(Snapshot& snapshot, HalfPoint step, bool all_layers, bool copy = false);
// About its middle, or as near as fits on the map. Returns the number of tiles that went over the edge.
std::int64_t turn_selected(Snapshot& snapshot, Turn turn, bool all_layers);

std::int64_t tiles_lost_by_move(const Snapshot& snapshot, HalfPoint step, bool all_layers);

}  // namespace tilewright
