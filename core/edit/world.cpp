#include "core/edit/world.hpp"

#include "core/base/error.hpp"
#include "core/base/text.hpp"
#include "core/space/projection.hpp"

namespace tilewright {
namespace {

std::string unused_map_name(const Project& project, const std::string& wanted, MapId own) {
  const auto taken = [&](const std::string& name) {
    return std::ranges::any_of(project.maps, [&](const auto& map) { return map->id != own && map->name == name; });
  };
  if (!taken(wanted)) return wanted;
  // "level1" is followed by "level2".
  const std::string stem = wanted.substr(0, wanted.find_last_not_of("0123456789") + 1);
  return unused_name(
      stem, [&](const std::string& name) { return name == stem || taken(name); }, stem == wanted ? " " : "");
}

bool has_option(const ExportTarget& target, std::string_view name, const std::string& value) {
  const auto option = target.options.find(name);
  return option != target.options.end() && option->second == std::vector{value};
}

bool names_map(const ExportTarget& target, const std::string& name) { return has_option(target, "map", name); }
bool writes_all_maps(const ExportTarget& target) { return has_option(target, "all-maps", "true"); }

}  // namespace

WorldRect world_area(const Map& map) { return to_rect(Projection(map).box(map.bounds)).moved(map.position); }

MapId add_map(Project& project, Map map) {
  WorldRect all;
  map.id = {};
  for (const Shared<Map>& other : project.maps) {
    all = enclosing(all, world_area(*other));
    map.id = std::max(map.id, other->id);
  }
  map.id = MapId{static_cast<int>(map.id) + 1};
  map.name = unused_map_name(project, map.name, map.id);
  const WorldRect last = project.maps.empty() ? all : world_area(*project.maps.back());
  map.position = map.position + (WorldPoint{all.right, last.top} - world_area(map).origin());
  return project.maps.emplace_back(std::move(map))->id;
}

Map blank_like(const Map& model) {
  Map map = model;
  for (Layer* layer : all_layers(map)) {
    if (layer->tiles()) layer->tiles()->cells = {};
    if (layer->tiles()) layer->tiles()->by_hand = {};
    if (layer->objects()) layer->objects()->objects = {};
  }
  map.last_object_id = 0;
  fit_bounds(map);
  return map;
}

void remove_map(Project& project, MapId id) {
  if (project.maps.size() == 1) throw Error("A project needs at least one map.");
  const std::string name = edit_map(project, id).name;
  const bool is_first = project.maps.front()->id == id;
  for (ExportTarget& target : project.exports) {
    if (writes_all_maps(target) && names_map(target, name)) target.options.erase("map");
  }
  // A target that names no map means the first, and must not pass to another unnoticed.
  std::erase_if(project.exports, [&](const ExportTarget& target) {
    return names_map(target, name) || (is_first && !target.options.contains("map") && !writes_all_maps(target));
  });
  std::erase_if(project.maps, [&](const Shared<Map>& map) { return map->id == id; });
}

void rename_map(Project& project, MapId id, const std::string& name) {
  const std::string unique = unused_map_name(project, name, id);
  const std::string old = std::exchange(edit_map(project, id).name, unique);
  for (ExportTarget& target : project.exports) {
    if (names_map(target, old)) target.options["map"] = {unique};
  }
}

void move_map(Project& project, MapId id, WorldPoint position, double reach) {
  Map& map = edit_map(project, id);
  map.position = {std::clamp(position.x, -1e8, 1e8), std::clamp(position.y, -1e8, 1e8)};
  const WorldRect area = world_area(map);
  const auto to_cells = [](double at, int side) { return std::round(at / side) * side - at; };
  WorldPoint shift{to_cells(map.position.x, map.tile.width), to_cells(map.position.y, map.tile.height)};
  WorldPoint nearest{reach, reach};
  for (const Shared<Map>& other : project.maps) {
    const WorldRect theirs = world_area(*other);
    if (other->id == id || intersection(theirs, area.grown(reach)).empty()) continue;
    for (const double gap :
         {theirs.left - area.left, theirs.right - area.left, theirs.left - area.right, theirs.right - area.right}) {
      if (std::abs(gap) <= nearest.x) nearest.x = std::abs(shift.x = gap);
    }
    for (const double gap :
         {theirs.top - area.top, theirs.bottom - area.top, theirs.top - area.bottom, theirs.bottom - area.bottom}) {
      if (std::abs(gap) <= nearest.y) nearest.y = std::abs(shift.y = gap);
    }
  }
  map.position = {std::round(map.position.x + shift.x), std::round(map.position.y + shift.y)};
}

void arrange_maps(Project& project) {
  const auto columns = std::max<std::size_t>(4, static_cast<std::size_t>(std::ceil(std::sqrt(project.maps.size()))));
  WorldPoint next;
  double bottom = 0;
  for (std::size_t i = 0; i < project.maps.size(); ++i) {
    if (i % columns == 0) next = {0, bottom};
    Map& map = project.maps[i].edit();
    map.position = map.position + (next - world_area(map).origin());
    next.x = world_area(map).right;
    bottom = std::max(bottom, world_area(map).bottom);
  }
}

}  // namespace tilewright
