#pragma once

#include <string>

#include "core/edit/maps.hpp"

namespace tilewright {

// The lines of a form that lay a map out: projection, its parameters, cell size and infinity. For a map that is yet to
// be made, pass its `cells`: the form then asks for them too, and choosing a projection brings its usual cell size.
// Shows and returns what is wrong with the values, which is empty if nothing is.
std::string map_form(MapSettings& settings, Size* cells = nullptr, bool focus = false);

inline constexpr float map_form_width = 520;

}  // namespace tilewright
