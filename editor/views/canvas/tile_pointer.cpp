#include "editor/views/canvas/tile_pointer.hpp"

#include "core/tools/inks.hpp"
#include "core/tools/shapes.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void TilePointer::use(const Camera& camera, const FrameInput& input, bool hovered) {
  Toolbox& toolbox = workspace_.toolbox;
  Document& document = workspace_.document;
  const ImGuiIO& io = ImGui::GetIO();
  const auto pointer_at = [&](ScreenPoint point) { return Pointer{camera.to_world(point), {io.KeyShift, io.KeyCtrl}}; };
  workspace_.attempt([&] {
    for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
      if (!hovered || !ImGui::IsMouseClicked(button)) continue;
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

void TilePointer::draw(const Camera& camera, CellPoint hovered) {
  const Toolbox& toolbox = workspace_.toolbox;
  const Map& map = workspace_.document.map();
  if (const Toolbox::Gesture* gesture = toolbox.gesture(workspace_.document)) {
    if (gesture->tool->shape != &rectangle_shape) return;
    const Mask region = rectangle_shape.region(workspace_.document.committed(), gesture->stroke);
    const CellRect area = used_area(region);
    if (area.empty()) return;
    if (gesture->tool->ink != &select_ink) outline_.draw(region, map, camera, IM_COL32_WHITE);
    if (area.size().area() == 1) return;
    return draw_caption(to_point(ImGui::GetMousePos()) + ScreenPoint{px(18), px(18)},
                        fmt::format("{} × {}", area.width(), area.height()));
  }
  const Stroke stroke = toolbox.stroke_at(map, hovered);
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
  outline_.draw(footprint, map, camera, toolbox.tool().ink == &erase_ink ? colors().danger : IM_COL32_WHITE);
}

}  // namespace tilewright
