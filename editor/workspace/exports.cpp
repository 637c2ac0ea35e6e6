#include "editor/workspace/exports.hpp"

#include "core/base/text.hpp"
#include "core/edit/selection.hpp"
#include "core/formats/io.hpp"

namespace tilewright {
namespace {

void copy(Workspace& workspace, const Project& project, const Format& format, const Options& options,
          const std::string& what) {
  workspace.start_job("Copying", "Nothing was copied", [=, &workspace, &format](Context context) {
    // The window system takes the clipboard in one request, and drops the program if that is too large.
    constexpr std::size_t most_bytes = 15'000'000;
    std::string text;
    const auto gather = [&](std::string_view bytes) {
      text += bytes;
      if (text.size() > most_bytes) throw Error("This is past the clipboard's limit of 15 MB. Export it to a file.");
    };
    stream_project(project, format, gather, options, context);
    return [=, &workspace, &format] {
      workspace.to_clipboard = text;
      workspace.tell(fmt::format("Copied {} as {}", what, format.label));
    };
  });
}

}  // namespace

const Format& usual_export_format(const Workspace& workspace) {
  const std::span<const Format> formats = all_formats();
  const auto found = std::ranges::find(formats, workspace.settings.export_format, &Format::name);
  return found != formats.end() && found->write ? *found : find_format("js");
}

void export_to_file(Workspace& workspace, const Format& format, const Options& options, const Path& path) {
  const Project project = workspace.document.committed().project;
  workspace.start_job("Exporting", "Nothing was exported", [=, &workspace, &format](Context context) {
    const std::vector<Path> files = write_project(project, format, path, options, context);
    const std::string what = files.size() == 1 ? to_text(files[0].filename()) : counted(std::ssize(files), "file");
    return [=, &workspace] { workspace.tell("Exported " + what); };
  });
}

void export_to_clipboard(Workspace& workspace, const Format& format, const Options& options) {
  copy(workspace, workspace.document.committed().project, format, options, "the map");
}

void copy_as_array(Workspace& workspace) {
  const Snapshot& now = workspace.document.committed();
  const Project part = layer_as_project(now.project, now.active, now.selection);
  const Map& map = *part.maps.front();
  copy(workspace, part, find_format("js"), {},
       fmt::format("\"{}\" ({} × {})", map.layers.front().name, map.bounds.width(), map.bounds.height()));
}

}  // namespace tilewright
