#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "core/document/derived.hpp"
#include "core/document/document.hpp"
#include "core/document/jobs.hpp"
#include "core/document/recovery.hpp"
#include "core/document/watcher.hpp"
#include "core/edit/maps.hpp"
#include "core/formats/format.hpp"
#include "core/generate/generators.hpp"
#include "core/query/usage.hpp"
#include "core/render/camera.hpp"
#include "core/tools/object_tool.hpp"
#include "core/tools/toolbox.hpp"
#include "editor/platform/settings.hpp"
#include "editor/workspace/requests.hpp"

namespace tilewright {

// A short message over the canvas that goes away by itself.
struct Notice {
  enum class Tone { done, warning };

  std::string text;
  Tone tone = Tone::done;
  std::optional<double> shown_at;
};

// How the open document is saved.
struct Saving {
  const Format* format = &find_format("project");
  MapId map{};                     // The one that its file holds, if that holds only one.
  FileStamps stamps;               // Of its files, when they were read or last saved.
  std::optional<Project> base;     // What they held then.
  std::optional<FileStamps> seen;  // Later stamps, of which the user has been told.
  // The document's revision, drafts, unsaved mark and stamps, when it last went to the recovery file.
  std::optional<std::tuple<std::uint64_t, std::uint64_t, bool, FileStamps>> kept;
  std::set<std::string> accepted_losses;
  std::set<Path> written;  // By its saves so far.
};

// The text that arrays came in, which Copy as array gives back with today's numbers.
struct ArraySource {
  std::shared_ptr<const std::string> text;
  bool pasted = false;
  Size cells;
  CellRect map_bounds;                                   // Once they had come in.
  std::optional<Numbering> numbering;                    // The text's, if the project did not take it.
  std::vector<std::pair<LayerRef, std::string>> layers;  // Each with its array's name.
};

// What the inspector shows.
enum class Inspected { layer, objects, tiles, tileset, map };

// Everything that actions change and views show. It needs no window.
struct Workspace {
  explicit Workspace(
      Settings remembered = {}, std::function<void()> wake = [] {})
      : settings(std::move(remembered)), watcher(images, wake), usage(wake), jobs(std::move(wake)) {}

  Settings settings;
  ImageStore images;
  Document document{new_project()};
  std::string source_name = "Untitled";  // What the title shows until the project has a file.
  Saving saving;
  Toolbox toolbox;
  ObjectTool object_tool;
  Inspected inspected = Inspected::layer;
  bool world_view = false;  // The canvas shows all the maps, and the camera is in their world.
  Camera camera;
  bool wants_fit = true;  // The canvas fits the map once it knows its own size.
  TilesetId palette{};
  bool shows_terrains = false;                 // The palette offers terrains, and the tools paint with one.
  std::map<std::string_view, Recipe> recipes;  // What each generator was last run with.
  std::optional<CellPoint> marked_cell;        // Waiting to be pointed out on the canvas.
  double frame_seconds = 0;                    // What the last frame took to draw.
  bool at_start = false;                       // The start screen shows, until there is something to edit.
  bool panels_hidden = false;
  std::optional<LayerId> renaming;
  std::optional<std::string> to_clipboard;
  bool wants_paste = false;  // The view hands the clipboard to `paste`.
  Options array_options;     // For Copy as array.
  ArraySource array_source;
  std::optional<ExportTarget> last_export;     // Where the export dialog starts, while the project remembers none.
  std::set<Path> granted_exports;              // Files that this project's exports may replace.
  std::set<std::string> export_warnings;       // Those given so far, which a save does not repeat.
  std::optional<std::string> collision_field;  // While collision rectangles are shown; empty for every tile.
  Path last_script;
  std::vector<Request> requests;  // Waiting for their dialogs.
  std::optional<Notice> notice;
  int replacing_jobs = 0;  // Jobs that will replace the document, during which it must not be edited.
  bool quitting = false;
  std::optional<CellPoint> hovered_cell;
  bool highlights_uses = false;  // Of the brush's tiles, on the canvas.
  Watcher watcher;
  std::optional<Recovery> recovery;
  Derived<std::vector<Shared<Map>>, TileUsage> usage;
  Jobs jobs;  // After what its work uses, so that it stops before that is gone.

  void ask(Request request) { requests.push_back(std::move(request)); }
  void tell(std::string text, Notice::Tone tone = Notice::Tone::done) { notice = {std::move(text), tone, {}}; }

  // An `Error` from `work` becomes a notice.
  void attempt(const std::function<void()>& work);
  // One step of history, attempted.
  void edit(std::string label, const Document::Edit& change);

  // Runs `work` in the background. Its warnings and its failure are shown in a dialog.
  using Work = std::function<Jobs::Finish(Context)>;
  void start_job(std::string label, std::string failure_title, Work work, bool replaces_document = false);

  // The same for work whose length follows `items`, the cells or objects that it goes through. A few are done at once;
  // many in the background, and the document cannot be edited meanwhile.
  void work_through(std::int64_t items, std::string label, const Work& work);
  // One step of history, done that way, after which `then` is called. `change` must use only copies.
  void edit_through(std::int64_t items, const std::string& label, const Document::Edit& change,
                    const std::function<void()>& then = {});
  // At once, or when the jobs that are under way have ended.
  void after_jobs(const std::function<void()>& then);

  void show_project(Project project, Path path);
  // Brings what refers to the project back in line with it. Call once a frame.
  void settle();

  // The tileset that the palette shows; null if there is none.
  const Tileset* palette_tileset() const { return find_tileset(document.project(), palette); }
  // Puts tiles of the palette's sheet, by column and row, on the brush. On an object layer, the first is to be placed.
  void choose_tiles(const Mask& places);
  void choose_tile(TileRef tile);
  void choose_terrain(TerrainRef terrain);
  // Those on the brush.
  const std::vector<TileRef>& chosen_tiles();

  void show_map(MapId map);
  // Likewise, but the view of the world stays as it is.
  void step_into(MapId map);
  void show_world();
  // Each makes the layer of its kind that was used last the active one. An object layer is added if there is none.
  void use_tiles();
  void use_objects();

  std::string file_name() const;
  std::string title() const;

 private:
  void follow_map();
  void follow_columns();
  void follow_layer();
  void leave_values();
  void follow_terrain();
  void use_layer_among(const std::vector<const Layer*>& layers, LayerId last);

  // What was seen last, for noticing a change and for coming back.
  struct Focus {
    std::optional<MapId> map;
    std::map<MapId, Camera> cameras;
    LayerId tile_layer{};
    LayerId object_layer{};
    ObjectIds objects;
    std::vector<Shared<Tileset>> tilesets;
    std::optional<Stamp> tile_stamp;  // While the brush holds a value.
    Stamp stamp_beside_terrain;
    std::optional<TerrainRef> terrain;  // The last one painted with.
    bool painted_terrain = false;
    Stamp stamp;
    std::vector<TileRef> tiles;  // Those of `stamp`.
  };
  Focus focus_;
};

}  // namespace tilewright
