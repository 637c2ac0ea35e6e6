#include "editor/views/panels/palette.hpp"

#include <charconv>

#include "core/base/text.hpp"
#include "core/edit/tiles.hpp"
#include "core/formats/tiled/tiled_formats.hpp"
#include "core/model/tile_numbers.hpp"
#include "core/query/palette.hpp"
#include "core/render/sprites.hpp"
#include "editor/actions/action.hpp"
#include "editor/platform/keys.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/panels/palette_lists.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

const TileLayer* active_tiles(const Workspace& workspace) {
  const Layer* layer = workspace.document.layer();
  return layer ? layer->tiles() : nullptr;
}

void draw_invitation(Workspace& workspace) {
  begin_well("invitation", {0, 0});
  invitation("Drop a tile sheet here",
             "Any PNG of tiles will do. Tilewright finds the tile size and numbers each tile.");
  centred_action_button(workspace, "tileset.add", Emphasis::primary);
  gap(16);
  centred_text("No art yet? Block the level out first.", colors().text_dim);
  gap(2);
  centred_action_button(workspace, "tileset.add_numbers");
  ImGui::EndChild();
}

}  // namespace

int Palette::first_number_of(TilesetId tileset) const {
  return first_number(workspace_.document.project(), active_tiles(workspace_), tileset);
}

void Palette::draw(const ScreenRect& place) {
  begin_panel("palette", place, {px(10), px(8)}, no_scrolling);
  ImGui::SetCursorPosY(px(2));  // In line with the maps' tabs.
  hovered_ = ImGui::IsWindowHovered(ImGuiHoveredFlags_ChildWindows);
  workspace_.settle();
  if (const TileLayer* tiles = active_tiles(workspace_); tiles && tiles->values) {
    draw_values(workspace_, Tileset(*workspace_.palette_tileset()));
    return ImGui::EndChild();
  }
  if (const Layer* layer = workspace_.document.layer(); layer && layer->objects())
    draw_object_choices(workspace_, pictures_);
  else if (has_tileset(workspace_) && draw_terrain_tab())
    return ImGui::EndChild();
  draw_heading();
  workspace_.settle();
  if (!takes_art(workspace_)) {
    draw_invitation(workspace_);
    return ImGui::EndChild();
  }
  follow_layer();
  follow_stamp();
  const Project sheet = sheet_;
  const Tileset& tileset = *sheet.tilesets.front();
  if (const Path& file = awaits_its_file(tileset) ? tileset.file : tileset.image;
      awaits_its_file(tileset) || (!file.empty() && !workspace_.images.get(file).image)) {
    remark(icon::warning, fmt::format("{} cannot be read.", to_text(file.filename())), colors().warning);
    action_button(workspace_, "tileset.locate");
  }
  draw_sheet(tileset);
  draw_brush();
  ImGui::EndChild();
}

bool Palette::draw_terrain_tab() {
  const int shown = workspace_.shows_terrains ? 1 : 0;
  if (tab_row("kinds", shown, {"Tiles", "Terrains"}).value_or(shown) != shown)
    run_action(find_action("tool.terrain"), workspace_);
  workspace_.settle();
  if (workspace_.shows_terrains) terrains_.draw();
  return workspace_.shows_terrains;
}

void Palette::draw_heading() {
  if (!takes_art(workspace_)) return panel_heading("Tiles");
  const float side = ImGui::GetFrameHeight();
  const bool narrow = ImGui::GetContentRegionAvail().x < px(270);
  const float number_width = px(narrow ? 40 : 96);
  if (TilesetId shown = workspace_.palette;
      tileset_field(workspace_.document.project(), shown, -(number_width + 2 * side + px(12)))) {
    workspace_.choose_tile({shown, 0});
    zoom_.reset();
  }
  ImGui::SameLine(0, px(6));
  ImGui::SetNextItemWidth(number_width);
  if (text_field("##number", typed_, narrow ? "#" : "Go to tile",
                 ImGuiInputTextFlags_CharsDecimal | ImGuiInputTextFlags_AutoSelectAll))
    go_to(typed_);
  tooltip("Go to a tile by its number", {},
          "Or just type the number. Away from the palette, a digit that has a stamp recalls it.");
  constexpr double typing_pause = 1.2;
  if (!typed_.empty() && !ImGui::IsItemActive()) {
    if (now() - typed_at_ > typing_pause) typed_.clear();
    request_frame(typing_pause / 4);
  }
  ImGui::SameLine(0, px(6));
  action_icon(workspace_, "tileset.add");
  ImGui::SameLine(0, 0);
  if (icon_button("more", icon::more)) ImGui::OpenPopup("tileset menu");
  tooltip("This tileset");
  if (begin_menu_popup("tileset menu")) {
    action_menu_rows(workspace_, {"tileset.edit", "tileset.image", "tileset.add_picture", "terrain.add",
                                  "map.numbering", "", "tileset.remove"});
    ImGui::EndPopup();
  }
}

