#pragma once

// The files that the one being read refers to.

#include <optional>
#include <string>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/geometry.hpp"

namespace tilewright {

// Returns `read(text)` for the file's text, and adds its name to an `Error`.
template <class Read>
auto read_part(const Path& path, Read read) {
  std::string bytes = read_referred_file(path);
  try {
    return read(without_byte_order_mark(std::move(bytes)));
  } catch (const Error& error) {
    throw Error("{}: {}", to_text(path), error.what());
  }
}

// Nothing if it cannot be read. A format need not say so, since `read_project` warns of missing images.
std::optional<Size> size_of_image(const Path& image);

}  // namespace tilewright
