#include "core/edit/tiles.hpp"
#include "core/formats/io.hpp"
#include "core/generate/terrain/layouts.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/views/terrain_island.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// Makes a terrain from a block of a sheet and its layout.
class NewTerrainDialog : public Dialog {
 public:
  explicit NewTerrainDialog(Workspace& owner)
      : Dialog(owner, "New terrain", {1040, 680}),
        block_{owner.palette, used_area(tiles_on_sheet(owner.toolbox.stamp, *owner.palette_tileset()))},
        picker_(owner.images, 40),
        island_(previews_) {
    picker_.reveal(block_.area);
  }

 private:
  void draw() override {
    const Project project = workspace.document.project();
    ImGui::BeginChild("left", {-px(450), above_buttons()});
    if (tileset_field(project, block_.tileset, px(180))) block_.area = {};
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    text("Drag across the terrain's tiles.", colors().text_dim);
    block_.area = picker_.draw_for_blocks(project, block_.tileset, {0, 0}, mask_of(block_.area)).value_or(block_.area);
    ImGui::EndChild();
    const bool is_new_block = std::exchange(ranked_, block_) != block_;
    if (is_new_block) {
      layouts_ = likely_layouts(project, block_, workspace.images);
      choose(layouts_.empty() ? nullptr : layouts_.front());
    }
    ImGui::SameLine(0, px(14));
    ImGui::BeginChild("right", {0, above_buttons()});
    form_label("Name", 56);
    if (just_opened() || is_new_block) ImGui::SetKeyboardFocusHere();
    text_field("##name", name_, "terrain");
    if (layout_) {
      draw_layouts();
      island_.draw(preview_, terrain_, {0, 0});
    } else {
      draw_sizes();
    }
    ImGui::EndChild();
    if (button("Mark tiles by hand…", Emphasis::normal, icon::edit)) {
      workspace.ask(TerrainSetRequest{block_.tileset,
                                      static_cast<int>(find_tileset(project, block_.tileset)->terrain_sets.size())});
      close();
    }
    tooltip("Mark tiles by hand", {}, "For tiles in any arrangement, and for many terrains in one set.");
    ImGui::SameLine();
    if (buttons({"Add terrain"}, layout_ != nullptr)) accept();
  }

  // The preview has images of its own, so that a sheet that it builds is never saved.
  void choose(const TerrainLayout* layout) {
    layout_ = layout;
    if (!layout) return;
    preview_ = {.tilesets = workspace.document.project().tilesets};
    terrain_ = add_terrain(preview_, block_, *layout, "terrain", "preview", previews_);
  }

  void draw_layouts() {
    text(fmt::format("Layouts of {} × {} tiles, the likeliest first", block_.area.width(), block_.area.height()),
         colors().text_dim);
    begin_well("layouts", {0, px(28) * static_cast<float>(std::min<std::size_t>(layouts_.size(), 6)) + px(8)});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const TerrainLayout* layout : layouts_) {
      ImGui::PushID(layout);
      if (list_row({layout->name, nullptr, layout->arrangement, layout == layout_})) choose(layout);
      ImGui::PopID();
    }
    ImGui::PopStyleVar();
    ImGui::EndChild();
    if (layout_->quarters)
      wrapped_text(fmt::format("The whole tiles are built into {}.", to_text(sheet_path().filename())),
                   colors().text_dim);
  }

  void draw_sizes() const {
    wrapped_text(
        block_.area.size().area() > 1
            ? fmt::format("No layout has {} × {} tiles. These are known:", block_.area.width(), block_.area.height())
            : "These layouts are known:");
    begin_well("sizes", {0, 0});
    std::vector<std::pair<std::string_view, std::string>> rows;
    for (const TerrainLayout& layout : terrain_layouts()) {
      const std::string size = fmt::format("{} × {}", layout.size.width, layout.size.height);
      if (rows.empty() || rows.back().first != layout.name) rows.emplace_back(layout.name, size);
      if (!rows.back().second.ends_with(size)) rows.back().second += ", " + size;
    }
    for (const auto& [name, sizes] : rows) {
      ImGui::Dummy({ImGui::GetContentRegionAvail().x, px(24)});
      draw_text(last_item_rect().grown(-px(4)), name, colors().text);
      draw_text(last_item_rect().grown(-px(4)), sizes, colors().text_dim, 1);
    }
    ImGui::EndChild();
  }

  std::string name() const { return name_.empty() ? "terrain" : name_; }

  // Beside the project or, until that has a file, beside the art. It never replaces a file.
  Path sheet_path() const {
    const Path& art = find_tileset(workspace.document.project(), block_.tileset)->image;
    const Path folder = folder_of(workspace.document.path().empty() ? art : workspace.document.path());
    return unused_path(folder / to_path(to_text(art.stem()) + "_terrain.png"));
  }

  void accept() {
    workspace.edit("Add terrain", [&](Snapshot& s) {
      const TerrainRef added = add_terrain(s.project, block_, *layout_, name(), sheet_path(), workspace.images);
      write_made_images(s.project, workspace.images);
      terrain_ = added;
    });
    if (find_terrain_set(workspace.document.project(), terrain_)) workspace.choose_terrain(terrain_);
    close();
  }

  SheetBlock block_;
  std::optional<SheetBlock> ranked_;  // The one that `layouts_` is for.
  std::vector<const TerrainLayout*> layouts_;
  const TerrainLayout* layout_ = nullptr;
  std::string name_;
  ImageStore previews_;
  Project preview_;
  TerrainRef terrain_;
  SheetPicker picker_;
  TerrainIsland island_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, NewTerrainRequest /*request*/) {
  return std::make_unique<NewTerrainDialog>(workspace);
}

}  // namespace tilewright
