#include "core/render/changes.hpp"

#include <set>

#include "core/model/diff.hpp"
#include "core/render/sprites.hpp"
#include "core/space/object_geometry.hpp"

namespace tilewright {
namespace {

// Past this many changed objects, finding their places costs more than drawing everything.
constexpr std::size_t most_changed_objects = 4096;

// The objects on the pages that the other list lacks.
std::vector<const Object*> unshared(const PagedList<Object>& ours, const PagedList<Object>& theirs) {
  std::set<const void*> shared;
  for (const auto& page : theirs.pages()) shared.insert(page.get());
  std::vector<const Object*> objects;
  for (const auto& page : ours.pages()) {
    if (shared.contains(page.get())) continue;
    for (const Object& object : *page) objects.push_back(&object);
  }
  return objects;
}

// The objects of either list that differ in themselves or in their order.
std::vector<const Object*> changed_objects(const PagedList<Object>& before, const PagedList<Object>& after) {
  const std::vector<const Object*> old = unshared(before, after);
  const std::vector<const Object*> now = unshared(after, before);
  // Where only some objects were edited, the pages stay as they were, and each object is compared with its own past.
  const bool in_place = std::ranges::equal(before.pages(), after.pages(), [](const auto& a, const auto& b) {
    return a.shares(b) || std::ranges::equal(*a, *b, {}, &Object::id, &Object::id);
  });
  std::vector<const Object*> changed;
  for (std::size_t i = 0; i < std::max(old.size(), now.size()); ++i) {
    if (in_place && *old[i] == *now[i]) continue;
    if (i < old.size()) changed.push_back(old[i]);
    if (i < now.size()) changed.push_back(now[i]);
  }
  return changed;
}

bool types_look_alike(const Project& a, const Project& b) {
  return std::ranges::equal(a.object_types, b.object_types, [](const ObjectType& x, const ObjectType& y) {
    return x.name == y.name && x.color == y.color && x.icon == y.icon;
  });
}

}  // namespace

std::optional<WorldChanges> changed_world(const Project& before, const Project& after, MapId id,
                                          const DrawOptions& options) {
  const ProjectDiff changes = diff(before, after);
  if (std::ranges::any_of(changes.tilesets, [](const TilesetDiff& each) { return each.change != Change::added; }) ||
      !types_look_alike(before, after))
    return std::nullopt;
  WorldChanges areas;
  const auto found = std::ranges::find(changes.maps, id, &MapDiff::map);
  if (found == changes.maps.end()) return areas;
  const Map& old = *find_map(before, id);
  const Map& map = *find_map(after, id);
  if (found->look || std::ranges::any_of(found->layers, &LayerDiff::look) ||
      old.parallax_origin != map.parallax_origin ||
      (!map.geometry.infinite && export_extent(old) != export_extent(map)))
    return std::nullopt;
  const Projection projection(map);
  for (const LayerDiff& change : found->layers) {
    const Layer* was = find_layer(old, change.layer);
    const Layer* is = find_layer(map, change.layer);
    // A layer that comes or goes moves those above it into or out of a range.
    if ((!was || !is) && options.layers != LayerRange{}) return std::nullopt;
    const WorldPoint shift = layer_shift(map, placed_layer(is ? map : old, change.layer).style, options.eye);
    int reach = 0;
    if (was && was->tiles()) reach = overhang(before, old, *was->tiles());
    if (is && is->tiles()) reach = std::max(reach, overhang(after, map, *is->tiles()));
    // From far away a shift is rounded to the level's pixels, which the margin around objects also covers.
    std::vector<WorldBox>& list = shift == WorldPoint{} ? areas.cells : areas.objects;
    const Projection grid(layer_grid(is ? map : old, change.layer));
    for (const CellRect& cells : change.cells)
      list.push_back(box_around(to_rect(grid.box(cells).grown(reach)).moved(shift)));
    if (!change.objects) continue;
    const std::vector<const Object*> objects = changed_objects(objects_of(was), objects_of(is));
    if (objects.size() > most_changed_objects) return std::nullopt;
    for (const Object* object : objects)
      areas.objects.push_back(
          box_around(bounds_of(frame_of(after, projection, *object).corners()).moved(shift).grown(1)));
  }
  return areas;
}

}  // namespace tilewright
