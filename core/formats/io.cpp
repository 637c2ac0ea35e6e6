#include "core/formats/io.hpp"

#include <optional>

#include "core/base/files.hpp"
#include "core/base/image_file.hpp"
#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/tilesets.hpp"

namespace tilewright {
namespace {

// Runs `work`, and puts the file's name in an `Error` that the file is at fault for. The error keeps its type.
template <class Work>
auto naming(const Path& path, Work work) {
  try {
    return work();
  } catch (const UsageError&) {
    throw;
  } catch (Error& error) {
    if (!path.empty()) error = Error("{}: {}", to_text(path), error.what());
    throw;
  }
}

void check_images(Project& project, Context context) {
  std::map<Path, Size> sizes;
  std::int64_t packed_pixels = 0;
  std::vector<Path> barred;
  for (const Path& image : images_of(project)) {
    if (context.images.is_made(image)) continue;
    try {
      sizes[image] = read_image_size(image);
    } catch (const Error& error) {
      context.warnings.push_back(fmt::format("{}. Its tiles show as placeholders, and no cell is lost.", error.what()));
      continue;
    }
    std::error_code ignored;
    const auto pixels = static_cast<std::uintmax_t>(sizes[image].area());
    const bool packed = pixels * sizeof(Pixel) / limits::plain_packing > file_size(image, ignored);
    packed_pixels += packed ? sizes[image].area() : 0;
    const bool too_many = packed && packed_pixels > limits::packed_image_pixels;
    context.images.bar(image, too_many);
    if (too_many) barred.push_back(image);
  }
  if (!barred.empty()) {
    context.warnings.push_back(
        fmt::format("the images are past the limit of {} pixels in all. Placeholders stand for {}, from {} on, and no "
                    "cell is lost.",
                    limits::packed_image_pixels, counted(std::ssize(barred), "image"), to_text(barred.front())));
  }
  for (const Shared<Tileset>& tileset : std::vector(project.tilesets)) {
    if (const auto size = sizes.find(tileset->image); size != sizes.end())
      follow_sheet_size(project, tileset->id, size->second, context.warnings);
  }
}

// Where names are not told apart by case, only the file system knows that two are one file.
bool is_among(const Path& file, const std::set<Path>& real_paths) {
  std::error_code absent;
  const auto is_same = [&](const Path& other) { return std::filesystem::equivalent(file, other, absent); };
  return real_paths.contains(real_path(file)) ||
         (std::filesystem::exists(file, absent) && std::ranges::any_of(real_paths, is_same));
}

void stage_made_images(const Project& project, ImageStore& images, StagedFiles& files, std::vector<Path>& paths) {
  for (const Path& image : images_of(project)) {
    if (!images.is_made(image)) continue;
    StagedFile& file = files.add(paths.emplace_back(image));
    Sink sink([&](std::string_view bytes) { file.write(bytes); });
    write_png(sink, *images.get(image).image);
    sink.flush();
  }
}

const Format* format_of(std::string_view text) {
  const auto found = std::ranges::find_if(
      all_formats(), [&](const Format& format) { return format.recognises && format.recognises(text); });
  return found == all_formats().end() ? nullptr : &*found;
}

// With a title, a comment or a Markdown fence above it, a map in JSON or XML would pass for source code with arrays.
void refuse_text_above_a_map(std::string_view text) {
  const std::string_view head = text.substr(0, 4096);
  const std::size_t line_end = std::min(head.find("\n{"), head.find("\n<"));
  if (line_end == std::string_view::npos) return;
  const std::string_view rest = text.substr(line_end + 1);
  if (rest.front() == '{' && !trimmed(rest.substr(1)).starts_with('"')) return;
  if (const Format* format = format_of(rest); format && !format->bare_arrays) {
    throw Error("{}: the {} starts here, and can have no other text around it", place_in(text, line_end + 1),
                format->label);
  }
}

}  // namespace

RecognisedText recognise_text(std::string text, const Path& path) {
  return naming(path, [&]() -> RecognisedText {
    text = without_byte_order_mark(std::move(text));
    if (text.find_first_not_of(" \t\r\n") == std::string::npos) throw Error("it is empty");
    const Format* format = format_of(text);
    if (!format || format->bare_arrays) refuse_text_above_a_map(text);
    if (!format) throw Error("it is not a Tilewright project, or any other kind of file that Tilewright reads");
    return {std::move(text), path, format};
  });
}

ReadResult read_recognised(const RecognisedText& source, const Options& options, Context context) {
  return naming(source.path, [&]() -> ReadResult {
    Project project = source.format->read({source.text, source.path, options, context});
    check_images(project, context);
    return {std::move(project), source.format};
  });
}

void write_through(const Project& project, const Format& format, const Path& path, const Options& options,
                   Context context, const std::function<Sink::Drain(const Path&)>& drain_for) {
  if (!format.write) throw UsageError("the format \"{}\" is read but not written", format.name);
  for (const Option* option : format.write_options) options.check(*option);
  std::set<Path> art;
  for (const Path& image : images_of(project)) art.insert(real_path(image));
  std::optional<Sink> sink;
  const auto open = [&](const Path& file) -> Sink& {
    if (!file.empty() && is_among(file, art))
      throw Error("{} is one of the project's own images; choose another name", to_text(file));
    if (sink) sink->flush();
    return sink.emplace(drain_for(file));
  };
  format.write({project, path, options, context, open});
  if (sink) sink->flush();
}

ReadResult read_project(const Path& path, const Options& options, Context context) {
  return read_project_text(read_file(path), path, options, context);
}

ReadResult read_project_text(std::string text, const Path& path, const Options& options, Context context) {
  return read_recognised(recognise_text(std::move(text), path), options, context);
}

std::vector<Path> write_project(const Project& project, const Format& format, const Path& path, const Options& options,
                                Context context) {
  StagedFiles files;
  std::vector<Path> paths;
  write_through(project, format, path, options, context, [&](const Path& file) -> Sink::Drain {
    paths.push_back(file);
    return [&staged = files.add(file)](std::string_view bytes) { staged.write(bytes); };
  });
  if (!format.holds_art) stage_made_images(project, context.images, files, paths);
  files.commit();
  return paths;
}

void write_made_images(const Project& project, ImageStore& images) {
  StagedFiles files;
  std::vector<Path> paths;
  stage_made_images(project, images, files, paths);
  files.commit();
  for (const Path& path : paths) images.forget(path);
}

void stream_project(const Project& project, const Format& format, const Sink::Drain& drain, const Options& options,
                    Context context) {
  write_through(project, format, {}, options, context, [&](const Path& file) {
    if (!file.empty()) throw UsageError("this makes several files; name a file to write, or choose one layer");
    return drain;
  });
}

std::string project_as_text(const Project& project, const Format& format, const Options& options, Context context) {
  std::string text;
  stream_project(
      project, format, [&](std::string_view bytes) { text += bytes; }, options, context);
  return text;
}

}  // namespace tilewright
