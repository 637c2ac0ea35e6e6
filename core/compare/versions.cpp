#include "core/compare/versions.hpp"

#include "core/base/files.hpp"
#include "core/formats/choices.hpp"

namespace tilewright {
namespace {

std::ptrdiff_t files_missing(const Project& project) {
  std::set<Path> files = images_of(project);
  for (const Shared<Tileset>& tileset : project.tilesets) files.insert(tileset->file);
  return std::ranges::count_if(files, [](const Path& file) {
    std::error_code ignored;
    return !file.empty() && !exists(file, ignored);
  });
}

}  // namespace

Path home_of(const std::vector<Path>& files) {
  for (const Path& file : files) {
    if (file.has_extension()) return file;
  }
  constexpr int depth = 32;
  Path nowhere = "/";
  for (int level = 0; level < depth; ++level) nowhere /= ".nowhere";
  return nowhere / "map";
}

ReadResult read_version(const Path& file, const Path& home, Context context) {
  const std::string text = without_byte_order_mark(read_file(file));
  // What is missing is no fault of the version, and `check` lists it.
  Warnings unheard;
  const auto read_at = [&](const Path& place) {
    try {
      return read_project_text(text, place, {}, {context.images, context.progress, unheard});
    } catch (const Error& error) {
      std::string_view cause = error.what();
      if (const std::string name = to_text(place) + ": "; cause.starts_with(name)) cause.remove_prefix(name.size());
      throw Error("{}: {}", to_text(file), cause);
    }
  };
  if (!file.has_extension() || folder_of(file) == folder_of(home)) {
    ReadResult result = read_at(home);
    return result.format->holds_document() ? result : read_at(file);
  }
  ReadResult own = read_at(folder_of(file) / home.filename());
  if (!own.format->holds_document()) return read_at(file);
  try {
    ReadResult moved = read_at(home);
    if (files_missing(moved.project) <= files_missing(own.project)) return moved;
  } catch (const Error&) {
    return own;  // It needs an image to tell its columns.
  }
  return own;
}

void write_version(const Project& project, const Format& format, const Path& file, const Path& home, Context context) {
  StagedFile staged(file);
  write_through(project, format, home, {{accepts_losses_option.name, "true"}}, context,
                [&](const Path& made) -> Sink::Drain {
                  if (made != home) throw Error("the merge would change {}, which is another file", to_text(made));
                  return [&](std::string_view bytes) { staged.write(bytes); };
                });
  staged.commit();
}

}  // namespace tilewright
