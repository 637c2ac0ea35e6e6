#pragma once

#include <vector>

#include "core/formats/options.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A control for each of a format's options. Maps and layers are chosen from `project`.
void draw_options(const std::vector<const Option*>& specs, Options& options, const Project& project);

}  // namespace tilewright
