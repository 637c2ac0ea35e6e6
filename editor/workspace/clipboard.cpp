#include "editor/workspace/clipboard.hpp"

#include "core/base/text.hpp"
#include "core/edit/clips.hpp"
#include "core/formats/io.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/tools/inks.hpp"
#include "core/tools/selected.hpp"

namespace tilewright {
namespace {

constexpr int cells_like_an_object = 200;  // In the time that they take.

// A clip's references to images start from the root, which is the same for every window.
Path clip_path() { return "/clipboard"; }

void paste_tiles(Workspace& workspace, const Project& clip) {
  workspace.use_tiles();
  Stamp stamp;
  workspace.document.apply("Paste", [&](Snapshot& s) {
    stamp = adopt_stamp(s.project, clip);
    s.selection = {};  // It would keep the tiles from being placed anywhere else.
  });
  take_stamp(workspace, std::move(stamp));
  workspace.toolbox.choose_tool(workspace.document, "brush");
  workspace.tell("The tiles are on the brush. Click to place them.");
}

void place_clip(Workspace& workspace, const Project& clip) {
  if (holds_tiles(clip)) return paste_tiles(workspace, clip);
  if (object_layers(*clip.maps.front()).empty()) throw Error("The project on the clipboard has no tiles or objects.");
  workspace.use_objects();
  workspace.object_tool.placing.reset();
  const CellPoint place =
      workspace.hovered_cell.value_or(Projection(workspace.document.map()).cell_at(workspace.camera.centre));
  const std::int64_t count = std::ssize(object_layers(*clip.maps.front()).front()->objects()->objects);
  workspace.edit_through(count * cells_like_an_object, "Paste", [=](Snapshot& s) {
    check_editable(s);
    s.objects = paste_objects(s.project, s.active, clip, place);
  });
}

}  // namespace

void copy_selected(Workspace& workspace, const std::function<void()>& then) {
  const Snapshot now = workspace.document.committed();
  const bool all_layers = workspace.toolbox.options.all_layers;
  const std::int64_t items =
      now.objects.empty() ? used_area(now.selection).size().area() : std::ssize(now.objects) * cells_like_an_object;
  const Map& map = now.map();
  const Stamp stamp = now.objects.empty() ? stamp_of_cells(now, now.selection, all_layers) : Stamp{};
  if (now.objects.empty() && stamp.empty()) throw Error("There are no tiles in the selection.");
  workspace.work_through(items, "Copying", [=, &workspace](Context context) -> Jobs::Finish {
    const Project clip =
        now.objects.empty() ? clip_of_stamp(now.project, stamp, map) : clip_of_objects(now.project, map, now.objects);
    std::string text;
    write_through(clip, find_format("project"), clip_path(), {}, context,
                  [&](const Path&) { return [&](std::string_view bytes) { text += bytes; }; });
    const std::string what = now.objects.empty()
                                 ? fmt::format("{} × {} cells of {}", stamp.size.width, stamp.size.height,
                                               counted(std::ssize(clip.maps.front()->layers), "layer"))
                                 : counted(std::ssize(now.objects), "object");
    return [=, &workspace] {
      workspace.to_clipboard = text;
      workspace.tell(fmt::format("Copied {}.", what));
      if (then) then();
    };
  });
}

bool is_clip(const std::string& text) {
  try {
    return has_top_level_key(text, "format");
  } catch (const Error&) {
    return false;
  }
}

void paste_clip(Workspace& workspace, const std::string& text) {
  workspace.work_through(std::ssize(text), "Pasting", [=, &workspace](Context context) -> Jobs::Finish {
    return
        [&workspace, clip = read_project_text(text, clip_path(), {}, context).project] { place_clip(workspace, clip); };
  });
}

void take_stamp(Workspace& workspace, Stamp stamp) {
  if (stamp.empty()) throw Error("That stamp has no tiles.");
  workspace.use_tiles();
  // The palette follows the kind of layer, and would take a stamp of the other kind off the brush.
  const Map& map = workspace.document.map();
  const TilesetId first = stamp.tilesets.front();
  const bool values = find_tileset(workspace.document.project(), first)->values;
  const auto suits = [&](const Layer* layer) {
    return layer && layer->tiles() && layer->tiles()->values == values &&
           (!values || layer->tiles()->tilesets.front().tileset == first);
  };
  if (!suits(workspace.document.layer())) {
    const std::vector<const Layer*> layers = tile_layers(map);
    const auto found = std::find_if(layers.rbegin(), layers.rend(), suits);
    if (found != layers.rend()) {
      workspace.document.activate({map.id, (*found)->id});
    } else if (values) {
      throw Error("These are values of \"{0}\". Add a value layer named \"{0}\" first.",
                  find_tileset(workspace.document.project(), first)->name);
    }
  }
  workspace.settle();
  Toolbox& toolbox = workspace.toolbox;
  toolbox.stamp = std::move(stamp);
  toolbox.options.laying = Laying::block;
  if (!toolbox.tool().ink->uses_stamp) toolbox.choose_tool(workspace.document, "brush");
}

}  // namespace tilewright
