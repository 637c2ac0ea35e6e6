#include "editor/widgets/drawing.hpp"

#include <fmt/format.h>

#include <utility>

#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

ScreenRect snapped(const ScreenRect& r) {
  return {std::round(r.left), std::round(r.top), std::round(r.right), std::round(r.bottom)};
}

ScreenRect clip_rect() {
  return {list().GetClipRectMin().x, list().GetClipRectMin().y, list().GetClipRectMax().x, list().GetClipRectMax().y};
}

float size_of(const ImFont& font) { return compat::built_size(font) * ImGui::GetIO().FontGlobalScale; }

float width_of(ImFont& font, std::string_view text) {
  return font.CalcTextSizeA(size_of(font), FLT_MAX, 0, text.data(), text.data() + text.size()).x;
}

Pixel pixel_of(ImU32 color) {
  return to_pixel({static_cast<std::uint8_t>(color >> IM_COL32_R_SHIFT),
                   static_cast<std::uint8_t>(color >> IM_COL32_G_SHIFT),
                   static_cast<std::uint8_t>(color >> IM_COL32_B_SHIFT)});
}

Image shrunk_to(const Image& image, int longest_side) {
  const double scale = std::min(1.0, 1.0 * longest_side / std::max(image.width(), image.height()));
  return resized(image,
                 {std::max(1, floor_to_int(image.width() * scale)), std::max(1, floor_to_int(image.height() * scale))});
}

}  // namespace

ImVec2 to_imgui(ScreenPoint point) {
  constexpr double reach = 40'000;
  return {static_cast<float>(std::clamp(point.x, -reach, reach)),
          static_cast<float>(std::clamp(point.y, -reach, reach))};
}

ScreenRect rect_at(ImVec2 corner, ImVec2 size) { return {corner.x, corner.y, corner.x + size.x, corner.y + size.y}; }

ScreenRect last_item_rect() { return rect_at(ImGui::GetItemRectMin(), ImGui::GetItemRectSize()); }

ScreenRect window_rect() { return rect_at(ImGui::GetWindowPos(), ImGui::GetWindowSize()); }

void fill_rect(const ScreenRect& rect, ImU32 color, float rounding) {
  ScreenRect place = snapped(rect);
  if (place.empty()) return;
  // Solid shading is far cheaper for each pixel, but changing to it starts a new draw call.
  if (std::min(place.width(), place.height()) < (rounding > 0 ? 64 : 16) || place.width() * place.height() < 4096) {
    return list().AddRectFilled(corner_of(place), far_corner_of(place), color, rounding);
  }
  if (rounding > 0) {
    const float cap = std::ceil(rounding) + 1;
    for (const ScreenRect& end : {ScreenRect{place.left, place.top, place.right, place.top + cap},
                                  ScreenRect{place.left, place.bottom - cap, place.right, place.bottom}}) {
      list().AddRectFilled(corner_of(end), far_corner_of(end), color, rounding,
                           end.top == place.top ? ImDrawFlags_RoundCornersTop : ImDrawFlags_RoundCornersBottom);
    }
    place = {place.left, place.top + cap, place.right, place.bottom - cap};
  }
  place = intersection(place, clip_rect());
  if (!place.empty()) list().AddImage(solid_texture(), corner_of(place), far_corner_of(place), {}, {}, color);
}

void frame_rect(const ScreenRect& rect, ImU32 color, float thickness) {
  const ScreenRect outer = rect.grown(thickness);
  fill_rect({outer.left, outer.top, outer.right, rect.top}, color);
  fill_rect({outer.left, rect.bottom, outer.right, outer.bottom}, color);
  fill_rect({outer.left, rect.top, rect.left, rect.bottom}, color);
  fill_rect({rect.right, rect.top, outer.right, rect.bottom}, color);
}

void highlight_rect(const ScreenRect& rect, ImU32 color) {
  frame_rect(rect.grown(-px(1)), color, px(2));
  frame_rect(rect.grown(px(2) - px(1)), IM_COL32(0, 0, 0, 150), px(1));
}

void draw_rules(const ScreenRect& area, const std::vector<double>& columns, const std::vector<double>& rows,
                ImU32 color) {
  const ScreenRect place = snapped(area);
  if (place.empty()) return;
  // A strip that holds the lines is stretched over the area.
  const auto stretch = [&](Size size, const std::vector<double>& lines, double start) {
    Image strip(size);
    for (const double line : lines) {
      const int at = floor_to_int(line + 0.5 - start);
      if (at >= 0 && at < size.area()) strip.row(0)[at] = faded(pixel_of(color), color >> IM_COL32_A_SHIFT);
    }
    list().AddImage(Texture(strip).id(Shading::sharp), corner_of(place), far_corner_of(place));
  };
  stretch({place.size().width, 1}, columns, place.left);
  stretch({1, place.size().height}, rows, place.top);
}

