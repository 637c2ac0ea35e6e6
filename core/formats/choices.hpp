#pragma once

// Options that many formats share, and what they choose.

#include <vector>

#include "core/base/error.hpp"
#include "core/formats/options.hpp"
#include "core/model/project.hpp"

namespace tilewright {

extern const Option map_option;
extern const Option layer_option;
extern const Option first_option;
extern const Option empty_option;
extern const Option rle_option;
// Not for users: they have been told what the format will lose, so it need not warn.
extern const Option accepts_losses_option;

// The first map unless one is named. An unknown name throws an `Error` that lists the known ones, here and below.
const Map& chosen_map(const Project& project, const Options& options);
// Bottom to top, and of every kind but groups. All unless some are named; a name that two layers have chooses both,
// and a group's chooses what it holds.
std::vector<const Layer*> chosen_leaves(const Map& map, const Options& options);
// The tile and value layers among those.
std::vector<const Layer*> chosen_layers(const Map& map, const Options& options);
// The project's numbering unless the options say otherwise.
Numbering chosen_numbering(const Project& project, const Options& options);

// Warns of the chosen image layers, and of the object layers unless the format `holds_objects`.
void warn_of_layers_left_out(const Map& map, const Options& options, bool holds_objects, Warnings& warnings);

}  // namespace tilewright
