#include "editor/views/canvas/world_view.hpp"

#include "core/edit/world.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// A map that overlaps the active one is not its neighbour.
std::vector<Shared<Map>> neighbours(const Document& document) {
  const WorldRect own = world_area(document.map());
  std::vector<Shared<Map>> maps = document.project().maps;
  std::erase_if(maps, [&](const Shared<Map>& map) {
    return map->id == document.active().map || !intersection(world_area(*map), own).empty();
  });
  return maps;
}

Camera in_world(Camera camera, const Map& map) {
  camera.centre = camera.centre + map.position;
  return camera;
}

std::optional<MapId> topmost_under_pointer(const Camera& world, const std::vector<Shared<Map>>& maps) {
  std::optional<MapId> pointed;
  for (const Shared<Map>& map : maps) {
    if (world.to_screen(world_area(*map)).contains(to_point(ImGui::GetMousePos()))) pointed = map->id;
  }
  return pointed;
}

}  // namespace

void WorldView::draw_maps(const Camera& world, float opacity, const std::vector<Shared<Map>>& maps) {
  const Project& project = workspace_.document.project();
  const double deadline = now() + 0.004;
  std::set<MapId> drawn;
  for (const Shared<Map>& map : maps) {
    const ScreenRect place = world.to_screen(world_area(*map));
    if (intersection(place, world.viewport).empty()) continue;
    fill_rect(place, colors().canvas);
    fill_rect(place, with_alpha(colors().checker_dark, static_cast<unsigned>(255 * opacity)));
    // Each new painter draws a page, so hundreds of maps appear over a few frames.
    if (!painters_.contains(map->id) && now() > deadline) {
      request_frame();
      continue;
    }
    drawn.insert(map->id);
    Camera own = world;
    own.centre = world.centre - map->position;
    // A project of one map keeps the painter's look for changes short.
    const Project alone{.tilesets = project.tilesets, .maps = {map}, .object_types = project.object_types};
    painters_.try_emplace(map->id, workspace_.images, 24).first->second.draw(alone, map->id, own, opacity);
  }
  std::erase_if(painters_, [&](const auto& entry) { return !drawn.contains(entry.first); });
}

std::optional<MapId> WorldView::pointed_neighbour(const Camera& camera) const {
  return topmost_under_pointer(in_world(camera, workspace_.document.map()), neighbours(workspace_.document));
}

void WorldView::draw_neighbours(const Camera& camera) {
  draw_maps(in_world(camera, workspace_.document.map()), 0.4F, neighbours(workspace_.document));
}

void WorldView::draw_world(const Camera& camera, bool hovered) {
  Document& document = workspace_.document;
  draw_maps(camera, 1, document.project().maps);
  const std::optional<MapId> pointed = topmost_under_pointer(camera, document.project().maps);
  for (const Shared<Map>& map : document.project().maps) {
    const ScreenRect place = camera.to_screen(world_area(*map));
    if (intersection(place, camera.viewport).empty()) continue;
    frame_rect(place.grown(-1), hovered && pointed == map->id ? colors().text : colors().canvas);
    if (place.width() > px(70) && place.height() > px(34))
      draw_caption(place.origin() + ScreenPoint{px(6), px(6)}, map->name);
  }
  highlight_rect(camera.to_screen(world_area(document.map())), selection_color);

  const WorldPoint pointer = camera.to_world(to_point(ImGui::GetMousePos()));
  if (hovered && pointed && ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) return workspace_.show_map(*pointed);
  if (hovered && pointed && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    if (*pointed != document.active().map) document.activate({*pointed, {}});
    workspace_.inspected = Inspected::map;
    grab_ = pointer - document.map().position;
    document.preview([](Snapshot&) {});
  }
  if (!document.drafting()) grab_.reset();
  if (!grab_) return;
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) return document.commit("Move map");
  if (!ImGui::IsMouseDragging(ImGuiMouseButton_Left)) return;
  document.preview(
      [&, to = pointer - *grab_](Snapshot& s) { move_map(s.project, s.active.map, to, px(10) / camera.zoom); });
}

}  // namespace tilewright
