#include "core/formats/referred_files.hpp"

#include "core/base/image_file.hpp"

namespace tilewright {

std::optional<Size> size_of_image(const Path& image) {
  try {
    return read_image_size(image);
  } catch (const Error&) {
    return std::nullopt;
  }
}

}  // namespace tilewright
