#include "editor/workspace/changed_files.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/compare/merge.hpp"
#include "core/edit/tilesets.hpp"
#include "core/formats/io.hpp"
#include "editor/workspace/saving.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {
namespace {

using Then = std::function<void()>;

struct FileVersion {
  ReadResult read;
  FileStamps stamps;
};

FileStamps restamped(FileStamps stamps) {
  for (auto& [path, stamp] : stamps) stamp = stamp_of_file(path);
  return stamps;
}

void build_on(Workspace& workspace, const FileVersion& file) {
  workspace.saving.format = file.read.format;
  workspace.saving.stamps = file.stamps;
  workspace.saving.base = file.read.project;
  workspace.saving.seen.reset();
}

void reload(Workspace& workspace, const FileVersion& file) {
  replace_project(workspace, "Reload", file.read.project);
  workspace.document.mark_saved(workspace.document.path(), workspace.document.revision());
  build_on(workspace, file);
  workspace.saving.map = file.read.project.maps.front()->id;
  workspace.tell(fmt::format("Reloaded {} after a change on disk. You can undo it.", workspace.file_name()));
}

void merge_with(Workspace& workspace, const Project& base, const FileVersion& file, const Then& save) {
  const Project ours = workspace.document.committed().project;
  const auto work = [=, &workspace](Context /*context*/) -> Jobs::Finish {
    return [=, &workspace, merged = merge_projects(base, ours, file.read.project)] {
      replace_project(workspace, "Merge", merged.project);
      build_on(workspace, file);
      if (merged.conflicts.empty()) return save ? save() : workspace.tell("Merged. Save to keep both sets of changes.");
      std::string places;
      for (const Finding& conflict : merged.conflicts) places += "\n• " + conflict.line();
      workspace.ask(Question{fmt::format("Merged, with {}", counted(std::ssize(merged.conflicts), "conflict")),
                             "Both sides changed these, and yours are kept. Nothing is saved yet.\n" + places,
                             {},
                             Question::Tone::warning});
    };
  };
  workspace.start_job("Merging", "The changes were not merged", work, true);
}

void ask_about(Workspace& workspace, const FileVersion* file, const std::string& problem, const Then& save) {
  Question question{"The file has changed"};
  question.text = fmt::format("Another program has changed {}", workspace.file_name());
  question.text += file ? ", and you have edits that are not saved." : ", and it cannot be read now:\n\n" + problem;
  if (const std::optional<Project>& base = workspace.saving.base; file && base) {
    question.text += " A merge keeps both, and can be undone.";
    question.answers.push_back(
        {"Merge", [=, &workspace, base = *base, theirs = *file] { merge_with(workspace, base, theirs, save); }});
  }
  if (save) {
    question.answers.push_back({"Save a copy…", [&workspace] { save_copy(workspace); }});
    question.answers.push_back({"Replace it", [=, &workspace] {
                                  workspace.saving.stamps = workspace.saving.seen.value_or(FileStamps{});
                                  save();
                                }});
  } else if (file) {
    if (question.answers.empty()) question.answers.push_back({"Keep mine", [] {}});
    question.answers.push_back({"Drop my edits", [&workspace, theirs = *file] { reload(workspace, theirs); }});
  }
  workspace.ask(std::move(question));
}

}  // namespace

FileStamps stamps_for(const Project& project, const Path& file, const Format& format) {
  FileStamps stamps{{file, {}}};
  for (const Shared<Tileset>& tileset : project.tilesets) {
    if (format.losses && !tileset->file.empty()) stamps[tileset->file];
  }
  return restamped(stamps);
}

bool files_have_changed(const Workspace& workspace) {
  return std::ranges::any_of(workspace.saving.stamps, [](const auto& known) {
    const FileStamp now = stamp_of_file(known.first);
    return now.exists() && now != known.second;
  });
}

void follow_sheets(Workspace& workspace, const std::set<Path>& images) {
  Warnings warnings;
  workspace.edit("Follow the sheet's size", [&](Snapshot& s) {
    for (const Shared<Tileset>& tileset : std::vector(s.project.tilesets)) {
      if (!images.contains(tileset->image)) continue;
      if (const auto sheet = workspace.images.get(tileset->image).image)
        follow_sheet_size(s.project, tileset->id, sheet->size(), warnings);
    }
  });
  const std::set<Path> used = images_of(workspace.document.project());
  const auto first = std::ranges::find_if(images, [&](const Path& image) { return used.contains(image); });
  if (!warnings.empty()) {
    workspace.ask(Question{
        "A sheet has changed size", fmt::format("{}", fmt::join(warnings, "\n\n")), {}, Question::Tone::warning});
  } else if (first != images.end()) {
    workspace.tell(fmt::format("Reloaded {}", to_text(first->filename())));
  }
}

void follow_files(Workspace& workspace) {
  workspace.watcher.watch(workspace.saving.seen.value_or(workspace.saving.stamps));
  if (workspace.jobs.running() || workspace.document.drafting() || !workspace.requests.empty()) return;
  const Watcher::News news = workspace.watcher.take_news();
  // The file comes first, since it may have been renumbered for the new sheet already.
  if (news.files && files_have_changed(workspace)) reconcile_with_file(workspace);
  if (const Path& own = workspace.document.path(); news.gone.contains(own) && !stamp_of_file(own).exists()) {
    workspace.document.mark_unsaved();
    workspace.tell(fmt::format("{} is gone from the disk. Save to keep it.", workspace.file_name()),
                   Notice::Tone::warning);
  }
  if (news.images.empty()) return;
  workspace.after_jobs([&workspace, images = news.images] { follow_sheets(workspace, images); });
}

void reconcile_with_file(Workspace& workspace, const Then& save) {
  const Path path = workspace.document.path();
  const FileStamps before = restamped(workspace.saving.stamps);
  workspace.saving.seen = before;
  const auto work = [=, &workspace](Context context) -> Jobs::Finish {
    try {
      FileVersion file{read_project(path, {}, context)};
      if (!file.read.format->holds_document()) throw Error("it is no longer a project or a Tiled map");
      file.stamps = stamps_for(file.read.project, path, *file.read.format);
      // What changed while it was being read is still news.
      for (auto& [name, stamp] : file.stamps) stamp = before.contains(name) ? before.at(name) : stamp;
      return [=, &workspace] {
        Document& document = workspace.document;
        // Its file may only have been away for a while.
        if (document.committed().project == workspace.saving.base) document.mark_saved(path, document.revision());
        if (file.read.project == workspace.saving.base) {
          build_on(workspace, file);
          return save ? save() : void();
        }
        if (!document.unsaved()) return reload(workspace, file);
        ask_about(workspace, &file, "", save);
      };
    } catch (const Error& error) {
      return [=, &workspace, problem = std::string(error.what())] { ask_about(workspace, nullptr, problem, save); };
    }
  };
  workspace.start_job("Reading the changed file", "The file was not read", work, true);
}

void replace_project(Workspace& workspace, std::string label, const Project& project) {
  Document& document = workspace.document;
  const std::string map_name = document.map().name;
  const std::string layer_name = document.layer() ? document.layer()->name : "";
  document.replace(std::move(label), project);
  activate_named(document, map_name, layer_name, document.active().layer);
}

}  // namespace tilewright
