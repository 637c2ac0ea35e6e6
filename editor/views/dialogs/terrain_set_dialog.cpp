#include "core/base/text.hpp"
#include "core/generate/terrain/terrain_sets.hpp"
#include "core/generate/terrain/terrain_tiles.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/terrain_island.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

using ToScreen = std::function<ImVec2(TilePoint)>;

void draw_place(TerrainMatch match, int place, const ToScreen& at, ImU32 fill, ImU32 rim) {
  std::array<ImVec2, 4> points;
  std::ranges::transform(place_outline(match, place), points.begin(), at);
  ImGui::GetWindowDrawList()->AddConvexPolyFilled(points.data(), 4, fill);
  ImGui::GetWindowDrawList()->AddPolyline(points.data(), 4, rim, ImDrawFlags_Closed, 1.0F);
}

// Its rim makes it show on art of its own colour.
void draw_dot(ImVec2 at, Color color) {
  ImDrawList& list = *ImGui::GetWindowDrawList();
  list.AddCircleFilled(at, px(6), IM_COL32(10, 12, 16, 230));
  list.AddCircleFilled(at, px(4), packed(color));
}

void draw_dots(const TerrainSet& set, Marks marks, const ToScreen& at) {
  for (int place = 0; place < mark_places; ++place) {
    if (mark_at(marks, place) == 0) continue;
    const std::array<TilePoint, 4> part = place_outline(set.match, place);
    draw_dot(at({(part[0].x + part[2].x) / 2, (part[0].y + part[2].y) / 2}),
             set.terrains[mark_at(marks, place) - 1].color);
  }
}

void draw_diagram(const TerrainSet& set, Marks marks, const ScreenRect& box) {
  fill_rect(box, colors().control);
  const auto at = [&](TilePoint point) {
    return to_imgui(box.origin() + ScreenPoint{point.x * box.width(), point.y * box.height()});
  };
  for (int place = 0; place < mark_places; ++place) {
    if (mark_at(marks, place) == 0) continue;
    const ImU32 color = packed(set.terrains[mark_at(marks, place) - 1].color);
    draw_place(set.match, place, at, color, color);
  }
}

// Marks a set's corners and edges by hand, on a copy of its tileset.
class TerrainSetDialog : public Dialog {
 public:
  TerrainSetDialog(Workspace& owner, TerrainSetRequest request)
      : Dialog(owner, "Terrain set", {1240, 700}),
        tileset_(*find_tileset(owner.document.project(), request.tileset)),
        chosen_{request.tileset, request.set},
        is_new_(request.set == std::ssize(tileset_->terrain_sets)),
        picker_(owner.images, 48),
        island_(owner.images) {
    if (is_new_) tileset_.edit().terrain_sets.push_back({.name = "terrains"});
    if (set().terrains.empty()) add_set_terrain(edited(), "terrain");
    if (const auto own = owner.toolbox.options.terrain;
        own && own->tileset == request.tileset && own->set == request.set)
      chosen_ = *own;
    if (!set().tiles.empty()) {
      const int first = set().tiles.front().index;
      picker_.reveal(CellRect::at({first % tileset_->columns, first / tileset_->columns}, {1, 1}));
    }
    steps_.push_back(tileset_);
  }

 private:
  const TerrainSet& set() const { return tileset_->terrain_sets[chosen_.set]; }
  TerrainSet& edited() { return tileset_.edit().terrain_sets[chosen_.set]; }

  void draw() override {
    const float column = std::min(px(270), std::floor(ImGui::GetContentRegionAvail().x * 0.27F));
    begin_form("form", {column, above_buttons()});
    draw_form();
    ImGui::EndChild();
    ImGui::SameLine(0, px(12));
    picker_.draw(workspace.document.project(), chosen_.tileset, {-column - px(12), above_buttons()},
                 [&](const SheetPicker::View& view) { mark_sheet(view); });
    ImGui::SameLine(0, px(12));
    ImGui::BeginChild("result", {0, above_buttons()});
    island_.draw({.tilesets = {tileset_}}, chosen_, {0, std::round(column * 0.7F)});
    draw_missing();
    ImGui::EndChild();
    draw_last_line();
  }

  void draw_last_line() {
    if (!ImGui::IsAnyItemActive() && !ImGui::IsAnyMouseDown() && steps_.back() != tileset_) steps_.push_back(tileset_);
    ImGui::BeginDisabled(steps_.size() < 2);
    const bool undoes = icon_button("undo", icon::undo) || (chord() == "Ctrl+Z" && !ImGui::GetIO().WantTextInput);
    ImGui::EndDisabled();
    tooltip("Undo", "Ctrl+Z");
    if (undoes && steps_.size() > 1) {
      steps_.pop_back();
      tileset_ = steps_.back();
      chosen_.terrain = std::min(chosen_.terrain, static_cast<int>(set().terrains.size()));
    }
    ImGui::SameLine();
    if (!is_new_ && button("Delete set", Emphasis::normal, icon::remove)) return remove();
    if (!is_new_) ImGui::SameLine(0, px(16));
    footnote(set().match == TerrainMatch::corner
                 ? "Click or drag to mark corners. The right button clears."
                 : "Click or drag to mark; the right button clears. The middle marks a lone tile.",
             colors().text_dim);
    keep_keys_for_typing();
    if (steps_.size() > 1) guard_changes("Apply the changes to the terrain set?", [this] { apply(); });
    if (buttons({is_new_ ? "Add" : "Apply"})) apply();
  }

  void apply() {
    workspace.edit("Terrain set", [&](Snapshot& s) { edit_tileset(s.project, chosen_.tileset) = *tileset_; });
    workspace.choose_terrain(chosen_);
    close();
  }

