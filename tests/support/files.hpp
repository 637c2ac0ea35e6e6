#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "core/base/files.hpp"
#include "core/formats/io.hpp"

namespace tilewright {

// A new folder that is removed with its contents.
class TemporaryFolder {
 public:
  TemporaryFolder();
  TemporaryFolder(const TemporaryFolder&) = delete;
  TemporaryFolder& operator=(const TemporaryFolder&) = delete;
  ~TemporaryFolder();

  const Path& path() const { return path_; }
  Path operator/(std::string_view name) const { return path_ / to_path(name); }

 private:
  Path path_;
};

// Reads and writes with its own images and warnings.
struct Io {
  ImageStore images;
  Progress progress;
  Warnings warnings;

  Context context() { return {images, progress, warnings}; }
  Project read(const Path& path, const Options& options = {});
  Project parse(std::string text, const Options& options = {});
  std::string text(const Project& project, std::string_view format, const Options& options = {});
  std::vector<Path> write(const Project& project, std::string_view format, const Path& path,
                          const Options& options = {});
};

// The message of the `Error` that `work` throws, or "no error".
std::string error_from(const std::function<void()>& work);

// Runs a shell command of the test's own making.
int exit_status_of(const std::string& command);

void write_image(const Path& path, const Image& image);
// A sheet whose tiles are each one opaque colour: `color_of_tile(index)`.
Image flat_sheet(Size tiles, Size tile = {16, 16});
Pixel color_of_tile(int index);

// A file of this repository, and one of the public test material beside it, which may be absent.
Path source_file(std::string_view name);
Path shared_file(std::string_view name);

}  // namespace tilewright