void draw_text(const ScreenRect& rect, std::string_view text, ImU32 color, float align, ImFont* font) {
  ImFont& face = font ? *font : *ImGui::GetFont();
  std::string shown = shown_text(text.substr(0, text.find('\n')));
  if (width_of(face, shown) > rect.width() + 1 && align == 0) {
    const char* end = nullptr;
    face.CalcTextSizeA(size_of(face), static_cast<float>(rect.width()) - width_of(face, "…"), 0, shown.c_str(), nullptr,
                       &end);
    shown = shown.substr(0, end - shown.c_str()) + "…";
  }
  const ScreenPoint at{std::round(rect.left + (rect.width() - width_of(face, shown)) * align),
                       std::round(rect.top + (rect.height() - size_of(face)) / 2)};
  list().AddText(&face, size_of(face), to_imgui(at), ImGui::GetColorU32(color), shown.c_str());
}

void draw_caption(ScreenPoint corner, const std::string& words) {
  const ScreenRect plate = rect_at(to_imgui(corner), {text_width(words) + px(16), px(24)});
  fill_rect(plate, IM_COL32(10, 12, 16, 215), px(5));
  draw_text(plate, words, IM_COL32_WHITE, 0.5F);
}

ImVec2 number_room(int number) {
  // Eights are among the widest digits, so numbers of one length get the same room.
  const std::string widest(fmt::format_int(number).size(), '8');
  return {width_of(*theme().number, widest) + px(3), size_of(*theme().number)};
}

void draw_number(const ScreenRect& cell, int number, ImU32 plate) {
  const fmt::format_int text(number);
  ImFont& font = *theme().number;
  const ImVec2 corner = corner_of(snapped(cell));
  fill_rect(rect_at(corner, {width_of(font, text.c_str()) + px(3), size_of(font) - px(1)}), plate);
  list().AddText(&font, size_of(font), {corner.x + px(1), corner.y - px(1)}, IM_COL32_WHITE, text.c_str());
}

void Checkerboard::draw(const ScreenRect& rect) {
  const int square = static_cast<int>(px(8));
  const int side = 32 * square;
  if (const std::pair look(colors().checker_dark, square); std::exchange(made_for_, look) != look || !texture_) {
    Image squares({side, side});
    const std::array shades{pixel_of(colors().checker_light), pixel_of(colors().checker_dark)};
    for (int y = 0; y < side; ++y) {
      for (int x = 0; x < side; ++x) squares[{x, y}] = shades[(x / square + y / square) % 2];
    }
    texture_.emplace(squares);
  }
  const ScreenRect whole = snapped(rect);
  const ScreenRect part = intersection(whole, clip_rect());
  if (part.empty()) return;
  const ScreenPoint first{part.left - std::fmod(part.left - whole.left, side),
                          part.top - std::fmod(part.top - whole.top, side)};
  for (int y = 0; first.y + y < part.bottom; y += side) {
    for (int x = 0; first.x + x < part.right; x += side) {
      const ScreenRect piece = ScreenRect::at({first.x + x, first.y + y}, {side, side});
      const ScreenRect shown = intersection(piece, part);
      const ScreenRect texels = shown.moved(-piece.origin());
      list().AddImage(texture_->id(Shading::sharp), corner_of(shown), far_corner_of(shown),
                      to_imgui({texels.left / side, texels.top / side}),
                      to_imgui({texels.right / side, texels.bottom / side}));
    }
  }
}

ImageView::ImageView(const Image& image, int longest_side)
    : size_(image.size()), texture_(shrunk_to(image, longest_side)) {}

ScreenRect fitted_into(const ScreenRect& room, Size picture) {
  double zoom = std::min(room.width() / picture.width, room.height() / picture.height);
  if (zoom >= 2) zoom = std::floor(zoom);
  const ScreenPoint half{picture.width * zoom / 2, picture.height * zoom / 2};
  const ScreenPoint corner{std::round(room.centre().x - half.x), std::round(room.centre().y - half.y)};
  return {corner.x, corner.y, corner.x + 2 * half.x, corner.y + 2 * half.y};
}

void ImageView::draw(const ScreenRect& place) {
  checkerboard_.draw(place);
  list().AddImage(texture_.id(place.width() < size_.width ? Shading::smooth : Shading::sharp), corner_of(place),
                  far_corner_of(place));
}

}  // namespace tilewright
