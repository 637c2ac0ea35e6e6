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

}  // namespace tilewright
