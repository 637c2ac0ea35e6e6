#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "core/base/grid_algorithms.hpp"
#include "core/edit/objects.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// Everything that one step of undo brings back.
struct Snapshot {
  Project project;
  LayerRef active;
  Mask selection;     // Cells of the active layer's grid. With none, everything can be painted.
  ObjectIds objects;  // The selected objects. There are none unless an object layer is active.

  const Map& map() const { return *find_map(project, active.map); }
  Map grid() const { return layer_grid(map(), active.layer); }
};

// Applies `edit` and what follows from any edit: rule layers, the bounds of infinite maps, and a valid selection.
void edit_snapshot(Snapshot& snapshot, const std::function<void(Snapshot&)>& edit);

// A project being edited: its committed value, a draft while a gesture lasts, and the history.
class Document {
 public:
  using Edit = std::function<void(Snapshot&)>;
  static constexpr std::size_t default_history_bytes = std::size_t{512} << 20;

  // Starts on the first map's top tile layer. An empty path means that the project has not been saved yet.
  explicit Document(Project project, Path path = {}, std::size_t history_bytes = default_history_bytes);

  // What the user sees: the draft if there is one. References last until the next change.
  const Snapshot& shown() const { return draft_ ? *draft_ : committed_.snapshot; }
  const Snapshot& committed() const { return committed_.snapshot; }
  const Project& project() const { return shown().project; }
  LayerRef active() const { return shown().active; }
  const Map& map() const { return shown().map(); }
  Map grid() const { return shown().grid(); }
  // Null if the map has no layers.
  const Layer* layer() const { return find_layer(project(), active()); }

  // Not a step of its own. Drops the draft.
  void activate(LayerRef layer);

  // The draft becomes the committed value with `edit` applied. If `edit` throws, there is no draft.
  void preview(const Edit& edit);
  // Applies `edit` on top of the draft so far. Rule layers follow every edit.
  void extend(const Edit& edit);
  // Makes the draft one step, unless it changed nothing.
  void commit(std::string label);
  void cancel();
  bool drafting() const { return draft_.has_value(); }
  // Changes when a draft ends, so that a gesture can tell that its own is gone.
  std::uint64_t drafts_ended() const { return drafts_ended_; }

  void apply(std::string label, const Edit& edit);
  // One step to a project from elsewhere, taken exactly as it is.
  void replace(std::string label, Project project);
  void replace(std::string label, Snapshot snapshot);

  // During a gesture, these only cancel it.
  void undo();
  void redo();
  // Null where there is no such step.
  const std::string* undo_label() const { return past_.empty() ? nullptr : &past_.back().label; }
  const std::string* redo_label() const { return future_.empty() ? nullptr : &future_.back().label; }

  // The history, oldest first. The first `steps_done` steps are in effect, and the rest can be redone.
  int step_count() const { return static_cast<int>(past_.size() + future_.size()); }
  int steps_done() const { return static_cast<int>(past_.size()); }
  const std::string& step_label(int step) const;
  // Drops the draft, then undoes or redoes until that many steps are in effect.
  void go_to_step(int done);

  const Path& path() const { return path_; }
  // Names the committed project's value. A save notes it when it starts and passes it back when it has succeeded.
  std::uint64_t revision() const { return committed_.revision; }
  void mark_saved(Path path, std::uint64_t revision);
  void mark_unsaved() { saved_revision_ = ++last_revision_; }
  bool unsaved() const { return revision() != saved_revision_; }

 private:
  struct Version {
    Snapshot snapshot;
    std::uint64_t revision = 0;
  };
  struct Step {
    std::string label;
    Version before;
    Version after;
    std::size_t bytes = 0;
  };

  void travel(std::deque<Step>& from, std::deque<Step>& to, Version Step::*side);

  Version committed_;
  std::optional<Snapshot> draft_;
  std::uint64_t drafts_ended_ = 0;
  std::deque<Step> past_;
  std::deque<Step> future_;
  std::size_t history_limit_;
  std::size_t history_bytes_ = 0;
  Path path_;
  std::uint64_t last_revision_ = 0;
  std::uint64_t saved_revision_ = 0;
};

}  // namespace tilewright
