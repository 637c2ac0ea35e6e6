#include "core/document/document.hpp"

#include "core/edit/maps.hpp"
#include "core/generate/rules/live_rules.hpp"
#include "core/model/diff.hpp"

namespace tilewright {
namespace {

// Keeps the active map and layer in existence, and the selection inside the map.
void settle(Snapshot& snapshot) {
  if (!find_map(snapshot.project, snapshot.active.map)) {
    snapshot.active = {snapshot.project.maps.front()->id, {}};
    snapshot.selection = {};
    snapshot.objects = {};
  }
  const Map& map = snapshot.map();
  if (!find_layer(map, snapshot.active.layer) && !map.layers.empty()) {
    snapshot.active.layer = map.layers.back().id;
    for (const Layer* layer : tile_layers(map)) {
      if (!layer->tiles()->values) snapshot.active.layer = layer->id;
    }
  }
  if (const Layer* layer = find_layer(map, snapshot.active.layer); !layer || !layer->objects()) snapshot.objects = {};
  if (!snapshot.selection.empty()) {
    Mask inside = cropped(snapshot.selection, paintable_area(snapshot.grid()));
    if (inside != snapshot.selection) snapshot.selection = std::move(inside);
  }
}

// Selected cells would stand for another place on another grid.
void follow_grid(Snapshot& snapshot, Size cell_before) {
  if (snapshot.grid().tile != cell_before) snapshot.selection = {};
}

}  // namespace

void edit_snapshot(Snapshot& snapshot, const std::function<void(Snapshot&)>& edit) {
  const Project before = snapshot.project;
  const Size cell = snapshot.grid().tile;
  edit(snapshot);
  follow_rules(snapshot.project, before);
  follow_contents(snapshot.project, before);
  // Past the limit it could not be saved.
  if (cells_beyond(snapshot.project, before) > cells_beyond(before, snapshot.project))
    check_project_cells(cells_beyond(snapshot.project));
  settle(snapshot);
  follow_grid(snapshot, cell);
}

Document::Document(Project project, Path path, std::size_t history_bytes)
    : committed_{{.project = std::move(project)}}, history_limit_(history_bytes), path_(std::move(path)) {
  settle(committed_.snapshot);
}

void Document::activate(LayerRef layer) {
  cancel();
  Snapshot& snapshot = committed_.snapshot;
  if (snapshot.active.map != layer.map) snapshot = {.project = std::move(snapshot.project)};
  const Size cell = snapshot.selection.empty() ? Size{} : snapshot.grid().tile;
  snapshot.active = layer;
  settle(snapshot);
  follow_grid(snapshot, cell);
}

void Document::preview(const Edit& edit) {
  draft_ = committed_.snapshot;
  extend(edit);
}

void Document::extend(const Edit& edit) {
  try {
    edit_snapshot(draft_ ? *draft_ : draft_.emplace(committed_.snapshot), edit);
  } catch (...) {
    cancel();
    throw;
  }
}

void Document::cancel() {
  if (draft_) ++drafts_ended_;
  draft_.reset();
}

void Document::commit(std::string label) {
  if (!draft_) return;
  Version next{std::move(*draft_), revision()};
  cancel();
  const Snapshot& old = committed();
  if (next.snapshot.project != old.project) {
    next.revision = ++last_revision_;
  } else if (next.snapshot.selection == old.selection) {
    committed_.snapshot.active = next.snapshot.active;
    committed_.snapshot.objects = next.snapshot.objects;
    return;
  }
  const std::size_t bytes = sizeof(Step) + bytes_beyond(old.project, next.snapshot.project) +
                            old.selection.bytes_beyond(next.snapshot.selection);
  for (const Step& step : std::exchange(future_, {})) history_bytes_ -= step.bytes;
  past_.push_back({std::move(label), committed_, next, bytes});
  committed_ = std::move(next);
  history_bytes_ += bytes;
  while (history_bytes_ > history_limit_ && past_.size() > 1) {
    history_bytes_ -= past_.front().bytes;
    past_.pop_front();
  }
}

void Document::apply(std::string label, const Edit& edit) {
  cancel();
  preview(edit);
  commit(std::move(label));
}

void Document::replace(std::string label, Project project) {
  replace(std::move(label), Snapshot{std::move(project), committed().active, committed().selection});
}

void Document::replace(std::string label, Snapshot snapshot) {
  cancel();
  settle(draft_.emplace(std::move(snapshot)));
  commit(std::move(label));
}

void Document::undo() { travel(past_, future_, &Step::before); }

void Document::redo() { travel(future_, past_, &Step::after); }

const std::string& Document::step_label(int step) const {
  return (step < steps_done() ? past_.at(step) : future_.at(step_count() - 1 - step)).label;
}

void Document::go_to_step(int done) {
  cancel();
  while (steps_done() > std::max(done, 0)) undo();
  while (steps_done() < std::min(done, step_count())) redo();
}

void Document::travel(std::deque<Step>& from, std::deque<Step>& to, Version Step::*side) {
  if (drafting()) return cancel();
  if (from.empty()) return;
  committed_ = from.back().*side;
  to.push_back(std::move(from.back()));
  from.pop_back();
}

void Document::mark_saved(Path path, std::uint64_t revision) {
  path_ = std::move(path);
  saved_revision_ = revision;
}

}  // namespace tilewright