  void remove() {
    workspace.edit("Delete terrain set", [&](Snapshot& s) {
      std::vector<TerrainSet>& sets = edit_tileset(s.project, chosen_.tileset).terrain_sets;
      sets.erase(sets.begin() + chosen_.set);
    });
    close();
  }

  void draw_form() {
    form_label("Name", 70);
    if (std::string name = set().name; text_field("##name", name)) edited().name = name;
    form_label("Joins at", 70);
    static constexpr std::array<std::string_view, 3> matches{"corners", "edges", "corners and edges"};
    if (TerrainMatch match = set().match; choice_field("match", match, matches)) edited().match = match;
    section("Terrains", 2);
    if (icon_command("Add a terrain", icon::add, std::ssize(set().terrains) < most_terrains))
      chosen_.terrain = add_set_terrain(edited(), "terrain");
    ImGui::SameLine(0, 0);
    if (icon_command("Remove this terrain and its marks", icon::remove, set().terrains.size() > 1))
      remove_set_terrain(edited(), std::exchange(chosen_.terrain, 1));
    begin_well("terrains", {0, -px(156)});
    for (int terrain = 1; terrain <= std::min<int>(most_terrains, static_cast<int>(set().terrains.size())); ++terrain)
      draw_terrain(terrain);
    ImGui::EndChild();
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
    panel_heading("Tiles may be");
    const auto allowance = [&](const char* label, bool Tileset::*member) {
      if (bool on = (*tileset_).*member; checkbox(label, on)) tileset_.edit().*member = on;
    };
    allowance("Flipped horizontally", &Tileset::may_flip_horizontally);
    allowance("Flipped vertically", &Tileset::may_flip_vertically);
    allowance("Rotated", &Tileset::may_rotate);
    allowance("Only where no plain tile fits", &Tileset::prefers_unturned);
    ImGui::PopStyleVar();
  }

  void draw_terrain(int terrain) {
    Terrain shown = set().terrains[terrain - 1];
    ImGui::PushID(terrain);
    if (icon_button("choose", icon::brush, terrain == chosen_.terrain)) chosen_.terrain = terrain;
    tooltip("Mark with this terrain");
    ImGui::SameLine(0, px(4));
    color_field("color", shown.color, ImGui::GetFrameHeight());
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(-FLT_MIN);
    text_field("##name", shown.name);
    if (ImGui::IsItemActivated()) chosen_.terrain = terrain;
    ImGui::PopID();
    if (shown != set().terrains[terrain - 1]) edited().terrains[terrain - 1] = shown;
  }

  void mark_sheet(const SheetPicker::View& view) {
    const int columns = view.sheet.bounds.width();
    const auto on_tile = [&](CellPoint cell) -> ToScreen {
      return [&, corner = view.place_of(CellRect::at(cell, {1, 1})).origin()](TilePoint point) {
        const auto pixel = tile_pixel(*tileset_, point);
        return to_imgui(corner + ScreenPoint{pixel.x * view.camera.zoom, pixel.y * view.camera.zoom});
      };
    };
    for (const TerrainTile& tile : set().tiles) {
      const CellPoint cell{tile.index % columns, tile.index / columns};
      if (intersection(view.place_of(CellRect::at(cell, {1, 1})), view.camera.viewport).empty()) continue;
      const Marks marks = marks_of(set(), tile);
      draw_dots(set(), marks, on_tile(cell));
      if (marks == 0 && set().match != TerrainMatch::corner)
        draw_dot(on_tile(cell)({0.5, 0.5}), set().terrains[0].color);
    }
    const int index = view.cell.y * columns + view.cell.x;
    if (!view.hovered || index >= tileset_->tile_count) return;
    const ScreenPoint within = to_point(ImGui::GetMousePos()) - view.place_of(CellRect::at(view.cell, {1, 1})).origin();
    const std::optional<int> place =
        place_at(set().match, tile_point(*tileset_, {within.x / view.camera.zoom, within.y / view.camera.zoom}));
    const bool marks = ImGui::IsMouseDown(ImGuiMouseButton_Left);
    if (place) draw_place(set().match, *place, on_tile(view.cell), IM_COL32(255, 255, 255, 70), IM_COL32_WHITE);
    if (place && (marks || ImGui::IsMouseDown(ImGuiMouseButton_Right))) {
      set_mark(edited(), index, *place, marks ? chosen_.terrain : 0);
    } else if (!place && set().match != TerrainMatch::corner &&
               (ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsMouseClicked(ImGuiMouseButton_Right))) {
      set_lone(edited(), index, marks);
    }
  }

  void draw_missing() {
    if (std::exchange(checked_, tileset_) != tileset_) missing_ = missing_marks(*tileset_, set());
    if (missing_.empty()) return remark(icon::done, "Every combination has a tile.", colors().good);
    remark(icon::warning,
           fmt::format("No tile for {}. The brush takes the nearest.", counted(std::ssize(missing_), "combination")),
           colors().warning);
    begin_well("missing", {0, 0});
    const float side = px(36);
    for (const Marks marks : missing_) {
      if (ImGui::GetContentRegionAvail().x < side) ImGui::NewLine();
      ImGui::Dummy({side, side});
      if (ImGui::IsItemVisible()) draw_diagram(set(), marks, last_item_rect());
      ImGui::SameLine();
    }
    ImGui::EndChild();
  }

  Shared<Tileset> tileset_;
  TerrainRef chosen_;
  bool is_new_;
  std::vector<Shared<Tileset>> steps_;
  Shared<Tileset> checked_;  // The one that `missing_` is for.
  std::vector<Marks> missing_;
  SheetPicker picker_;
  TerrainIsland island_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, TerrainSetRequest request) {
  return std::make_unique<TerrainSetDialog>(workspace, request);
}

}  // namespace tilewright
