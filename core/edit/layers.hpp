#pragma once

#include <string>

#include "core/base/error.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// Puts `layer` just above `below`, in the same group, or on top if that does not exist. It gets new ids throughout
// and a name that no other layer has.
LayerId insert_layer(Project& project, LayerRef below, Layer layer);
// An empty tile layer.
LayerId add_layer(Project& project, LayerRef below);
LayerId add_object_layer(Project& project, LayerRef below);
// It shares the values of a value layer of that name on another map, or gets a new set.
LayerId add_value_layer(Project& project, LayerRef below, const std::string& name = "collision");
// Puts the layer into a new group, in its place.
LayerId group_layer(Project& project, LayerRef ref);
LayerId duplicate_layer(Project& project, LayerRef ref);
void remove_layer(Project& project, LayerRef ref);
// Whether the layer just below is of the same kind, so that this one's contents can join it.
bool can_merge_down(const Map& map, LayerId id);
// Returns the layer below. Throws an `Error` for tile layers whose offsets differ.
LayerId merge_down(Project& project, LayerRef ref);
// Export targets that name the layer follow it.
void rename_layer(Project& project, LayerRef ref, const std::string& name);

// The list that holds the layer: its group's or its map's.
const std::vector<Layer>& siblings_of(const Map& map, LayerId id);
// Positions count from 0 at the bottom of that list; -1 where the layer does not exist.
int layer_position(const Map& map, LayerId id);
// Into the group `parent`, or to the top level if that is 0. A group cannot go inside itself, and stays.
void move_layer(Project& project, LayerRef ref, int position, LayerId parent = {});

// Gives layers and objects that have no id one. So too those that repeat an id, with a warning.
void give_unique_ids(Map& map, Warnings& warnings);

}  // namespace tilewright
