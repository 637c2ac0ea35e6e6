#include "editor/views/canvas.hpp"

#include "core/render/sprites.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// A few words on a dark plate.
void draw_caption(ScreenPoint corner, const std::string& words) {
  const ScreenRect plate = rect_at(to_imgui(corner), {ImGui::CalcTextSize(words.c_str()).x + px(16), px(24)});
  fill_rect(plate, IM_COL32(10, 12, 16, 215), px(5));
  draw_text(plate, words, IM_COL32_WHITE, 0.5F);
}

bool lacks_art(const Project& project, const TileLayer& layer) {
  return std::ranges::any_of(tilesets_of(project, layer), [](const Tileset* tileset) { return !has_art(*tileset); });
}

// The part of the world that can be painted.
WorldRect ground_of(const Map& map) {
  return to_rect(map.geometry.infinite ? Projection(map).box(paintable_area(map)) : picture_extent(map));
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
  move_camera(input, hovered);
  use_tool(input, hovered);
  hovered_.reset();
  if ((hovered || painting_) && !panning_) {
    hovered_ =
        Projection(workspace_.document.map()).cell_at(workspace_.camera.to_world(to_point(ImGui::GetMousePos())));
  }
  draw_map();
  if (!input.space_held) workspace_.attempt([&] { draw_pointer(); });
  collision_.draw(workspace_);
  ImGui::EndChild();
}

void Canvas::move_camera(const FrameInput& input, bool hovered) {
  Camera& camera = workspace_.camera;
  const ImGuiIO& io = ImGui::GetIO();
  const Map& map = workspace_.document.map();
  const WorldRect extent = ground_of(map);
  if (std::exchange(workspace_.wants_fit, false)) camera.fit(to_rect(picture_extent(map)), px(16));
  if (hovered) {
    wheel_ += io.MouseWheel;
    const int steps = static_cast<int>(wheel_);
    wheel_ -= static_cast<float>(steps);
    // Zooming out stops once the map is a speck.
    const bool speck = std::max(extent.width(), extent.height()) * camera.zoom < px(64);
    if (steps > 0 || !speck) camera.step_zoom(to_point(io.MousePos), steps);
    camera.pan({io.MouseWheelH * px(40), 0});
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Middle)) panning_ = ImGuiMouseButton_Middle;
    if (ImGui::IsMouseClicked(ImGuiMouseButton_Left) && input.space_held) panning_ = ImGuiMouseButton_Left;
  }
  if (panning_ && !ImGui::IsMouseDown(*panning_)) panning_.reset();
  if (panning_) camera.pan(to_point(io.MouseDelta));
  if (panning_ || (hovered && input.space_held)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  camera.keep_near(extent);
}

void Canvas::use_tool(const FrameInput& input, bool hovered) {
  Toolbox& toolbox = workspace_.toolbox;
  Document& document = workspace_.document;
  const ImGuiIO& io = ImGui::GetIO();
  const auto pointer_at = [&](ScreenPoint point) {
    return Pointer{workspace_.camera.to_world(point), {io.KeyShift, io.KeyCtrl}};
  };
  workspace_.attempt([&] {
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
      if (!hovered || panning_ || !ImGui::IsMouseClicked(button)) continue;
      painting_ = button;
      toolbox.press(document, pointer_at(to_point(io.MousePos)),
                    button == ImGuiMouseButton_Left ? Button::primary : Button::secondary);
    }
    if (!painting_) return;
    for (const ScreenPoint point : input.pointer_path) {
      // Only a freehand stroke depends on where the pointer has been.
      const Toolbox::Gesture* gesture = toolbox.gesture(document);
      if (gesture && gesture->tool->shape->accumulates) toolbox.move(document, pointer_at(point));
    }
    if (ImGui::IsMousePosValid()) toolbox.move(document, pointer_at(to_point(io.MousePos)));
    if (ImGui::IsMouseDown(*painting_)) return;
    painting_.reset();
    toolbox.release(document);
  });
}

void Canvas::draw_map() {
  const Camera& camera = workspace_.camera;
  const Snapshot& shown = workspace_.document.shown();
  const Map& map = workspace_.document.map();
  const ScreenRect extent = camera.to_screen(ground_of(map));
  frame_rect(extent, colors().control_hover);
  checkerboard_.draw(extent);
  if (const std::optional<Color> color = map.background)
    fill_rect(intersection(extent, camera.viewport), IM_COL32(color->red, color->green, color->blue, color->alpha));
  map_.draw(shown.project, map.id, camera, 1, canvas_options(workspace_));
  // This grey is lighter than the checkerboard and darker than most art.
  if (workspace_.settings.grid) draw_grid(map, camera, IM_COL32(88, 92, 104, 80));
  draw_limits(map, camera);
  if (const Layer* layer = workspace_.document.layer(); layer && layer->tiles()) {
    const bool asked = workspace_.settings.numbers;
    if ((asked || (layer->style.visible && lacks_art(shown.project, *layer->tiles()))) &&
        !draw_numbers(shown.project, map, *layer->tiles(), shown.project.numbering, camera) && asked) {
      draw_caption(camera.viewport.origin() + ScreenPoint{px(10), px(10)}, "Zoom in to see the numbers");
    }
  }
  selection_.draw(shown.selection, map, camera, selection_color);
}

void Canvas::draw_pointer() {
  if (!hovered_) return;
  const Toolbox& toolbox = workspace_.toolbox;
  const Camera& camera = workspace_.camera;
  const Map& map = workspace_.document.map();
  if (const Toolbox::Gesture* gesture = toolbox.gesture(workspace_.document)) {
    if (gesture->tool->shape != &rectangle_shape) return;
    const Mask region = rectangle_shape.region(workspace_.document.committed(), gesture->stroke);
    const CellRect area = used_area(region);
    if (area.empty()) return;
    if (gesture->tool->ink != &select_ink) pointer_.draw(region, map, camera, IM_COL32_WHITE);
    if (area.size().area() == 1) return;
    return draw_caption(to_point(ImGui::GetMousePos()) + ScreenPoint{px(18), px(18)},
                        fmt::format("{} × {}", area.width(), area.height()));
  }
  const Stroke stroke = toolbox.stroke_at(map, *hovered_);
  const Mask footprint = freehand_shape.region(workspace_.document.committed(), stroke);
  if (footprint.empty()) return;
  if (toolbox.tool().ink->uses_stamp && !toolbox.stamp.empty()) {
    const Stamp& stamp = toolbox.stamp;
    Map carried = stamp_as_map(stamp, map, workspace_.document.layer());
    if (stroke.footprint != stamp.size) carried.bounds = {0, 0, 1, 1};
    Camera shifted = camera;
    shifted.centre = camera.centre + Projection(carried).centre({}) - Projection(map).centre(stroke.origin());
    ghost_.draw({.tilesets = workspace_.document.project().tilesets, .maps = {Shared(std::move(carried))}}, {}, shifted,
                0.75F);
  }
  pointer_.draw(footprint, map, camera, toolbox.tool().ink == &erase_ink ? colors().danger : IM_COL32_WHITE);
}

}  // namespace tilewright