void Palette::type_digit(char digit) {
  typed_ += digit;
  typed_at_ = now();
  go_to(typed_);
}

void Palette::go_to(const std::string& number) {
  int value = 0;
  if (std::from_chars(number.data(), number.data() + number.size(), value).ec != std::errc{}) return;
  const std::optional<TileRef> tile =
      tile_with_number(workspace_.document.project(), active_tiles(workspace_), workspace_.palette, value);
  if (!tile) return workspace_.tell(fmt::format("No tile has the number {}.", value), Notice::Tone::warning);
  workspace_.notice.reset();
  workspace_.choose_tile(*tile);
}

// Another layer turns the palette to a tileset that it uses. The brush stays, since it may be meant for that layer.
void Palette::follow_layer() {
  const std::pair place(workspace_.document.active().map, workspace_.document.active().layer);
  const TileLayer* tiles = active_tiles(workspace_);
  if (std::exchange(layer_, place) == place || !tiles || tiles->tilesets.empty()) return;
  if (std::ranges::count(tiles->tilesets, workspace_.palette, &TilesetSlot::tileset) > 0) return;
  workspace_.palette = tiles->tilesets.front().tileset;
  zoom_.reset();
}

// When the brush changes, the palette turns to its tileset and scrolls to its tiles.
void Palette::follow_stamp() {
  const Stamp& stamp = workspace_.toolbox.stamp;
  const bool new_stamp = std::exchange(stamp_, stamp) != stamp;
  if (new_stamp && !stamp.empty() && std::ranges::count(stamp.tilesets, workspace_.palette) == 0) {
    workspace_.palette = stamp.tilesets.front();
  }
  const std::vector<Shared<Tileset>>& tilesets = workspace_.document.project().tilesets;
  const Shared<Tileset>& tileset =
      *std::ranges::find(tilesets, workspace_.palette, [](const auto& one) { return one->id; });
  const bool new_sheet = sheet_.tilesets.empty() || !sheet_.tilesets.front().shares(tileset);
  if (new_sheet) sheet_ = sheet_as_project(tileset);
  if (new_stamp || new_sheet) chosen_ = tiles_on_sheet(stamp, *tileset);
  reveal_ = reveal_ || (new_stamp && !drag_start_);
}

// Never so small that a number does not fit its tile.
double Palette::zoom_for(const Map& sheet, int highest_number) {
  const ImVec2 room = number_room(highest_number);
  const double least = std::max(1.0 * room.x / sheet.tile.width, (room.y + px(6)) * 1.0 / sheet.tile.height);
  const double most = std::max(least, 1.0 * px(160) / std::max(sheet.tile.width, sheet.tile.height));
  const double width = ImGui::GetWindowWidth() - px(8) - ImGui::GetStyle().ScrollbarSize;
  double fitting =
      std::min(width / picture_extent(sheet).width(), 1.0 * px(64) / std::min(sheet.tile.width, sheet.tile.height));
  if (std::floor(fitting) >= fitting * 0.85) fitting = std::floor(fitting);
  // A sheet that must scroll sideways anyway gets room for its art beside the numbers.
  if (fitting < least) fitting = 1.0 * px(32) / std::min(sheet.tile.width, sheet.tile.height);
  shown_zoom_ = std::clamp(zoom_.value_or(fitting), least, most);
  return shown_zoom_;
}

void Palette::draw_sheet(const Tileset& tileset) {
  begin_well("sheet", {0, -px(64)}, ImGuiWindowFlags_HorizontalScrollbar);
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsWindowHovered() && io.KeyCtrl && io.MouseWheel != 0) zoom_ = shown_zoom_ * std::pow(1.25, io.MouseWheel);
  const Map& sheet = *sheet_.maps.front();
  const int first = first_number_of(tileset.id);
  const int last = first + tileset.tile_count - 1;
  const double zoom =
      zoom_for(sheet, fmt::formatted_size("{}", first) > fmt::formatted_size("{}", last) ? first : last);
  const Camera camera =
      draw_numbered_sheet(sheet_painter_, checkerboard_, sheet_, zoom, first, animation_time(workspace_));
  pick(tileset, camera);
  outline_.draw(chosen_, sheet, camera, selection_color);
  if (std::exchange(reveal_, false) && !chosen_.empty())
    scroll_to(camera.to_screen(to_rect(Projection(sheet).box(used_area(chosen_)))));
  ImGui::EndChild();
}

