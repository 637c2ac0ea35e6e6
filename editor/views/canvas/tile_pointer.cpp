#include "editor/views/canvas/tile_pointer.hpp"

#include "core/tools/inks.hpp"
#include "core/tools/mirrors.hpp"
#include "core/tools/shapes.hpp"
#include "editor/views/world_lines.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/long_clicks.hpp"

namespace tilewright {
namespace {

Modifiers modifiers() {
  const ImGuiIO& io = ImGui::GetIO();
  return {io.KeyShift, io.KeyCtrl, io.KeyAlt};
}

void caption_at_pointer(const std::string& words) {
  draw_caption(to_point(ImGui::GetMousePos()) + ScreenPoint{px(18), px(18)}, words);
}

}  // namespace

void TilePointer::use(const Camera& camera, const FrameInput& input, bool hovered) {
  Toolbox& toolbox = workspace_.toolbox;
  Document& document = workspace_.document;
  const ImGuiIO& io = ImGui::GetIO();
  const auto pointer_at = [&](ScreenPoint point) { return Pointer{camera.to_world(point), modifiers()}; };
  workspace_.attempt([&] {
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
      if (!hovered || !ImGui::IsMouseClicked(button)) continue;
      if (button == ImGuiMouseButton_Left && click_in_background(workspace_, pointer_at(to_point(io.MousePos)))) return;
      button_ = button;
      toolbox.press(document, pointer_at(to_point(io.MousePos)),
                    button == ImGuiMouseButton_Left ? Button::primary : Button::secondary);
    }
    if (!button_) return;
    for (const ScreenPoint point : input.pointer_path) {
      // Only a freehand stroke depends on where the pointer has been.
      const Toolbox::Gesture* gesture = toolbox.gesture(document);
      if (gesture && gesture->tool->shape->accumulates) toolbox.move(document, pointer_at(point));
    }
    if (ImGui::IsMousePosValid()) toolbox.move(document, pointer_at(to_point(io.MousePos)));
    if (ImGui::IsMouseDown(*button_)) return;
    button_.reset();
    toolbox.release(document);
  });
}

void TilePointer::draw_gesture(const Camera& camera, const Toolbox::Gesture& gesture) {
  const Stroke& stroke = gesture.stroke;
  if (gesture.tool->ink == &move_ink) {
    const CellPoint by = stroke.current - stroke.start;
    if (gesture.moved) caption_at_pointer(fmt::format("{} {:+}, {:+}", stroke.copies() ? "Copy" : "Move", by.x, by.y));
    return;
  }
  if (gesture.tool->shape != &rectangle_shape && gesture.tool->shape != &ellipse_shape) return;
  const Map map = workspace_.document.grid();
  const CellRect area = intersection(dragged_area(stroke), paintable_area(map));
  if (area.empty()) return;
  if (gesture.tool->ink != &select_ink && !stroke.on_corners) outline_.draw(mask_of(area), map, camera, IM_COL32_WHITE);
  if (area.size().area() > 1) caption_at_pointer(fmt::format("{} × {}", area.width(), area.height()));
}

void TilePointer::draw(const Camera& camera, CellPoint hovered) {
  const Toolbox& toolbox = workspace_.toolbox;
  if (const Toolbox::Gesture* gesture = toolbox.gesture(workspace_.document)) return draw_gesture(camera, *gesture);
  const Snapshot& now = workspace_.document.committed();
  if (toolbox.grabs(now, hovered, modifiers())) return ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
  if (toolbox.options.terrain) hovered = toolbox.aim(now, camera.to_world(to_point(ImGui::GetMousePos())));
  const Click click{now.project.maps, now.project.tilesets, now.active,      now.selection,
                    &toolbox.tool(),  toolbox.stamp,        toolbox.options, hovered};
  if (std::exchange(click_, click) != click) result_ = ghost_of_click(now, toolbox, hovered);
  const Map map = workspace_.document.grid();
  if (!result_.tiles.empty()) {
    Map carried = stamp_as_map(result_.tiles, workspace_.document.map(), workspace_.document.layer());
    Camera shifted = camera;
    shifted.centre = camera.centre + Projection(carried).centre({}) - Projection(map).centre(result_.corner);
    ghost_.draw({.tilesets = now.project.tilesets, .maps = {Shared(std::move(carried))}}, {}, shifted, 0.75F);
  }
  outline_.draw(result_.cells, map, camera, toolbox.tool().ink == &erase_ink ? colors().danger : IM_COL32_WHITE);
}

void TilePointer::draw_marks(const Camera& camera) {
  uses_.draw(workspace_);
  const Layer* layer = workspace_.document.layer();
  if (!layer || !layer->tiles() || !paints(workspace_.toolbox.tool())) return;
  const std::vector<Segment> axes = Mirrors(workspace_.document.committed(), workspace_.toolbox.options)
                                        .axes(Projection(workspace_.document.grid()), camera.visible());
  draw_segments(axes, camera, IM_COL32(10, 12, 16, 160), px(4));
  draw_segments(axes, camera, IM_COL32(96, 220, 255, 255), px(2));
}

}  // namespace tilewright
