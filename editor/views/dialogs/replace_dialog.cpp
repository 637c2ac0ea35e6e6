#include "core/edit/replace_tiles.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/panels/tile_usage.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/views/tile_picture.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class ReplaceDialog : public Dialog {
 public:
  explicit ReplaceDialog(Workspace& owner)
      : Dialog(owner, "Replace tiles", {590, 600}),
        from_(owner.chosen_tiles()),
        tileset_(from_.front().tileset),
        picker_(owner.images),
        pictures_(owner.images) {}

 private:
  void picture(TileRef tile) {
    ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
    pictures_.draw(workspace.document.project(), tile, last_item_rect());
    ImGui::SameLine();
  }

  void draw() override {
    constexpr std::size_t most_pictures = 4;
    form_label("Replace", 70);
    for (const TileRef tile : std::span(from_).first(std::min(from_.size(), most_pictures))) picture(tile);
    if (from_.size() > most_pictures) {
      text(fmt::format("and {} more.", from_.size() - most_pictures));
      ImGui::SameLine();
    }
    text(describe_uses(workspace, from_), colors().text_dim);
    form_label("With", 70);
    if (to_) picture(*to_);
    text(to_ ? "" : "Click a tile below.", colors().text_dim);
    ImGui::SameLine();
    align_right(px(180));
    tileset_field(workspace.document.project(), tileset_, px(180));
    if (const auto index = picker_.draw(workspace.document.project(), tileset_, {0, above_buttons()}))
      to_ = TileRef{tileset_, *index};
    const std::optional<int> pressed = buttons({"Replace everywhere", "On this map only"}, to_.has_value());
    if (!pressed || !to_) return;
    const TileRef to = *to_;
    std::int64_t cells = 0;
    for (const Shared<Map>& map : workspace.document.project().maps) cells += stored_cells(*map);
    workspace.edit_through(cells, "Replace tiles", [from = from_, to, pressed](Snapshot& s) {
      replace_tiles(s.project, from, to, pressed == 0 ? std::nullopt : std::optional(s.active.map));
    });
    close();
  }

  std::vector<TileRef> from_;
  TilesetId tileset_;
  std::optional<TileRef> to_;
  SheetPicker picker_;
  TilePictures pictures_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, ReplaceRequest /*request*/) {
  return std::make_unique<ReplaceDialog>(workspace);
}

}  // namespace tilewright
