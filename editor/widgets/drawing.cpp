#include "editor/widgets/drawing.hpp"

#include <fmt/format.h>

#include "editor/gpu/renderer.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

ImDrawList& list() { return *ImGui::GetWindowDrawList(); }

ScreenRect snapped(const ScreenRect& r) {
  return {std::round(r.left), std::round(r.top), std::round(r.right), std::round(r.bottom)};
}

float size_of(const ImFont& font) { return font.FontSize * ImGui::GetIO().FontGlobalScale; }

float width_of(const ImFont& font, std::string_view text) {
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

void fill_rect(const ScreenRect& rect, ImU32 color, float rounding) {
  const ScreenRect place = snapped(rect);
  if (!place.empty()) list().AddRectFilled(corner_of(place), far_corner_of(place), color, rounding);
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

void draw_text(const ScreenRect& rect, std::string_view text, ImU32 color, float align, ImFont* font) {
  const ImFont& face = font ? *font : *ImGui::GetFont();
  std::string shown(text.substr(0, text.find('\n')));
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

ImVec2 number_room(int number) {
  // Eights are among the widest digits, so numbers of one length get the same room.
  const std::string widest(fmt::format_int(number).size(), '8');
  return {width_of(*theme().number, widest) + px(3), size_of(*theme().number)};
}

void draw_number(const ScreenRect& cell, int number, ImU32 plate) {
  const fmt::format_int text(number);
  const ImFont& font = *theme().number;
  const ImVec2 corner = corner_of(snapped(cell));
  fill_rect(rect_at(corner, {width_of(font, text.c_str()) + px(3), size_of(font) - px(1)}), plate);
  list().AddText(&font, size_of(font), {corner.x + px(1), corner.y - px(1)}, IM_COL32_WHITE, text.c_str());
}

void Checkerboard::draw(const ScreenRect& rect) {
  if (!texture_ || made_for_ != colors().checker_dark) {
    made_for_ = colors().checker_dark;
    Image squares({2, 2}, pixel_of(colors().checker_dark));
    squares[{0, 0}] = squares[{1, 1}] = pixel_of(colors().checker_light);
    texture_.emplace(squares, Texture::Edges::repeat);
  }
  const ScreenRect whole = snapped(rect);
  const ScreenRect clip{list().GetClipRectMin().x, list().GetClipRectMin().y, list().GetClipRectMax().x,
                        list().GetClipRectMax().y};
  const ScreenRect part = intersection(whole, clip);
  if (part.empty()) return;
  const double period = 2 * px(8);
  const ScreenPoint phase{std::fmod(part.left - whole.left, period), std::fmod(part.top - whole.top, period)};
  list().AddImage(texture_->id(), corner_of(part), far_corner_of(part), to_imgui({phase.x / period, phase.y / period}),
                  to_imgui({(phase.x + part.width()) / period, (phase.y + part.height()) / period}));
}

ImageView::ImageView(const Image& image, int longest_side)
    : size_(image.size()), texture_(shrunk_to(image, longest_side)) {}

ScreenRect ImageView::fitted(const ScreenRect& room) const {
  double zoom = std::min(room.width() / size_.width, room.height() / size_.height);
  if (zoom >= 2) zoom = std::floor(zoom);
  const ScreenPoint half{size_.width * zoom / 2, size_.height * zoom / 2};
  const ScreenPoint corner{std::round(room.centre().x - half.x), std::round(room.centre().y - half.y)};
  return {corner.x, corner.y, corner.x + 2 * half.x, corner.y + 2 * half.y};
}

void ImageView::draw(const ScreenRect& place) {
  checkerboard_.draw(place);
  const PremultipliedBlend blend(list());
  list().AddImage(texture_.id(), corner_of(place), far_corner_of(place));
}

}  // namespace tilewright
