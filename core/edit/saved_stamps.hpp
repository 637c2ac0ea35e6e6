#pragma once

// Stamps as the project and the clipboard hold them: small maps of tile layers.

#include "core/edit/stamp.hpp"

namespace tilewright {

inline constexpr int stamp_keys = 9;

// With the geometry of `like`. Throws an `Error` for a stamp that is larger than a map can be.
Map saved_form(const Project& project, const Stamp& stamp, const Map& like);
Stamp stamp_from_saved(const Map& saved);

// The digit that recalls it, or 0.
int key_of(const Map& saved);
// Null where there is none.
const Map* stamp_with_key(const Project& project, int key);
// The first digit that recalls nothing, or 0.
int free_stamp_key(const Project& project);
// The stamp that had the key keeps its place in the list, without one.
void set_stamp_key(Project& project, int position, int key);
// Adds it to the list, unless the same tiles are there already, and gives it the key. Returns its position.
int save_stamp(Project& project, const Stamp& stamp, const Map& like, int key);

}  // namespace tilewright
