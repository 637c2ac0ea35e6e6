#pragma once

#include "editor/views/map_painter.hpp"

namespace tilewright {

// A project from `sheet_as_project`, with its grid and numbers, as one item of the current scrolling window.
// Returns the camera that shows it so.
Camera draw_numbered_sheet(MapPainter& painter, Checkerboard& checkerboard, const Project& sheet, double zoom,
                           int first_number, std::optional<std::int64_t> time = {});

// Brings a place on the screen to the middle of the current window, unless all of it shows already.
void scroll_to(const ScreenRect& place);

// A list of the project's tilesets of art, or of values if this is one. Returns whether another was chosen.
bool tileset_field(const Project& project, TilesetId& tileset, float width);

}  // namespace tilewright
