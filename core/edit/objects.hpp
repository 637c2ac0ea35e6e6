#pragma once

#include <functional>
#include <vector>

#include "core/base/shared_set.hpp"
#include "core/model/project.hpp"

namespace tilewright {

using ObjectIds = SharedSet<ObjectId>;

// Copies with ids that the map has never used. References among them follow.
std::vector<Object> with_new_ids(Map& map, std::vector<Object> objects);

// On top of an object layer, with new ids, which are returned.
ObjectIds add_objects(Project& project, LayerRef layer, std::vector<Object> objects);
void edit_objects(Project& project, MapId map, const ObjectIds& ids, const std::function<void(Object&)>& change);
void remove_objects(Project& project, MapId map, const ObjectIds& ids);
// To the top or the bottom of their layers' lists.
void reorder_objects(Project& project, MapId map, const ObjectIds& ids, bool to_top);
// They keep their ids.
void move_objects_to_layer(Project& project, const ObjectIds& ids, LayerRef layer);
// Each copy is on its original's layer, moved by `by`. Returns their ids.
ObjectIds duplicate_objects(Project& project, MapId map, const ObjectIds& ids, ObjectPoint by);

// Those whose name, type, id or text holds `words`, in any letter case.
std::vector<FoundObject> search_objects(const Project& project, const Map& map, std::string_view words);
// Its name, or else its type, or else its figure.
std::string label_of(const Project& project, const Object& object);

// In the order in which they are held.
std::vector<const Object*> find_objects(const ObjectLayer& layer, const ObjectIds& ids);
std::vector<const Object*> find_objects(const Map& map, const ObjectIds& ids);

}  // namespace tilewright
