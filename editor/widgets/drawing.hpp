#pragma once

// Marks drawn straight onto a window's draw list.

#include <imgui.h>

#include <optional>
#include <string_view>
#include <vector>

#include "core/base/geometry.hpp"
#include "editor/gpu/texture.hpp"

namespace tilewright {

// Far-off corners are brought near, since a float cannot place them and the driver is slow to clip them.
ImVec2 to_imgui(ScreenPoint point);
inline ScreenPoint to_point(ImVec2 point) { return {point.x, point.y}; }
inline ImVec2 corner_of(const ScreenRect& rect) { return to_imgui(rect.origin()); }
inline ImVec2 far_corner_of(const ScreenRect& rect) { return to_imgui({rect.right, rect.bottom}); }
ScreenRect rect_at(ImVec2 corner, ImVec2 size);
ScreenRect last_item_rect();
ScreenRect window_rect();

// These snap to whole pixels.
void fill_rect(const ScreenRect& rect, ImU32 color, float rounding = 0);
// Just outside `rect`.
void frame_rect(const ScreenRect& rect, ImU32 color, float thickness = 1);
// A frame with a dark rim, which shows on any art.
void highlight_rect(const ScreenRect& rect, ImU32 color);

// One-pixel lines right across `area`, at a cost that does not depend on how many there are.
void draw_rules(const ScreenRect& area, const std::vector<double>& columns, const std::vector<double>& rows,
                ImU32 color);

// `align` is 0 for left, 0.5 for centred and 1 for right. Text that does not fit ends in an ellipsis.
void draw_text(const ScreenRect& rect, std::string_view text, ImU32 color, float align = 0, ImFont* font = nullptr);

// A few words on a dark plate.
void draw_caption(ScreenPoint corner, const std::string& words);

// Where a picture goes when it is fitted into the middle of `room`.
ScreenRect fitted_into(const ScreenRect& room, Size picture);

// The least width and height of a cell that leaves room for this number.
ImVec2 number_room(int number);
// White on a dark plate, in the top left corner of a cell.
void draw_number(const ScreenRect& cell, int number, ImU32 plate = IM_COL32(10, 12, 16, 175));

// The pattern that stands for transparency.
class Checkerboard {
 public:
  void draw(const ScreenRect& rect);

 private:
  std::optional<Texture> texture_;
  std::pair<ImU32, int> made_for_;  // A colour and the side of a square.
};

// A picture of any size, shrunk once to a texture that every graphics card can hold.
class ImageView {
 public:
  ImageView(const Image& image, int longest_side);

  Size size() const { return size_; }
  ScreenRect fitted(const ScreenRect& room) const { return fitted_into(room, size_); }
  void draw(const ScreenRect& place);

 private:
  Size size_;
  Texture texture_;
  Checkerboard checkerboard_;
};

}  // namespace tilewright
