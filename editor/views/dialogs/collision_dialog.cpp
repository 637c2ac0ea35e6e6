#include "core/base/text.hpp"
#include "core/edit/object_shapes.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/tiles.hpp"
#include "editor/actions/action.hpp"
#include "editor/views/canvas/object_pointer.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/map_painter.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

// The object tool, on a small document of its own that holds one tile.
class CollisionDialog : public Dialog {
 public:
  CollisionDialog(Workspace& owner, std::vector<TileRef> tiles)
      : Dialog(owner,
               tiles.size() > 1 ? "Collision shapes of " + counted(std::ssize(tiles), "tile") : "Collision shapes",
               {680, 660}),
        tiles_(std::move(tiles)),
        shapes_(collision_as_project(owner.document.project(), tiles_.front())),
        art_(shapes_.project()),
        painter_(owner.images),
        pointer_(owner.images) {
    shapes_.activate({shapes_.active().map, shapes_.map().layers.back().id});
    art_.maps.front().edit().layers.pop_back();
    tool_.snaps = false;
    if (collision_from(shapes_.project()).empty()) start_placing(Figure::rectangle);
  }

 private:
  void draw() override {
    draw_tools();
    begin_well("tile", {0, above_buttons()}, ImGuiWindowFlags_NoScrollbar);
    ImGui::InvisibleButton("shapes", ImGui::GetContentRegionAvail(),
                           ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    const bool hovered = ImGui::IsItemHovered();
    Camera camera =
        painter_.draw_fitted(art_, shapes_.active().map, last_item_rect().grown(-px(44)), Camera::most_zoom);
    camera.viewport = camera.viewport.grown(px(44));
    const std::uint64_t revision = shapes_.revision();
    workspace.attempt([&] { pointer_.use(tool_, shapes_, camera, hovered); });
    // A shape is usually adjusted before another is drawn.
    if (shapes_.revision() != revision) tool_.placing.reset();
    pointer_.draw_shapes(shapes_.shown(), camera, {}, false);
    pointer_.draw_tool(tool_, shapes_, camera, hovered);
    ImGui::EndChild();
    if (shapes_.drafting()) {
      if (chord() == "Enter") tool_.finish(shapes_);
      if (chord() == "Escape") shapes_.cancel();
      use_up_keys();
    }
    footnote(tool_.placing ? "Drag a shape, or click each point of a polygon." : "Drag a shape or its handles.",
             colors().text_dim);
    if (!buttons({"Apply"})) return;
    const std::vector<Object> shapes = collision_from(shapes_.committed().project);
    workspace.edit("Collision shapes", [&](Snapshot& s) {
      edit_each_tile(s.project, tiles_, [&](Tile& tile) { tile.collision = shapes; });
    });
    close();
  }

  void start_placing(Figure figure) {
    shapes_.cancel();
    tool_.placing = object_of_figure(figure, {shapes_.map().tile.width / 2, shapes_.map().tile.height / 2});
  }

  void draw_tools() {
    const auto control = [](const char* glyph, std::string_view name, std::string_view keys, bool on = false) {
      const bool pressed = icon_button(glyph, glyph, on, px(32));
      tooltip(name, keys);
      ImGui::SameLine(0, px(2));
      return pressed;
    };
    if (control(icon::pointer, "Select and move", {}, !tool_.placing)) tool_.placing.reset();
    const Size size = shapes_.map().tile;
    for (const Figure figure :
         {Figure::rectangle, Figure::ellipse, Figure::capsule, Figure::point, Figure::polygon, Figure::polyline}) {
      if (control(icon_of(figure), as_label(figure_names[static_cast<int>(figure)]), {},
                  tool_.placing && tool_.placing->figure == figure)) {
        start_placing(figure);
      }
    }
    if (control(icon::undo, "Undo", "Ctrl+Z") || chord() == "Ctrl+Z") shapes_.undo();
    if (control(icon::remove, "Delete the selected shapes", "Delete") || chord() == "Delete") {
      shapes_.apply("Delete",
                    [](Snapshot& s) { remove_objects(s.project, s.active.map, std::exchange(s.objects, {})); });
    }
    align_right(button_width("The whole tile"));
    if (!button("The whole tile")) return;
    shapes_.apply("Add", [&](Snapshot& s) {
      s.objects = add_objects(s.project, s.active, {object_of_figure(Figure::rectangle, size)});
    });
    tool_.placing.reset();
  }

  std::vector<TileRef> tiles_;
  Document shapes_;
  Project art_;
  ObjectTool tool_;
  MapPainter painter_;
  ObjectPointer pointer_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, CollisionRequest request) {
  return std::make_unique<CollisionDialog>(workspace, std::move(request.tiles));
}

}  // namespace tilewright
