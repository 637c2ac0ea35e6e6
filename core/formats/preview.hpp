#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

// The start of what an export would write, quick to make however large the map is.
struct ExportPreview {
  std::vector<std::string> lines;  // Text as it is and other bytes in hexadecimal, with long lines cut.
  std::optional<Image> picture;    // For a format that writes one; smaller than the real one if that is huge.
  std::vector<Path> files;         // Those begun so far.
  bool whole = true;
  Warnings warnings;
};

ExportPreview preview_export(const Project& project, const Format& format, const Path& path, Options options,
                             ImageStore& images, Progress& progress);

}  // namespace tilewright
