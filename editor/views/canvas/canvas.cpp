#include "editor/views/canvas/canvas.hpp"

#include "core/edit/world.hpp"
#include "core/render/sprites.hpp"
#include "editor/views/cell_marks.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

bool lacks_art(const Project& project, const TileLayer& layer) {
  return std::ranges::any_of(tilesets_of(project, layer),
                             [](const Tileset* tileset) { return !has_art(*tileset) && !tileset->values; });
}

bool has_repeating_image(const Map& map) {
  return std::ranges::any_of(all_layers(map), [](const Layer* layer) {
    return layer->image() && (layer->image()->repeat_x || layer->image()->repeat_y);
  });
}

// The part of the world that can be painted.
WorldRect ground_of(const Map& map) { return to_rect(Projection(map).box(paintable_area(map))); }

WorldRect whole_world(const Project& project) {
  WorldRect all;
  for (const Shared<Map>& map : project.maps) all = enclosing(all, world_area(*map));
  return all;
}

}  // namespace

void Canvas::draw(const ScreenRect& place, const FrameInput& input) {
  begin_panel("canvas", place, {0, 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::InvisibleButton(
      "map", ImGui::GetWindowSize(),
      ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight | ImGuiButtonFlags_MouseButtonMiddle);
  const bool hovered = ImGui::IsItemHovered() && workspace_.replacing_jobs == 0;
  fill_rect(place, colors().canvas);
  workspace_.camera.viewport = place;
  hovered_.reset();
  if (workspace_.world_view) {
    const WorldRect all = whole_world(workspace_.document.project());
    move_camera(input, hovered, all, all.grown(all.width() / 16));
    world_.draw_world(workspace_.camera, hovered && !panning_);
  } else {
    const Map& map = workspace_.document.map();
    move_camera(input, hovered, ground_of(map), to_rect(picture_extent(map)));
    edit_map(input, hovered && !panning_ && !input.space_held);
  }
  ImGui::EndChild();
}

void Canvas::move_camera(const FrameInput& input, bool hovered, const WorldRect& ground, const WorldRect& whole) {
  Camera& camera = workspace_.camera;
  const ImGuiIO& io = ImGui::GetIO();
  if (std::exchange(workspace_.wants_fit, false)) camera.fit(whole, px(16));
  if (hovered) {
    wheel_ += io.MouseWheel;
    const int steps = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(steps);
    // Zooming out stops once the map is a speck.
    const bool speck = std::max(ground.width(), ground.height()) * camera.zoom < px(64);
    if (steps > 0 || !speck) camera.step_zoom(to_point(io.MousePos), steps);
    camera.pan({io.MouseWheelH * px(40), 0});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) panning_ = ImGuiMouseButton_Middle;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && input.space_held) panning_ = ImGuiMouseButton_Left;
  }
  if (panning_ && !ImGui::IsMouseDown(*panning_)) panning_.reset();
  if (panning_) camera.pan(to_point(io.MouseDelta));
  if (panning_ || (hovered && input.space_held)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  camera.keep_near(enclosing(ground, whole));
}

void Canvas::edit_map(const FrameInput& input, bool hovered) {
  Document& document = workspace_.document;
  const std::optional<MapId> neighbour = world_.pointed_neighbour(workspace_.camera);
  const bool on_neighbour = hovered && neighbour && !document.map().geometry.infinite && !document.drafting();
  if (on_neighbour) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (on_neighbour && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) return workspace_.step_into(*neighbour);
  hovered = hovered && !on_neighbour;

  // The grid, the selection and the pointer go where the active layer shows.
  const bool on_tiles = !document.layer() || document.layer()->tiles();
  Camera on_layer = workspace_.camera;
  const LayerStyle style =
      document.layer() ? placed_layer(document.map(), document.active().layer).style : LayerStyle{};
  on_layer.centre = on_layer.centre - layer_shift(document.map(), style, canvas_options(workspace_).eye);
  // The object tool sees to offsets itself, so its camera has only the parallax.
  Camera on_objects = on_layer;
  on_objects.centre = on_layer.centre + layer_shift(document.map(), style, std::nullopt);
  tiles_.use(on_layer, input, hovered && on_tiles);
  workspace_.attempt([&] { objects_.use(workspace_.object_tool, document, on_objects, hovered && !on_tiles); });
  // An image or a group has no cells of its own, so those shown are the map's.
  if (document.layer() && !document.layer()->tiles() && !document.layer()->objects()) on_layer = workspace_.camera;
  if (hovered || tiles_.busy())
    hovered_ = Projection(document.grid()).cell_at(on_layer.to_world(to_point(ImGui::GetMousePos())));

  draw_map(on_layer);
  tiles_.draw_marks(on_layer);
  if (on_tiles && hovered_) workspace_.attempt([&] { tiles_.draw(on_layer, *hovered_); });
  if (!on_tiles) objects_.draw_tool(workspace_.object_tool, document, on_objects, hovered);
  collision_.draw(workspace_, on_layer);
}

void Canvas::draw_map(const Camera& on_layer) {
  const Camera& camera = workspace_.camera;
  const Snapshot& shown = workspace_.document.shown();
  const Map& map = workspace_.document.map();
  const Layer* layer = workspace_.document.layer();
  const ScreenRect extent = camera.to_screen(ground_of(map));
  // Neighbours lie under art that overhangs the map, but over a repeating image, which would hide them.
  const bool endless = !map.geometry.infinite && has_repeating_image(map);
  if (!endless) world_.draw_neighbours(camera);
  frame_rect(extent, colors().control_hover);
  if (!map.geometry.infinite || shown.project.maps.size() == 1) checkerboard_.draw(extent);
  if (map.background) fill_rect(extent, packed(*map.background));
  DrawOptions options = canvas_options(workspace_);
  options.shapes = !objects_.few_in_view(shown, camera, options);
  map_.draw(shown.project, map.id, camera, 1, options);
  if (endless) world_.draw_neighbours(camera);
  // This grey is lighter than the checkerboard and darker than most art.
  if (workspace_.settings.grid) draw_grid(shown.grid(), on_layer, IM_COL32(88, 92, 104, 80));
  draw_limits(map, camera);
  if (!options.shapes) objects_.draw_shapes(shown, camera, options, layer && layer->objects());
  if (layer && layer->tiles()) {
    by_hand_.draw(layer->tiles()->by_hand, map, on_layer, colors().accent_hover);
    const bool asked = workspace_.settings.numbers;
    if ((asked || (layer->style.visible && lacks_art(shown.project, *layer->tiles()))) &&
        !draw_numbers(shown.project, shown.grid(), *layer->tiles(), shown.project.numbering, on_layer) && asked) {
      draw_caption(camera.viewport.origin() + ScreenPoint{px(10), px(10)}, "Zoom in to see the numbers");
    }
  }
  selection_.draw(shown.selection, shown.grid(), on_layer, selection_color);
}

}  // namespace tilewright
