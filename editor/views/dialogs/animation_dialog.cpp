#include "core/edit/tiles.hpp"
#include "core/render/sprites.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/tile_picture.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class AnimationDialog : public Dialog {
 public:
  AnimationDialog(Workspace& owner, const std::vector<TileRef>& tiles)
      : Dialog(owner, "Animation", {860, 600}),
        tile_(tiles.front()),
        frames_(tile_at(owner.document.project(), tile_).animation),
        sheet_(owner.images),
        pictures_(owner.images) {
    if (!frames_.empty()) return;
    for (const TileRef tile : tiles) {
      if (tile.tileset == tile_.tileset) frames_.push_back({tile.index, 200});
    }
  }

 private:
  void draw() override {
    const Project project = workspace.document.project();
    text("Click tiles to add them as frames.", colors().text_dim);
    if (const std::optional<int> index = sheet_.draw(project, tile_.tileset, {-px(350), above_buttons()})) {
      frames_.push_back({*index, frames_.empty() ? 200 : frames_.back().milliseconds});
    }
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("frames", {0, above_buttons()});
    draw_preview(project);
    draw_frames(project);
    ImGui::EndChild();
    if (!buttons({"Apply"})) return;
    if (frames_.size() == 1 && frames_.front().index == tile_.index) frames_.clear();
    workspace.edit("Animation", [&](Snapshot& s) {
      edit_each_tile(s.project, {tile_}, [&](Tile& tile) { tile.animation = frames_; });
    });
    close();
  }

  void draw_preview(const Project& project) {
    ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(112)});
    fill_rect(last_item_rect(), colors().well, px(6));
    const auto time = static_cast<std::int64_t>(now() * 1000);
    const ShownFrame shown = frames_.empty() ? ShownFrame{tile_.index} : frame_at(frames_, time);
    pictures_.draw(project, {tile_.tileset, shown.index}, last_item_rect().grown(-px(8)));
    if (frames_.size() > 1) request_frame(std::max(0.016, static_cast<double>(shown.until - time) / 1000));
  }

  void draw_frames(const Project& project) {
    ImGui::BeginChild("list");
    if (frames_.empty()) wrapped_text("With no frames, the tile is still.", colors().text_dim);
    for (std::size_t i = 0; i < frames_.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));
      ImGui::Dummy({px(80), ImGui::GetFrameHeight()});
      const ScreenRect place = last_item_rect();
      pictures_.draw(project, {tile_.tileset, frames_[i].index},
                     {place.left, place.top, place.left + place.height(), place.bottom});
      draw_text(place.moved({px(36), 0}), fmt::format("{}", project.numbering.first + frames_[i].index), colors().text);
      ImGui::SameLine();
      integer_field("##time", frames_[i].milliseconds, 0, 3'600'000);
      note_after("ms");
      ImGui::SameLine();
      align_right(3 * ImGui::GetFrameHeight());
      if (icon_command("Earlier", icon::up, i > 0)) std::swap(frames_[i], frames_[i - 1]);
      ImGui::SameLine(0, 0);
      if (icon_command("Later", icon::down, i + 1 < frames_.size())) std::swap(frames_[i], frames_[i + 1]);
      ImGui::SameLine(0, 0);
      if (icon_command("Remove this frame", icon::close))
        frames_.erase(frames_.begin() + static_cast<std::ptrdiff_t>(i));
      ImGui::PopID();
    }
    ImGui::EndChild();
  }

  TileRef tile_;
  std::vector<Frame> frames_;
  SheetPicker sheet_;
  TilePictures pictures_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, const AnimationRequest& request) {
  return std::make_unique<AnimationDialog>(workspace, request.tiles);
}

}  // namespace tilewright
