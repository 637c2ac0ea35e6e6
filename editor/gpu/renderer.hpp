#pragma once

#include <imgui.h>

#include <array>
#include <optional>

#include "editor/gpu/texture.hpp"

namespace tilewright {

// Draws Dear ImGui's frames with OpenGL. Needs the window's context, and must outlive every `Texture`.
class Renderer {
 public:
  Renderer();

  void draw(ImU32 background);
  // Call between frames, after the font atlas has been built.
  void load_fonts();

 private:
  void use(Shading shading);

  std::array<unsigned int, 4> programs_{};  // By shading.
  std::array<unsigned int, 2> samplers_{};  // Nearest and linear.
  std::optional<Texture> fonts_;
};

// Has what the window has drawn so far rendered by itself. A software driver takes its slow path for everything in a
// part of the screen that a triangle touches, so this keeps outlines from slowing the large rectangles under them.
void end_render_pass();

}  // namespace tilewright
