#pragma once

#include <imgui.h>

namespace tilewright {

// Draws Dear ImGui's frames with OpenGL. Needs the window's context, and must outlive every `Texture`.
class Renderer {
 public:
  Renderer();
  Renderer(const Renderer&) = delete;
  Renderer& operator=(const Renderer&) = delete;
  ~Renderer();

  void begin_frame();
  void draw(ImU32 background);
  // Call between frames, after the font atlas has changed.
  void reload_fonts();
};

// While one of these lives, what is added to the list is blended as `Pixel`s are: already multiplied by alpha.
class PremultipliedBlend {
 public:
  explicit PremultipliedBlend(ImDrawList& list);
  PremultipliedBlend(const PremultipliedBlend&) = delete;
  PremultipliedBlend& operator=(const PremultipliedBlend&) = delete;
  ~PremultipliedBlend();

 private:
  ImDrawList& list_;
};

}  // namespace tilewright
