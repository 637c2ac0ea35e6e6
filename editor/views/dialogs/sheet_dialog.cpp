#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/tilesets.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

// Shows how an image will be cut into tiles, over the image itself.
class SheetDialog : public Dialog {
 public:
  SheetDialog(Workspace& owner, SheetRequest request)
      : Dialog(owner, request.replaces ? "Edit tileset" : "Add tileset", {980, 660}),
        request_(std::move(request)),
        view_(*request_.image, 4096),
        name_(to_text(request_.path.stem())) {
    const Tileset* old = request_.replaces ? find_tileset(owner.document.project(), *request_.replaces) : nullptr;
    if (old && !old->image.empty()) name_ = old->name;
  }

 private:
  void draw() override {
    begin_form("form", {px(336), above_buttons()});
    draw_form();
    Tileset tileset;
    const std::string problem =
        problem_from([&] { tileset = tileset_for_sheet(request_.path, view_.size(), request_.layout); });
    draw_verdict(problem);
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    draw_sheet(problem.empty());
    if (!buttons({request_.replaces ? "Apply" : starts_anew_ ? "Create" : "Add"}, problem.empty())) return;
    tileset.name = name_;
    close();
    if (starts_anew_) return start_project_with(workspace, tileset);
    workspace.edit(request_.replaces ? "Edit tileset" : "Add tileset", [&](Snapshot& s) {
      const Size before = find_map(s.project, s.active.map)->tile;
      if (request_.replaces) replace_sheet(s.project, *request_.replaces, tileset);
      workspace.palette = request_.replaces ? *request_.replaces : add_tileset(s.project, tileset);
      workspace.wants_fit = workspace.wants_fit || find_map(s.project, s.active.map)->tile != before;
    });
    workspace.choose_tile({workspace.palette, 0});
  }

  void draw_form() {
    SheetLayout& layout = request_.layout;
    form_label("Name");
    text_field("##name", name_);
    tile_size_line(layout.tile, just_opened());
    draw_usual_sizes();
    integer_line("Margin", layout.margin, 0, limits::tile_side, "around the sheet");
    integer_line("Spacing", layout.spacing, 0, limits::tile_side, "between tiles");
    if (!request_.replaces && !workspace.document.project().tilesets.empty()) {
      form_label("");
      checkbox("Start a new project", starts_anew_);
    }
    gap(4);
  }

  void draw_verdict(const std::string& problem) {
    if (!problem.empty()) return remark(icon::error, problem, colors().danger);
    const SheetFit fit = fit_sheet(request_.layout, view_.size());
    text(fmt::format("{}, in {} and {}", counted(fit.tiles.area(), "tile"), counted(fit.tiles.width, "column"),
                     counted(fit.tiles.height, "row")));
    wrapped_text(
        fmt::format("{}, {} × {} pixels", to_text(request_.path.filename()), view_.size().width, view_.size().height),
        colors().text_dim);
    if (fit.left_over != Size{}) remark(icon::warning, describe_left_over(fit), colors().warning);
    if (starts_anew_ || !misfits()) return;
    const Size cell = cell_size();
    remark(
        icon::warning,
        fmt::format("The map's cells are {} × {} pixels, so these tiles will not fill them exactly. Map settings can "
                    "change the cells.",
                    cell.width, cell.height),
        colors().warning);
  }

  bool orthogonal() const { return workspace.document.map().geometry.orientation == Orientation::orthogonal; }

  Size cell_size() const {
    const Map& map = workspace.document.map();
    return request_.replaces ? map.tile : cell_size_with(workspace.document.project(), map, request_.layout.tile);
  }

  // On a map that is not orthogonal, art often stands taller than its cell.
  bool misfits() const {
    const Size cell = cell_size();
    const Size tile = request_.layout.tile;
    if (!orthogonal()) return tile.width != cell.width || tile.height < cell.height;
    return workspace.document.project().tilesets.size() > (request_.replaces ? 1 : 0) && tile != cell;
  }

