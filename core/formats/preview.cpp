#include "core/formats/preview.hpp"

#include <fmt/format.h>

#include "core/base/image_file.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "core/render/sprites.hpp"

namespace tilewright {
namespace {

constexpr std::size_t most_text = 100'000;
constexpr std::size_t most_picture = 16'000'000;
constexpr std::size_t longest_line = 600;

struct Enough {};

void add_lines(std::string_view bytes, bool binary, std::vector<std::string>& lines) {
  while (!bytes.empty()) {
    const std::string_view line = bytes.substr(0, binary ? 16 : bytes.find('\n'));
    bytes.remove_prefix(std::min(bytes.size(), line.size() + (binary ? 0 : 1)));
    if (binary) {
      lines.push_back(fmt::format("{:02x}", fmt::join(std::vector<unsigned char>(line.begin(), line.end()), " ")));
    } else {
      lines.push_back(fmt::format("{}{}", line.substr(0, longest_line), line.size() > longest_line ? " ..." : ""));
    }
  }
}

}  // namespace

ExportPreview preview_export(const Project& project, const Format& format, const Path& path, Options options,
                             ImageStore& images, Progress& progress) {
  const bool is_picture = format.extension == ".png";
  if (format.name == "png") {
    for (const Option* option : format.write_options) options.check(*option);
    const WorldBox extent = export_extent(chosen_map(project, options));
    options.erase("scale");
    options.set("size", fmt::format("{}", std::min(1024, std::max(extent.width(), extent.height()))));
  }
  ExportPreview preview;
  std::vector<std::string> contents;
  std::size_t total = 0;
  try {
    write_through(project, format, path, options, {images, progress, preview.warnings},
                  [&](const Path& file) -> Sink::Drain {
                    preview.files.push_back(file);
                    contents.emplace_back();
                    if (!is_picture && extension_of(file) == ".png") return [](std::string_view) {};
                    return [&](std::string_view bytes) {
                      contents.back() += bytes;
                      total += bytes.size();
                      if (total > (is_picture ? most_picture : most_text)) throw Enough{};
                    };
                  });
  } catch (const Enough&) {
    preview.whole = false;
  }
  if (is_picture) {
    if (preview.whole || contents.size() > 1) preview.picture = decode_image(contents.front());
    return preview;
  }
  const auto shown = std::ranges::count_if(contents, [](const std::string& bytes) { return !bytes.empty(); });
  for (std::size_t i = 0; i < contents.size(); ++i) {
    if (contents[i].empty()) continue;
    if (!preview.lines.empty()) preview.lines.emplace_back();
    if (shown > 1) preview.lines.push_back(fmt::format("--- {} ---", to_text(preview.files[i].filename())));
    add_lines(contents[i], format.binary, preview.lines);
  }
  return preview;
}

}  // namespace tilewright
