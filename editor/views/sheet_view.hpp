#pragma once

#include "editor/views/map_painter.hpp"

namespace tilewright {

// A project from `sheet_as_project`, with its grid and numbers, as one item of the current scrolling window.
// Returns the camera that shows it so.
Camera draw_numbered_sheet(MapPainter& painter, Checkerboard& checkerboard, const Project& sheet, double zoom,
                           int first_number, std::optional<std::int64_t> time = {});

}  // namespace tilewright
