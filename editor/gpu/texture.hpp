#pragma once

#include <imgui.h>

#include "core/base/image.hpp"

namespace tilewright {

// Pixels on the graphics card: smooth when shrunk, sharp when enlarged.
class Texture {
 public:
  enum class Edges { clamp, repeat };

  explicit Texture(Size size, Edges edges = Edges::clamp);
  explicit Texture(const Image& image, Edges edges = Edges::clamp);
  Texture(const Texture&) = delete;
  Texture& operator=(const Texture&) = delete;
  ~Texture();

  void update(PixelPoint at, const Image& pixels) const;
  ImTextureID id() const;
  Size size() const { return size_; }

 private:
  unsigned int name_ = 0;
  Size size_;
};

}  // namespace tilewright
