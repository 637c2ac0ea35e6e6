#pragma once

#include <imgui.h>

#include "core/base/image.hpp"

namespace tilewright {

// A software driver pays for each step of a shader at every pixel, so each kind of surface has the least that it needs.
enum class Shading {
  sharp,   // The nearest texel, whatever the vertex colour.
  smooth,  // Four texels mixed, for shrinking.
  tinted,  // The nearest texel times the vertex colour.
  solid,   // The vertex colour alone.
};

// For a draw list's flat rectangles.
ImTextureID solid_texture();

// Pixels on the graphics card.
class Texture {
 public:
  explicit Texture(Size size);
  explicit Texture(const Image& image);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  void update(PixelPoint at, const Image& pixels) const;
  ImTextureID id(Shading shading) const;

 private:
  unsigned int name_ = 0;
};

}  // namespace tilewright