  void draw_usual_sizes() {
    const Size cell = cell_size();
    std::vector<Size> sizes{{8, 8}, {16, 16}, {24, 24}, {32, 32}, {64, 64}};
    if (!orthogonal()) sizes = {cell, {cell.width, cell.height * 2}, {cell.width, cell.height * 4}};
    form_label("");
    for (const Size size : sizes) {
      if (button(orthogonal() ? fmt::format("{}", size.width) : fmt::format("{}×{}", size.width, size.height),
                 request_.layout.tile == size ? Emphasis::primary : Emphasis::normal, nullptr,
                 px(orthogonal() ? 36 : 66))) {
        request_.layout.tile = size;
      }
      ImGui::SameLine(0, px(4));
    }
    ImGui::NewLine();
  }

  void draw_sheet(bool with_tiles) {
    begin_well("sheet", {0, above_buttons()}, ImGuiWindowFlags_HorizontalScrollbar);
    const SheetLayout& layout = request_.layout;
    const Size tiles = with_tiles ? fit_sheet(layout, view_.size()).tiles : Size{};
    const int first = workspace.document.project().numbering.first;
    const ScreenRect room =
        rect_at(ImGui::GetCursorScreenPos(), {ImGui::GetWindowWidth() - px(8), ImGui::GetWindowHeight() - px(8)});
    ScreenRect place = view_.fitted(room);
    // A sheet whose numbers would not fit is shown larger, and scrolls.
    const ImVec2 needed = number_room(first + static_cast<int>(tiles.area()));
    const double least =
        std::min(8.0 * px(1), std::max(1.0 * needed.x / layout.tile.width, 1.0 * needed.y / layout.tile.height));
    double zoom = place.width() / view_.size().width;
    if (zoom < least && least * std::max(view_.size().width, view_.size().height) < 30'000) {
      zoom = least;
      place = {room.left, room.top, room.left + view_.size().width * zoom, room.top + view_.size().height * zoom};
      ImGui::Dummy(to_imgui({place.width(), place.height()}));
    }
    view_.draw(place);
    if (layout.tile.width * zoom >= needed.x && layout.tile.height * zoom >= needed.y)
      draw_tiles(place, zoom, tiles, first);
    ImGui::EndChild();
  }

  void draw_tiles(const ScreenRect& place, double zoom, Size tiles, int first) const {
    const auto on_screen = [&](int column, int row) {
      const PixelRect area = tile_area(request_.layout, column, row);
      return ScreenRect{area.left * zoom, area.top * zoom, area.right * zoom, area.bottom * zoom}.moved(place.origin());
    };
    const ScreenRect window = window_rect();
    for (int row = 0; row < tiles.height; ++row) {
      if (on_screen(0, row).bottom < window.top || on_screen(0, row).top > window.bottom) continue;
      for (int column = 0; column < tiles.width; ++column) {
        const ScreenRect tile = on_screen(column, row);
        if (intersection(tile, window).empty()) continue;
        frame_rect({tile.left + 1, tile.top + 1, tile.right, tile.bottom}, with_alpha(selection_color, 170));
        draw_number(tile.moved({1, 1}), first + row * tiles.width + column);
      }
    }
    if (tiles.area() == 0) return;
    const SheetFit fit = fit_sheet(request_.layout, view_.size());
    const ScreenRect last = on_screen(tiles.width - 1, tiles.height - 1);
    const ImU32 unused = with_alpha(colors().danger, 140);
    if (fit.left_over.width > 0) fill_rect({last.right, place.top, place.right, place.bottom}, unused);
    if (fit.left_over.height > 0) fill_rect({place.left, last.bottom, last.right, place.bottom}, unused);
  }

  SheetRequest request_;
  ImageView view_;
  std::string name_;
  bool starts_anew_ = false;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, SheetRequest request) {
  return std::make_unique<SheetDialog>(workspace, std::move(request));
}

}  // namespace tilewright
