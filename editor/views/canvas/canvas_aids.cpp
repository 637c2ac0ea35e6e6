#include "editor/views/canvas/canvas_aids.hpp"

#include "core/render/sprites.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {

void CanvasAids::draw(bool pointer_on_canvas, const MapPainter& canvas_painter) {
  const Settings& settings = workspace_.settings;
  scroll_at_edge(settings.edge_scrolling && pointer_on_canvas);
  begin_panel("marks", workspace_.camera.viewport, {0, 0}, ImGuiWindowFlags_NoInputs);
  draw_mark();
  if (settings.debug_overlay) draw_debug_overlay(workspace_, canvas_painter);
  ImGui::EndChild();
  draw_scroll_bar("across", ScrollBar::Edge::bottom);
  draw_scroll_bar("down", ScrollBar::Edge::right);
  if (settings.minimap && !workspace_.camera.viewport.grown(-px(40)).empty()) draw_minimap();
}

void CanvasAids::scroll_at_edge(bool pointer_on_canvas) {
  Camera& camera = workspace_.camera;
  const ScreenPoint push = edge_push(camera.viewport, to_point(ImGui::GetMousePos()), px(32));
  if (!pointer_on_canvas || push == ScreenPoint{}) return at_edge_since_.reset();
  if (!at_edge_since_) at_edge_since_ = now();
  // A pointer that is only on its way to a panel moves nothing.
  if (const double wait = *at_edge_since_ + 0.25 - now(); wait > 0) return request_frame(wait);
  const Camera before = camera;
  const double step = px(900) * std::min(ImGui::GetIO().DeltaTime, 0.03F);
  const WorldRect extent = to_rect(picture_extent(workspace_.document.map()));
  const WorldPoint next = camera.centre + WorldPoint{push.x * step / camera.zoom, push.y * step / camera.zoom};
  // It stops with the map's edge in the middle of the canvas, so that the window can sleep again.
  camera.centre = {std::clamp(next.x, std::min(extent.left, before.centre.x), std::max(extent.right, before.centre.x)),
                   std::clamp(next.y, std::min(extent.top, before.centre.y), std::max(extent.bottom, before.centre.y))};
  if (camera != before) request_frame(1.0 / 120);
}

void CanvasAids::draw_scroll_bar(const char* id, ScrollBar::Edge edge) {
  Camera& camera = workspace_.camera;
  const ScrollBar bar(camera, to_rect(picture_extent(workspace_.document.committed().map())), edge, px(12));
  const std::optional<ScreenRect> thumb = bar.thumb();
  if (!thumb) return;
  begin_panel(id, bar.track(), {0, 0}, no_scrolling);
  ImGui::InvisibleButton("thumb", ImGui::GetWindowSize());
  const ScreenPoint pointer = to_point(ImGui::GetMousePos());
  // A press beside the thumb brings its middle there.
  const bool jumps = ImGui::IsItemActivated() && !thumb->contains(pointer);
  if (ImGui::IsItemActivated()) grip_ = (jumps ? thumb->centre() : pointer) - thumb->origin();
  if (ImGui::IsItemActive() && (jumps || ImGui::IsMouseDragging(ImGuiMouseButton_Left, 1)) &&
      ImGui::IsMousePosValid()) {
    const WorldPoint centre = bar.centre_with_thumb_at(pointer - grip_);
    if (std::exchange(camera.centre, centre) != centre) request_frame();
  }
  const bool lit = ImGui::IsItemActive() || ImGui::IsItemHovered();
  fill_rect(bar.track(), colors().panel);
  fill_rect(thumb->grown(-px(3)), lit ? colors().text_dim : colors().text_faint, px(3));
  ImGui::EndChild();
}

void CanvasAids::draw_minimap() {
  Camera& camera = workspace_.camera;
  // A stroke shows here once it ends, so that it pays for one picture only.
  const Snapshot& snapshot = workspace_.document.committed();
  const WorldRect extent = to_rect(picture_extent(snapshot.map()));
  const double longest = std::min<double>(px(200), std::min(camera.viewport.width(), camera.viewport.height()) / 2);
  const double zoom = longest / std::max(extent.width(), extent.height());
  const auto side = [&](double length) { return std::round(std::max<double>(length * zoom, px(32))) + px(10); };
  const ScreenRect room = camera.viewport.grown(-px(12));
  const ScreenRect place{room.right - side(extent.width()), room.bottom - side(extent.height()), room.right,
                         room.bottom};
  begin_panel("minimap", place, {0, 0}, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::InvisibleButton("move", ImGui::GetWindowSize());
  fill_rect(place, colors().control_hover, px(6));
  fill_rect(place.grown(-1), colors().panel, px(5));
  const ScreenRect inside = place.grown(-px(5));
  const Camera small = minimap_.draw_fitted(snapshot.project, snapshot.active.map, inside, Camera::most_zoom);
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid()) {
    const WorldPoint at = small.to_world(to_point(ImGui::GetMousePos()));
    const WorldPoint centre{std::clamp(at.x, extent.left, extent.right), std::clamp(at.y, extent.top, extent.bottom)};
    if (std::exchange(camera.centre, centre) != centre) request_frame();
  }
  const ScreenRect seen = intersection(small.to_screen(camera.visible()).grown(1), inside);
  if (!seen.empty()) highlight_rect(seen, IM_COL32_WHITE);
  ImGui::EndChild();
}

void CanvasAids::draw_mark() {
  if (const std::optional<CellPoint> cell = std::exchange(workspace_.marked_cell, {})) {
    mark_ = *cell;
    mark_until_ = now() + 2;
  }
  const double left = mark_until_ - now();
  if (left <= 0) return;
  request_frame(left);
  const WorldRect box = to_rect(Projection(workspace_.document.grid()).box(mark_));
  highlight_rect(workspace_.camera.to_screen(box).grown(px(2)), selection_color);
}

}  // namespace tilewright
