#include "editor/widgets/theme.hpp"

#include <array>
#include <string_view>

#include "core/tools/tool.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/scripts.hpp"

namespace tilewright {

namespace embedded {
std::string_view text_font();
std::string_view strong_font();
std::string_view code_font();
std::string_view icon_font();
}  // namespace embedded

namespace {

Theme current;

constexpr ImU32 rgb(unsigned hex) { return IM_COL32(hex >> 16, hex >> 8 & 255, hex & 255, 255); }

constexpr Colors dark{.canvas = rgb(0x121419),
                      .well = rgb(0x171A20),
                      .panel = rgb(0x1F232B),
                      .popup = rgb(0x262B35),
                      .control = rgb(0x333946),
                      .control_hover = rgb(0x3F4757),
                      .line = rgb(0x313744),
                      .text = rgb(0xE4E7EE),
                      .text_dim = rgb(0xA0A8B8),
                      .text_faint = rgb(0x828B9E),
                      .accent = rgb(0x3B74E8),
                      .accent_hover = rgb(0x5489F2),
                      .accent_soft = rgb(0x2A3D66),
                      .accent_text = rgb(0x8DB4FF),
                      .good = rgb(0x5BC98B),
                      .warning = rgb(0xF2BE5C),
                      .danger = rgb(0xF2746B),
                      .checker_dark = rgb(0x272B33),
                      .checker_light = rgb(0x30353F)};

// Text, and the colours used as text, keep a contrast of at least 4.5 on panels.
constexpr Colors light{.canvas = rgb(0xD5D9E0),
                       .well = rgb(0xFFFFFF),
                       .panel = rgb(0xF0F2F5),
                       .popup = rgb(0xF6F7F9),
                       .control = rgb(0xE0E4EA),
                       .control_hover = rgb(0xC6CCD7),
                       .line = rgb(0xCFD4DD),
                       .text = rgb(0x1B202A),
                       .text_dim = rgb(0x4C5565),
                       .text_faint = rgb(0x757E8F),
                       .accent = rgb(0x2C66DB),
                       .accent_hover = rgb(0x2257C4),
                       .accent_soft = rgb(0xD2E0FB),
                       .accent_text = rgb(0x1D53BD),
                       .good = rgb(0x167A44),
                       .warning = rgb(0x9A5B00),
                       .danger = rgb(0xC2352B),
                       .checker_dark = rgb(0xE4E7EC),
                       .checker_light = rgb(0xF5F6F8)};

void set_colors(ImGuiStyle& style, const Colors& c) {
  const auto set = [&](ImU32 color, std::initializer_list<ImGuiCol> uses) {
    for (const ImGuiCol use : uses) style.Colors[use] = ImGui::ColorConvertU32ToFloat4(color);
  };
  set(0, {ImGuiCol_ChildBg, ImGuiCol_BorderShadow, ImGuiCol_ScrollbarBg, ImGuiCol_NavHighlight, ImGuiCol_ResizeGrip,
          ImGuiCol_MenuBarBg, ImGuiCol_Tab, ImGuiCol_TabUnfocused, ImGuiCol_TableRowBg, ImGuiCol_TableRowBgAlt});
  set(c.text, {ImGuiCol_Text});
  set(c.text_faint, {ImGuiCol_TextDisabled, ImGuiCol_ScrollbarGrabHovered, ImGuiCol_ScrollbarGrabActive});
  set(c.panel, {ImGuiCol_WindowBg, ImGuiCol_TableHeaderBg});
  set(c.popup, {ImGuiCol_PopupBg});
  set(c.well, {ImGuiCol_FrameBg, ImGuiCol_FrameBgHovered, ImGuiCol_FrameBgActive});
  set(c.line, {ImGuiCol_Separator, ImGuiCol_TableBorderLight, ImGuiCol_TableBorderStrong});
  set(c.control, {ImGuiCol_Button, ImGuiCol_HeaderHovered, ImGuiCol_TabHovered});
  set(c.control_hover, {ImGuiCol_Border, ImGuiCol_ButtonHovered, ImGuiCol_ScrollbarGrab});
  set(c.accent_soft,
      {ImGuiCol_ButtonActive, ImGuiCol_Header, ImGuiCol_HeaderActive, ImGuiCol_TabActive, ImGuiCol_TabUnfocusedActive});
  set(c.accent, {ImGuiCol_SliderGrab, ImGuiCol_PlotHistogram, ImGuiCol_DragDropTarget});
  set(c.accent_hover, {ImGuiCol_SliderGrabActive, ImGuiCol_CheckMark});
  set(with_alpha(c.accent, 130), {ImGuiCol_TextSelectedBg});
  set(IM_COL32(6, 8, 12, &c == &light ? 80 : 150), {ImGuiCol_ModalWindowDimBg});
}

void set_sizes(ImGuiStyle& style) {
  style.WindowPadding = {px(10), px(10)};
  style.FramePadding = {px(9), px(5)};
  style.ItemSpacing = {px(8), px(8)};
  style.ItemInnerSpacing = {px(6), px(4)};
  style.CellPadding = {px(6), px(3)};
  style.ScrollbarSize = px(11);
  style.GrabMinSize = px(12);
  style.WindowBorderSize = style.PopupBorderSize = style.FrameBorderSize = std::max(1.0F, std::floor(current.scale));
  style.ChildBorderSize = 0;
  style.WindowRounding = px(10);
  style.PopupRounding = px(7);
  style.FrameRounding = style.GrabRounding = style.ScrollbarRounding = style.TabRounding = px(5);
  style.DisabledAlpha = 0.38F;
}

void build_fonts(float pixel_ratio) {
  // Latin, Greek, Cyrillic and punctuation.
  static constexpr std::array<ImWchar, 9> letters{0x20, 0x17F, 0x370, 0x3CF, 0x400, 0x45F, 0x2010, 0x2026, 0};
  static constexpr std::array<ImWchar, 5> latin{0x20, 0xFF, 0x2010, 0x2026, 0};
  static constexpr std::array<ImWchar, 3> digits{0x20, 0x39, 0};
  static ImVector<ImWchar> icons;
  ImFontGlyphRangesBuilder used;
  for (const char* glyph : icon::all) used.AddText(glyph);
  for (const Tool& tool : all_tools()) used.AddText(tool.icon);
  icons.clear();
  used.BuildRanges(&icons);
  ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
  compat::clear_fonts(atlas);
  const auto add = [&](std::string_view bytes, float size, const ImWchar* glyphs, float merged_drop = -1) {
    ImFontConfig config;
    config.FontDataOwnedByAtlas = false;
    config.MergeMode = merged_drop >= 0;
    config.GlyphOffset.y = px(std::max(0.0F, merged_drop)) * pixel_ratio;
    config.OversampleH = 1;  // The atlas is drawn texel for pixel.
    config.PixelSnapH = true;
    compat::set_hinting(config, glyphs != icons.Data);
    return atlas.AddFontFromMemoryTTF(const_cast<char*>(bytes.data()), static_cast<int>(bytes.size()),
                                      px(size) * pixel_ratio, &config, glyphs);
  };
  std::vector<TextFont> text_fonts;
  const auto add_text = [&](std::string_view bytes, float size, const ImWchar* glyphs) {
    return text_fonts.emplace_back(TextFont{add(bytes, size, glyphs), px(size) * pixel_ratio, glyphs}).font;
  };
  current.text = add_text(embedded::text_font(), 17, letters.data());
  add(embedded::icon_font(), 17, icons.Data, 1);
  current.strong = add_text(embedded::strong_font(), 17, letters.data());
  current.title = add_text(embedded::strong_font(), 21, latin.data());
  current.number = add(embedded::strong_font(), 12, digits.data());
  current.code = add_text(embedded::code_font(), 17, latin.data());
  current.tool_icon = add(embedded::icon_font(), 20, icons.Data);
  build_atlas(atlas, text_fonts);
  compat::drop_font_files(atlas);
  ImGui::GetIO().FontGlobalScale = 1 / pixel_ratio;
}

}  // namespace

const Theme& theme() { return current; }

void apply_theme(float scale, float pixel_ratio, bool is_light) {
  current.scale = scale;
  current.colors = is_light ? light : dark;
  set_colors(ImGui::GetStyle(), is_light ? light : dark);
  set_sizes(ImGui::GetStyle());
  build_fonts(pixel_ratio);
}

}  // namespace tilewright
