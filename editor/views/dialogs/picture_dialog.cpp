#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/picture_import.hpp"

namespace tilewright {
namespace {

// Shows how a screenshot or mock-up will be cut, and the sheet that comes of it.
class PictureDialog : public Dialog {
 public:
  PictureDialog(Workspace& owner, PictureRequest request)
      : Dialog(owner, "Picture to map", {1080, 680}), request_(std::move(request)), view_(*request_.image, 4096) {}

 private:
  void draw() override {
    const auto cut = [image = request_.image](const PictureGrid& grid, Progress& progress) {
      return cut_picture(*image, grid, progress);
    };
    if (cut_.update(grid_, cut) && cut_.result()) sheet_.emplace(cut_.result()->sheet, 2048);
    begin_form("form", {px(336), above_buttons()});
    draw_form();
    ImGui::EndChild();
    ImGui::SameLine(0, px(14));
    draw_picture();
    if (!buttons({"Save as a project…"}, cut_.current() && cut_.result() != nullptr)) return;
    save_cut_picture(workspace, *cut_.result(), request_.path);
    close();
  }

  void draw_form() {
    tile_size_line(grid_.tile, just_opened());
    form_label("Grid starts at");
    pair_field("start", grid_.start.x, grid_.start.y, 0, limits::tile_side);
    form_label("");
    checkbox("Match flips and turns", grid_.flips);
    tooltip("Match flips and turns", {}, "Tiles that differ only by a flip or a turn become one.");
    if (cut_.failure()) return remark(icon::error, problem_in(cut_.failure()), colors().danger);
    const CutPicture* cut = cut_.result();
    if (!cut || !sheet_) return text("Working…", colors().text_dim);
    const Size cells = cut->map.bounds.size();
    text(fmt::format("{} × {} cells, with {}", cells.width, cells.height, counted(cut->different, "different tile")),
         cut_.current() ? colors().text : colors().text_dim);
    if (cut->different > cells.area() * 0.9 && cells.area() > 16)
      remark(icon::warning, "Hardly any tile repeats. Check the tile size and where the grid starts.",
             colors().warning);
    begin_well("sheet", {0, 0});
    sheet_->draw(sheet_->fitted(window_rect().grown(-px(6))));
    ImGui::EndChild();
  }

  void draw_picture() {
    begin_well("picture", {0, above_buttons()});
    const ScreenRect place = view_.fitted(window_rect().grown(-px(6)));
    view_.draw(place);
    const double zoom = place.width() / view_.size().width;
    const auto lines = [&](double from, int start, int step, int length) {
      std::vector<double> all;
      for (int at = start % step; at < length && step * zoom >= px(6); at += step) all.push_back(from + at * zoom);
      return all;
    };
    draw_rules(place, lines(place.left, grid_.start.x, grid_.tile.width, view_.size().width),
               lines(place.top, grid_.start.y, grid_.tile.height, view_.size().height), IM_COL32(0, 0, 0, 110));
    ImGui::EndChild();
  }

  PictureRequest request_;
  ImageView view_;
  PictureGrid grid_;
  std::optional<ImageView> sheet_;
  Derived<PictureGrid, CutPicture> cut_{Window::wake};
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, PictureRequest request) {
  return std::make_unique<PictureDialog>(workspace, std::move(request));
}

}  // namespace tilewright
