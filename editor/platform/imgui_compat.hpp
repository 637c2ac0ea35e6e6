#pragma once

// Everything that differs between Dear ImGui's versions, or reaches into its internals.

#include <imgui.h>
#include <imgui_internal.h>
// Packages differ in where the back end's header is, and in whether they have FreeType.
#if __has_include(<imgui_impl_glfw.h>)
#include <imgui_impl_glfw.h>
#else
#include <backends/imgui_impl_glfw.h>
#endif
#if __has_include(<imgui_freetype.h>)
#include <imgui_freetype.h>
#endif

#include <array>
#include <bit>
#include <cstdint>
#include <optional>

namespace tilewright::compat {

struct PointerState {
  ImVec2 position{-FLT_MAX, -FLT_MAX};
  std::array<bool, 3> buttons{};
  bool control = false;
  bool shift = false;
  bool alt = false;
};

// `override_pointer`: the back end asks the window for the pointer as it is now, which is ahead of the events handled
// so far. `glyph_in`: where a custom glyph is in a built atlas; nothing if it did not fit.
#if IMGUI_VERSION_NUM >= 19200

inline void configure() {
  ImGuiIO& io = ImGui::GetIO();
  io.ConfigInputTrickleEventQueue = false;  // The window deals out events to frames itself.
  io.ConfigDebugHighlightIdConflicts = false;
}

inline void override_pointer(const PointerState& pointer) {
  ImGuiIO& io = ImGui::GetIO();
  io.AddKeyEvent(ImGuiMod_Ctrl, pointer.control);
  io.AddKeyEvent(ImGuiMod_Shift, pointer.shift);
  io.AddKeyEvent(ImGuiMod_Alt, pointer.alt);
  io.AddKeyEvent(ImGuiMod_Super, false);
  io.AddMousePosEvent(pointer.position.x, pointer.position.y);
  for (int i = 0; i < std::ssize(pointer.buttons); ++i) io.AddMouseButtonEvent(i, pointer.buttons[i]);
}

inline bool key_pressed(ImGuiKey key, bool repeat = false) { return ImGui::IsKeyPressed(key, repeat); }
inline bool enter_pressed() { return key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_KeypadEnter); }

inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
}

inline float built_size(const ImFont& font) { return font.LegacySize; }

inline void set_hinting([[maybe_unused]] ImFontConfig& config, [[maybe_unused]] bool hinted) {
#if __has_include(<imgui_freetype.h>)
  config.FontLoaderFlags = hinted ? ImGuiFreeTypeLoaderFlags_LightHinting : ImGuiFreeTypeLoaderFlags_NoHinting;
#endif
}

inline void clear_fonts(ImFontAtlas& atlas) { atlas.Clear(); }
inline void drop_font_files(ImFontAtlas& /*atlas*/) {}

inline std::optional<ImVec2> glyph_in(ImFontAtlas& atlas, int place, ImFont& font, ImWchar code, bool colored) {
  ImFontAtlasRect rect;
  if (!atlas.GetCustomRect(place, &rect)) return std::nullopt;
  font.GetFontBaked(font.LegacySize)->FindGlyph(code)->Colored = colored;
  return ImVec2(rect.x, rect.y);
}

#else

inline void configure() {}

inline void override_pointer(const PointerState& pointer) {
  ImGuiIO& io = ImGui::GetIO();
  io.MousePos = pointer.position;
  for (std::size_t i = 0; i < pointer.buttons.size(); ++i) io.MouseDown[i] = pointer.buttons[i];
  io.KeyCtrl = pointer.control;
  io.KeyShift = pointer.shift;
  io.KeyAlt = pointer.alt;
  io.KeySuper = false;
}

inline bool key_pressed(ImGuiKey key, bool repeat = false) {
  return ImGui::IsKeyPressed(ImGui::GetKeyIndex(key), repeat);
}
inline bool enter_pressed() { return key_pressed(ImGuiKey_Enter) || key_pressed(ImGuiKey_KeyPadEnter); }

inline void begin_padded_child(const char* id, ImVec2 size, ImGuiWindowFlags flags) {
  ImGui::BeginChild(id, size, false, flags | ImGuiWindowFlags_AlwaysUseWindowPadding);
}

inline float built_size(const ImFont& font) { return font.FontSize; }

