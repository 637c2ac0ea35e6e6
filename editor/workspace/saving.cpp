#include "editor/workspace/saving.hpp"

#include <fmt/format.h>

#include "core/base/files.hpp"
#include "core/document/export_targets.hpp"
#include "core/formats/choices.hpp"
#include "core/formats/io.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "editor/workspace/changed_files.hpp"
#include "editor/workspace/exports.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"

namespace tilewright {
namespace {

using Then = std::function<void()>;

const Format& format_for_saving(const Path& path) {
  const Format* format = format_for_extension(path);
  return format && format->losses ? *format : find_format("project");
}

// For a format that holds one map. A file keeps its own, whichever is being edited.
const Map& map_for(const Workspace& workspace, const Path& path) {
  const Map* own = find_map(workspace.document.project(), workspace.saving.map);
  return own && is_own_file(workspace, path) ? *own : workspace.document.map();
}

void write(Workspace& workspace, const Path& path, const Format& format, const Then& then) {
  const Project project = workspace.document.committed().project;
  const std::set<Path> granted = workspace.granted_exports;
  const std::uint64_t revision = workspace.document.revision();
  const Map& kept = map_for(workspace, path);
  const MapId map = kept.id;
  Options options;
  if (format.losses) {
    options.set(accepts_losses_option.name, "true");
    options.set(map_option.name, kept.name);
    for (const Path& file : workspace.saving.written) options.add(rewritten_option.name, to_text(file));
  }
  workspace.start_job("Saving", "The project was not saved", [=, &workspace, &format](Context context) {
    try {
      keep_earlier_save(earlier_saves_folder(), path);
    } catch (const Error& error) {
      context.warnings.push_back(
          fmt::format("The project was saved, but no copy of the earlier save was kept. {}", error.what()));
    }
    const std::vector<Path> written = write_project(project, format, path, options, context);
    const FileStamps stamps = stamps_for(project, path, format);
    user_export_records().add(path, {granted.begin(), granted.end()}, context.warnings);
    return [=, &workspace, &format] {
      workspace.document.mark_saved(path, revision);
      workspace.saving.format = &format;
      workspace.saving.map = map;
      workspace.saving.stamps = stamps;
      workspace.saving.base = project;
      workspace.saving.seen.reset();
      workspace.saving.written.insert(written.begin(), written.end());
      workspace.settings.remember_file(path);
      workspace.tell(fmt::format("Saved {}{}", workspace.file_name(),
                                 written.size() > 1 ? " and the tilesets that you edited" : ""));
      export_after_save(workspace, project, then);
    };
  });
}

void choose_name(Workspace& workspace, const Path& start, const Then& then);

void save_to(Workspace& workspace, const Path& path, const Format& format, const Then& then) {
  const std::vector<std::string> lost =
      format.losses ? format.losses(workspace.document.committed().project) : std::vector<std::string>{};
  const auto is_accepted = [&](const std::string& loss) { return workspace.saving.accepted_losses.contains(loss); };
  if (std::ranges::all_of(lost, is_accepted)) return write(workspace, path, format, then);
  const auto as_project = [=, &workspace] {
    choose_name(workspace, Path(path).replace_extension(".tilewright.json"), then);
  };
  const auto anyway = [=, &workspace, &format] {
    // Whole maps are never given up without asking.
    if (workspace.document.project().maps.size() == 1)
      workspace.saving.accepted_losses.insert(lost.begin(), lost.end());
    write(workspace, path, format, then);
  };
  workspace.ask(
      Question{"This file cannot hold everything",
               fmt::format("{} would hold the map \"{}\", without:\n\n• {}\n\nA Tilewright project keeps all of it.",
                           to_text(path.filename()), map_for(workspace, path).name, fmt::join(lost, "\n• ")),
               {{"Save as a project…", as_project}, {"Save without them", anyway}},
               Question::Tone::warning,
               true});
}

void choose_name(Workspace& workspace, const Path& start, const Then& then) {
  workspace.ask(FileRequest{
      .title = "Save as",
      .purpose = FileRequest::Purpose::save,
      .start = start,
      .extension = ".json",
      .lists = [](const Path& file) { return extension_of(file) == format_for_saving(file).extension; },
      .option_action = "file.rle",
      .then = [=, &workspace](const Path& file) { save_to(workspace, file, format_for_saving(file), then); }});
}

}  // namespace

bool is_own_file(const Workspace& workspace, const Path& file) {
  const Path& own = workspace.document.path();
  return !own.empty() && real_path(file) == real_path(own);
}

void after_unsaved_work(Workspace& workspace, Then then) {
  auto decide = [&workspace, then = std::move(then)] {
    if (!workspace.document.unsaved()) return then();
    // More may have been painted while the save was under way.
    const auto save_first = [=, &workspace] {
      save(workspace, [=, &workspace] { after_unsaved_work(workspace, then); });
    };
    workspace.ask(Question{"Save your changes?",
                           fmt::format("{} has changes that are not saved.", workspace.file_name()),
                           {{"Save", save_first}, {"Don't save", then}}});
  };
  // A save that is under way may settle the question, or fail.
  workspace.after_jobs(decide);
}

void save(Workspace& workspace, const Then& then) {
  if (workspace.document.path().empty()) return save_as(workspace, then);
  // An earlier save changes the file too, and must be known of first.
  workspace.after_jobs([=, &workspace] {
    if (files_have_changed(workspace))
      return reconcile_with_file(workspace, [=, &workspace] { save(workspace, then); });
    save_to(workspace, workspace.document.path(), *workspace.saving.format, then);
  });
}

void save_copy(Workspace& workspace) {
  const Path& path = workspace.document.path();
  const Path name = to_path(to_text(path.stem()) + " (mine)" + std::string(workspace.saving.format->extension));
  choose_name(workspace, path.parent_path() / name, {});
}

void save_as(Workspace& workspace, const Then& then) {
  Path start = workspace.document.path();
  if (start.empty()) {
    start = likely_folder(workspace) / to_path(likely_name(workspace) + ".json").filename();
  } else if (&format_for_saving(start) != workspace.saving.format && workspace.saving.format->losses) {
    // A Tiled map named .json: that name would make it a project.
    start.replace_extension(workspace.saving.format->extension);
  }
  choose_name(workspace, start, then);
}

}  // namespace tilewright
