#pragma once

#include <functional>
#include <set>
#include <vector>

#include "core/model/project.hpp"

namespace tilewright {

using ObjectIds = std::set<ObjectId>;

// Copies with ids that the map has never used. References among them follow.
std::vector<Object> with_new_ids(Map& map, std::vector<Object> objects);

// On top of an object layer, with new ids, which are returned.
ObjectIds add_objects(Project& project, LayerRef layer, std::vector<Object> objects);
void edit_objects(Project& project, MapId map, const ObjectIds& ids, const std::function<void(Object&)>& change);
void remove_objects(Project& project, MapId map, const ObjectIds& ids);
// In the order in which the map holds them.
std::vector<const Object*> find_objects(const Map& map, const ObjectIds& ids);

// Its own properties over its tile's, over those of its type or its tile's type.
Properties resolved_properties(const Project& project, const Object& object);
// Its own type, or else its tile's.
const std::string& type_name_of(const Project& project, const Object& object);

}  // namespace tilewright