inline void set_hinting(ImFontConfig& config, bool hinted) {
  config.FontBuilderFlags = hinted ? ImGuiFreeTypeBuilderFlags_LightHinting : ImGuiFreeTypeBuilderFlags_NoHinting;
}

inline void clear_fonts(ImFontAtlas& atlas) {
  atlas.Clear();
  atlas.FontBuilderIO = ImGuiFreeType::GetBuilderForFreeType();
}
// The atlas holds a copy of each.
inline void drop_font_files(ImFontAtlas& atlas) { atlas.ClearInputData(); }

inline std::optional<ImVec2> glyph_in(ImFontAtlas& atlas, int place, ImFont& font, ImWchar code, bool colored) {
  const ImFontAtlasCustomRect& rect = *atlas.GetCustomRectByIndex(place);
  if (!rect.IsPacked()) return std::nullopt;
  const_cast<ImFontGlyph*>(font.FindGlyph(code))->Colored = colored;
  return ImVec2(rect.X, rect.Y);
}

#endif

// What holds the clipboard's functions, by the same names in each version.
struct Clipboard {
#if IMGUI_VERSION_NUM >= 19200
  decltype(ImGuiPlatformIO::Platform_GetClipboardTextFn)& get = ImGui::GetPlatformIO().Platform_GetClipboardTextFn;
  decltype(ImGuiPlatformIO::Platform_SetClipboardTextFn)& set = ImGui::GetPlatformIO().Platform_SetClipboardTextFn;
#else
  decltype(ImGuiIO::GetClipboardTextFn)& get = ImGui::GetIO().GetClipboardTextFn;
  decltype(ImGuiIO::SetClipboardTextFn)& set = ImGui::GetIO().SetClipboardTextFn;
#endif
};

// A pointer in some versions, and a number in others.
inline ImTextureID texture_id(unsigned int name) { return std::bit_cast<ImTextureID>(std::uintptr_t{name}); }
inline unsigned int texture_number(ImTextureID id) {
  return static_cast<unsigned int>(std::bit_cast<std::uintptr_t>(id));
}

// Whether a menu or list is open above the window being drawn.
inline bool popup_above() { return GImGui->OpenPopupStack.Size > GImGui->BeginPopupStack.Size; }

// Closes the topmost popup unless it is a dialog.
inline bool close_menu() {
  const ImVector<ImGuiPopupData>& open = GImGui->OpenPopupStack;
  if (open.empty() || !open.back().Window || open.back().Window->Flags & ImGuiWindowFlags_Modal) return false;
  // A submenu goes with its menu, or the pointer on its row would open it again.
  int level = open.Size - 1;
  while (level > 0 && open[level].Window && open[level].Window->Flags & ImGuiWindowFlags_ChildMenu &&
         open[level - 1].Window && !(open[level - 1].Window->Flags & ImGuiWindowFlags_Modal))
    --level;
  ImGui::ClosePopupToLevel(level, true);
  return true;
}

// Names one spell in which a control is held or typed in; 0 between them. `count_holds` must be called each frame.
inline std::int64_t holds_begun = 0;
inline void count_holds() { holds_begun += GImGui->ActiveIdIsJustActivated && GImGui->ActiveId ? 1 : 0; }
inline std::int64_t hold_number() {
  if (GImGui->ActiveIdIsJustActivated && GImGui->ActiveId) return holds_begun + 1;
  return GImGui->ActiveId || GImGui->ActiveIdPreviousFrame ? holds_begun : 0;
}

inline bool is_active(const char* id) { return GImGui->ActiveId == ImGui::GetID(id); }

// What draws on top of the last item. A field of several lines is a window of its own.
inline ImDrawList& list_over_item(const char* id) {
  const ImVector<ImGuiWindow*>& children = GImGui->CurrentWindow->DC.ChildWindows;
  const bool is_window = !children.empty() && children.back()->ChildId == ImGui::GetID(id);
  return is_window ? *children.back()->DrawList : *ImGui::GetWindowDrawList();
}

inline void push_tab_stop(bool stops) { ImGui::PushItemFlag(ImGuiItemFlags_NoTabStop, !stops); }
inline void pop_tab_stop() { ImGui::PopItemFlag(); }

// Fading the backdrop in would keep the window awake.
inline void dim_at_once() { GImGui->DimBgRatio = 1; }

inline int open_popups() { return GImGui->OpenPopupStack.Size; }

}  // namespace tilewright::compat
