#include "editor/workspace/workspace.hpp"

#include <fmt/format.h>

#include "core/base/text.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {

void Workspace::attempt(const std::function<void()>& work) {
  try {
    work();
  } catch (const Error& error) {
    tell(error.what(), Notice::Tone::warning);
  } catch (const std::bad_alloc&) {
    tell("There is not enough memory for that.", Notice::Tone::warning);
  }
}

void Workspace::edit(std::string label, const Document::Edit& change) {
  attempt([&] { document.apply(std::move(label), change); });
}

void Workspace::start_job(std::string label, std::string failure_title, Work work, bool replaces_document) {
  replacing_jobs += replaces_document ? 1 : 0;
  jobs.start(std::move(label), [=, this, work = std::move(work),
                                failure_title = std::move(failure_title)](Progress& progress) {
    Warnings warnings;
    Jobs::Finish finish;
    try {
      finish = work({images, progress, warnings});
    } catch (const Cancelled&) {
      finish = [this] { tell("Cancelled. Nothing was changed."); };
      warnings.clear();
    } catch (const std::exception& error) {
      finish = [=, this, cause = std::string(error.what())] {
        ask(Question{failure_title, cause, {}, Question::Tone::failure});
      };
      warnings.clear();
    }
    std::ranges::transform(warnings, warnings.begin(), as_sentence);
    return [=, this] {
      replacing_jobs -= replaces_document ? 1 : 0;
      if (finish) attempt(finish);
      if (warnings.empty()) return;
      ask(Question{"Please note", fmt::format("{}", fmt::join(warnings, "\n\n")), {}, Question::Tone::warning});
    };
  });
}

void Workspace::work_through(std::int64_t items, std::string label, const Work& work) {
  constexpr std::int64_t few = 1'100'000;
  document.cancel();
  if (items > few) return start_job(std::move(label), "Nothing was changed", work, true);
  Progress progress;
  Warnings ignored;
  attempt([&] { work({images, progress, ignored})(); });
}

void Workspace::edit_through(std::int64_t items, const std::string& label, const Document::Edit& change,
                             const std::function<void()>& then) {
  work_through(items, label, [=, this, before = document.committed()](Context context) -> Jobs::Finish {
    Snapshot after = before;
    const ChunkMeter meter(context.progress, items / std::int64_t{Chunk<Cell>::cell_count});
    edit_snapshot(after, change);
    context.progress.report(1);
    return [=, this] {
      document.replace(label, after);
      if (then) then();
    };
  });
}

void Workspace::after_jobs(const std::function<void()>& then) {
  if (!jobs.running()) return then();
  jobs.start("Finishing", [=, this](Progress&) -> Jobs::Finish { return [=, this] { attempt(then); }; });
}

void Workspace::show_project(Project project, Path path) {
  remember_view(*this);
  at_start = false;
  images.keep_only(images_of(project));
  document = Document(std::move(project), std::move(path));
  source_name = "Untitled";
  saving = {};
  toolbox = {};
  object_tool.snaps = std::exchange(object_tool, {}).snaps;
  world_view = false;
  inspected = Inspected::layer;
  focus_ = {};
  palette = {};
  shows_terrains = false;
  recipes.clear();
  renaming.reset();
  array_options = {};
  array_source = {};
  last_export.reset();
  granted_exports = {};
  export_warnings = {};
  collision_field.reset();
  wants_fit = true;
  restore_view(*this);
  focus_.map = document.active().map;
  settle();
}

std::string Workspace::file_name() const {
  return document.path().empty() ? source_name : to_text(document.path().filename());
}

std::string Workspace::title() const {
  return fmt::format("{}{} - Tilewright", document.unsaved() ? "*" : "", file_name());
}

}  // namespace tilewright
