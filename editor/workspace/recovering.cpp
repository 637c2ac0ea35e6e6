#include "editor/workspace/recovering.hpp"

#include "core/base/text.hpp"
#include "core/formats/io.hpp"
#include "editor/workspace/changed_files.hpp"
#include "editor/workspace/saving.hpp"

namespace tilewright {

Path recovery_folder() { return state_folder() / "recovery"; }

Path earlier_saves_folder() { return state_folder() / "earlier-saves"; }

void keep_for_recovery(Workspace& workspace) {
  if (!workspace.recovery) return;
  Recovery& recovery = *workspace.recovery;
  if (const auto problem = recovery.take_problem())
    workspace.tell(fmt::format("Recovery is not working, so save often. {}", *problem), Notice::Tone::warning);
  const Document& document = workspace.document;
  const Saving& saving = workspace.saving;
  const std::tuple version(document.revision(), document.drafts_ended(), document.unsaved(), saving.stamps);
  if (std::exchange(workspace.saving.kept, version) == version && !document.drafting()) return;
  recovery.keep({document.project(), document.active(),
                 document.unsaved() || document.project() != document.committed().project, workspace.file_name(),
                 document.path(), std::string(saving.format->name), saving.map, saving.stamps, saving.base});
}

void offer_lost_work(Workspace& workspace, bool asked) {
  if (!asked && !has_recovery_files(recovery_folder())) return;
  workspace.start_job("Looking for unsaved work", "Nothing was recovered", [=, &workspace](Context context) {
    return [=, &workspace, found = find_lost_work(recovery_folder(), context)]() mutable {
      std::ranges::stable_partition(found,
                                    [&](const LostWork& one) { return one.state.path == workspace.document.path(); });
      if (!found.empty()) return workspace.ask(RecoveryRequest{std::move(found)});
      if (asked) workspace.tell("There is no unsaved work to recover.");
    };
  });
}

void recover(Workspace& workspace, const LostWork& work) {
  const auto read = [=, &workspace](Context context) -> Jobs::Finish {
    const JournalState& state = work.state;
    // With what its file held under it, the recovered work can be undone and merged like any other edit.
    const Saving saving{
        .format = &find_format(state.format), .map = state.file_map, .stamps = state.stamps, .base = state.base};
    for (const Path& image : images_of(state.project)) context.images.get(image);
    return [=, &workspace] {
      workspace.show_project(saving.base.value_or(work.state.project), work.state.path);
      workspace.saving = saving;
      workspace.source_name = work.state.name;
      workspace.document.replace("Recover", work.state.project);
      workspace.document.activate(work.state.active);
      if (!saving.base) workspace.document.mark_unsaved();
      if (workspace.recovery) workspace.recovery->succeed(work.file);
      follow_sheets(workspace, images_of(work.state.project));
      workspace.tell("Recovered. Save to keep it.");
    };
  };
  after_unsaved_work(workspace,
                     [=, &workspace] { workspace.start_job("Recovering", "Nothing was recovered", read, true); });
}

void restore_earlier_save(Workspace& workspace, const EarlierSave& save) {
  const auto read = [=, &workspace, path = workspace.document.path()](Context context) -> Jobs::Finish {
    return [=, &workspace, project = read_project_text(read_file(save.copy), path, {}, context).project] {
      replace_project(workspace, "Restore an earlier save", project);
      workspace.tell(fmt::format("Restored the save of {}. You can undo it.", how_long_ago(save.stamp.time)));
    };
  };
  workspace.start_job("Restoring", "The earlier save was not restored", read, true);
}

std::string how_long_ago(std::filesystem::file_time_type time) {
  constexpr std::array<std::pair<int, std::string_view>, 4> units{
      {{86'400, "day"}, {3'600, "hour"}, {60, "minute"}, {1, "second"}}};
  const auto seconds = std::chrono::floor<std::chrono::seconds>(decltype(time)::clock::now() - time).count();
  for (const auto& [length, name] : units) {
    if (seconds >= length) return counted(seconds / length, name) + " ago";
  }
  return "a moment ago";
}

}  // namespace tilewright