void Palette::pick(const Tileset& tileset, const Camera& camera) {
  const Map& sheet = *sheet_.maps.front();
  const ImGuiIO& io = ImGui::GetIO();
  if (ImGui::IsItemActive() && ImGui::IsMouseDown(ImGuiMouseButton_Middle)) {
    ImGui::SetScrollX(ImGui::GetScrollX() - io.MouseDelta.x);
    ImGui::SetScrollY(ImGui::GetScrollY() - io.MouseDelta.y);
  }
  const CellPoint under = Projection(sheet).cell_at(camera.to_world(to_point(io.MousePos)));
  const CellPoint cell{std::clamp(under.x, 0, sheet.bounds.right - 1), std::clamp(under.y, 0, sheet.bounds.bottom - 1)};
  const bool on_tile = ImGui::IsItemHovered() && cell.y * tileset.columns + cell.x < tileset.tile_count;
  if (on_tile && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    drag_start_ = cell;
    kept_ = io.KeyCtrl ? chosen_ : Mask{};
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) drag_start_.reset();
  if (drag_start_) {
    Mask places = kept_;
    places.fill(cells_between(*drag_start_, cell), kept_.at(*drag_start_) ? 0 : 1);
    if (!places.empty()) workspace_.choose_tiles(places);
  } else if (on_tile) {
    frame_rect(camera.to_screen(to_rect(Projection(sheet).box(cell))), IM_COL32(255, 255, 255, 200));
  }
}

void Palette::draw_brush() {
  const Stamp stamp = workspace_.toolbox.stamp;
  if (stamp.empty()) return;
  const Project& project = workspace_.document.project();
  ImGui::Dummy({px(56), px(56)});
  const ScreenRect preview = last_item_rect();
  fill_rect(preview, colors().well, px(6));
  const Tileset& tileset = *find_tileset(project, stamp.tilesets.front());
  const Map& map = workspace_.document.map();
  const Size art = largest_tile(tileset);
  const Map shown = stamp_as_map(stamp, map.geometry.orientation == Orientation::orthogonal ? Map{.tile = art} : map);
  // Larger art reaches up and to the right of its cell.
  WorldRect extent = to_rect(picture_extent(shown));
  extent.top -= std::max(0, art.height - shown.tile.height);
  extent.right += std::max(0, art.width - shown.tile.width);
  Camera camera{.viewport = preview.grown(-px(4))};
  camera.fit(extent, 0);
  checkerboard_.draw(camera.to_screen(extent));
  brush_painter_.draw({.tilesets = project.tilesets, .maps = {Shared(shown)}}, {}, camera);

  const Cell corner = stamp.cells.at({});
  std::string title = fmt::format("Block of {} × {} tiles", stamp.size.width, stamp.size.height);
  std::string detail = "Painted as one piece";
  if (stamp.size == Size{1, 1}) {
    title = fmt::format("Tile {}", first_number_of(tileset.id) + corner.index());
    if (tileset.id != workspace_.palette) title += fmt::format(", from {}", tileset.name);
    detail = ImGui::GetContentRegionAvail().x < px(350) ? "Drag to pick a block"
                                                        : key_words("Drag for a block; Ctrl+click adds");
    if (corner.flips() != 0) detail = "Flipped or rotated";
  }
  const Laying laying = workspace_.toolbox.options.laying;
  if (laying != Laying::block && stamp.size != Size{1, 1})
    detail = laying == Laying::random ? "One at random for each cell" : "Repeated across the map";
  if (!stamp.layers.empty()) detail = fmt::format("On {}, by name", counted(std::ssize(stamp.layers), "layer"));
  const ScreenRect words{preview.right + px(10), preview.top + px(7),
                         preview.left + ImGui::GetContentRegionAvail().x - px(56), preview.top + px(28)};
  draw_text(words, title, colors().text, 0, theme().strong);
  draw_text(words.moved({0, px(21)}), detail, colors().text_dim);
  ImGui::SetCursorScreenPos(to_imgui({words.right, preview.centre().y - ImGui::GetFrameHeight() / 2}));
  if (icon_button("smaller", icon::zoom_out)) zoom_ = shown_zoom_ / 1.25;
  tooltip("Smaller tiles", "Ctrl+wheel");
  ImGui::SameLine(0, 0);
  if (icon_button("larger", icon::zoom_in)) zoom_ = shown_zoom_ * 1.25;
  tooltip("Larger tiles", "Ctrl+wheel");
}

}  // namespace tilewright
