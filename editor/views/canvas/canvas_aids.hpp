#pragma once

#include "core/render/scroll_bar.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// What helps in finding the way around the canvas. It is drawn after the canvas, and over it.
class CanvasAids {
 public:
  explicit CanvasAids(Workspace& workspace) : workspace_(workspace), minimap_(workspace.images, 16) {}

  void draw(bool pointer_on_canvas, const MapPainter& canvas_painter);

 private:
  void scroll_at_edge(bool pointer_on_canvas);
  void draw_scroll_bar(const char* id, ScrollBar::Edge edge);
  void draw_minimap();
  void draw_mark();

  Workspace& workspace_;
  MapPainter minimap_;
  std::optional<double> at_edge_since_;
  ScreenPoint grip_;  // Where a scroll bar's thumb is held, from its corner.
  CellPoint mark_;
  double mark_until_ = 0;
};

// The origin, the borders of chunks and pages, the use of the page cache and the time of a frame.
void draw_debug_overlay(const Workspace& workspace, const MapPainter& canvas_painter);

}  // namespace tilewright
