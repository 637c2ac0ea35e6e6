#pragma once

#include <map>
#include <mutex>
#include <unordered_map>

#include "core/base/open_grid.hpp"
#include "core/model/tile_numbers.hpp"
#include "core/script/script.hpp"

namespace tilewright::script {

// A tile layer that a script is going through cell by cell.
struct OpenLayer {
  LayerRef ref;
  CellRect limit;
  TileNumbers numbers;
  std::vector<int> tile_counts;  // By slot.
  OpenGrid<Cell> cells;
  bool ruled = false;
  bool writable = false;  // Cells have been set.

  // Throws an `Error` for a number that is none of its tiles.
  Cell cell(std::int64_t number) const;
};

// All that one run reads and changes. It refers to nothing outside itself, so a run that will not stop can be let go.
class Session {
 public:
  explicit Session(ScriptSetting start);

  const ScriptSetting setting;
  Progress progress;

  // With every edit so far, and with its rule layers and bounds brought in line.
  const Project& project();
  // For names and settings, which is quicker. Cells, and the bounds of infinite maps, may be behind.
  const Project& outline() const { return project_; }
  // `bytes` is the most that the edit about to be made could add.
  Project& edit(std::int64_t bytes);
  // Likewise for an edit that touches no tile layer's cells or tilesets, which is quicker.
  Project& edit_outline(std::int64_t bytes);

  // The result lasts until the next call to this class. Each throws an `Error` unless it is a tile layer.
  OpenLayer& read_cells(LayerRef layer);
  OpenLayer& write_cells(LayerRef layer, std::int64_t count);

  // Throws an `Error` unless it is an object layer that holds the object.
  PagedList<Object>::Place place_of(LayerRef layer, ObjectId id);

  // Counts memory against the limit, and returns false, counting nothing, if it does not fit.
  bool take(std::int64_t bytes);
  // Likewise, but throws an `Error`.
  void keep(std::int64_t bytes);
  std::string limit_message() const;

  void say(std::string_view text, bool printed);
  // From any thread: passes on what has been said since the last call.
  void pass_on(const ScriptOutput& output);

 private:
  void close_layers();
  void expect(std::int64_t bytes);

  Project project_;
  // Kept only if there are rules or infinite maps to follow, since it costs each edit a copy.
  std::optional<Project> settled_;
  bool edited_ = false;  // Since `project` was last called.
  std::vector<std::unique_ptr<OpenLayer>> open_;
  // The order of each map's objects when first asked. Scripts add objects at the end, with higher ids, and move none.
  std::map<MapId, std::unordered_map<ObjectId, std::int64_t>> first_places_;
  std::int64_t taken_ = 0;
  std::int64_t grown_ = 0;       // What the project had gained when it was last measured,
  std::int64_t unmeasured_ = 0;  // and the most that it can have gained since.
  std::mutex mutex_;
  std::vector<std::pair<bool, std::string>> said_;
};

// The most that painting these cells can add.
inline std::int64_t bytes_for(const Mask& cells) {
  return used_area(cells).grown(chunk_side).size().area() * std::int64_t{sizeof(Cell)};
}

// Each throws an `Error` if a script has removed it.
const Map& map_in(const Project& project, MapId id);
const Layer& layer_in(const Project& project, LayerRef ref);
const TileLayer& tiles_in(const Project& project, LayerRef ref);
const ObjectLayer& objects_in(const Project& project, LayerRef ref);
// Throws an `Error` for an unknown name.
const Tileset& tileset_named(const Project& project, std::string_view name);

}  // namespace tilewright::script
