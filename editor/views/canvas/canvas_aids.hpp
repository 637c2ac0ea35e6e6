#pragma once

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
  void draw_minimap();
  void draw_mark();

  Workspace& workspace_;
  MapPainter minimap_;
  std::optional<double> at_edge_since_;
  CellPoint mark_;
  double mark_until_ = 0;
};

// The origin, the borders of chunks and pages, the use of the page cache and the time of a frame.
void draw_debug_overlay(const Workspace& workspace, const MapPainter& canvas_painter);

}  // namespace tilewright
