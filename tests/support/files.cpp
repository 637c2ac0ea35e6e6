#include "tests/support/files.hpp"

#include <random>

#include "core/base/hash.hpp"
#include "core/base/image_file.hpp"

namespace tilewright {

TemporaryFolder::TemporaryFolder()
    : path_(real_path(std::filesystem::temp_directory_path()) /
            fmt::format("tilewright-test-{}", std::random_device()())) {
  std::filesystem::create_directory(path_);
}

TemporaryFolder::~TemporaryFolder() {
  std::error_code ignored;
  std::filesystem::remove_all(path_, ignored);
}

Project Io::read(const Path& path, const Options& options) { return read_project(path, options, context()).project; }

Project Io::parse(std::string text, const Options& options) {
  return read_project_text(std::move(text), {}, options, context()).project;
}

std::string Io::text(const Project& project, std::string_view format, const Options& options) {
  return project_as_text(project, find_format(format), options, context());
}

std::vector<Path> Io::write(const Project& project, std::string_view format, const Path& path, const Options& options) {
  return write_project(project, find_format(format), path, options, context());
}

std::string error_from(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    return error.what();
  }
  return "no error";
}

int exit_status_of(const std::string& command) {
  return std::system(command.c_str());  // NOLINT(bugprone-command-processor): the commands are the tests' own.
}

void write_image(const Path& path, const Image& image) {
  std::string bytes;
  Sink sink([&](std::string_view part) { bytes += part; });
  write_png(sink, image);
  sink.flush();
  write_file(path, bytes);
}

Pixel color_of_tile(int index) { return 0xFF000000 | scramble(index); }

Image flat_sheet(Size tiles, Size tile) {
  Image sheet({tiles.width * tile.width, tiles.height * tile.height});
  for (int y = 0; y < sheet.height(); ++y) {
    for (int x = 0; x < sheet.width(); ++x)
      sheet[{x, y}] = color_of_tile(y / tile.height * tiles.width + x / tile.width);
  }
  return sheet;
}

Path source_file(std::string_view name) { return Path(TILEWRIGHT_SOURCE_FOLDER) / to_path(name); }

Path shared_file(std::string_view name) { return (source_file("../shared") / to_path(name)).lexically_normal(); }

}  // namespace tilewright
