#include "editor/views/panels/palette_lists.hpp"

#include "core/edit/object_shapes.hpp"
#include "core/edit/tiles.hpp"
#include "editor/actions/action.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/panels/form.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void draw_values(Workspace& workspace, const Tileset& values) {
  panel_heading("Values");
  wrapped_text("Each cell holds one of these numbers, or 0. They are exported as they are, and left out of pictures.",
               colors().text_dim);
  begin_well("values", {0, -ImGui::GetFrameHeightWithSpacing()});
  for (const auto& [index, value] : values.tiles) {
    const TileRef tile{values.id, index};
    const Form<Tile> form(workspace, value,
                          [&](Snapshot& s, const auto& change) { edit_each_tile(s.project, {tile}, change); });
    const bool chosen = std::ranges::count(workspace.chosen_tiles(), tile) > 0;
    ImGui::PushID(index);
    if (button(fmt::format("{}", index + 1), chosen ? Emphasis::primary : Emphasis::normal, icon::brush, px(72)))
      workspace.choose_tile(tile);
    tooltip("Paint with this value");
    ImGui::SameLine(0, px(4));
    if (Color color = value.color.value_or(Color{}); color_field("color", color, ImGui::GetFrameHeight()))
      form.apply("Colour", [&](Tile& one) { one.color = color; });
    ImGui::SameLine(0, px(4));
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (std::string name = value.name; text_field("##name", name, "Name"))
      form.apply("Name", [&](Tile& one) { one.name = name; });
    ImGui::PopID();
  }
  ImGui::EndChild();
  if (!button("Add a value", Emphasis::normal, icon::add)) return;
  int added = 0;
  workspace.edit("Add value", [&](Snapshot& s) { added = add_value(edit_tileset(s.project, values.id)); });
  workspace.choose_tile({values.id, added});
}

void draw_object_choices(Workspace& workspace, TilePictures& pictures) {
  for (const std::string_view id : {"tool.objects", "place.rectangle", "place.ellipse", "place.capsule", "place.point",
                                    "place.polygon", "place.polyline", "place.text"}) {
    action_icon(workspace, id, px(32));
    ImGui::SameLine(0, px(2));
  }
  ImGui::NewLine();

  const Project project = workspace.document.project();
  const int columns = std::max(1, floor_to_int(ImGui::GetContentRegionAvail().x / px(120)));
  const int count = static_cast<int>(project.object_types.size());
  begin_well("types", {0, px(30) * static_cast<float>(std::min(4, ceil_div(count + 1, columns))) + px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  const ImVec2 size{std::floor(ImGui::GetContentRegionAvail().x / static_cast<float>(columns)), px(30)};
  for (int i = 0; i <= count; ++i) {
    if (i % columns != 0) ImGui::SameLine();
    ImGui::PushID(i);
    const bool pressed = ImGui::InvisibleButton("type", size);
    ImGui::PopID();
    const ScreenRect place = last_item_rect();
    const ObjectType* type = i < count ? &project.object_types[i] : nullptr;
    const bool chosen = type && workspace.object_tool.placing && workspace.object_tool.placing->type == type->name;
    if (chosen || ImGui::IsItemHovered()) fill_rect(place, chosen ? colors().accent_soft : colors().control, px(5));
    const ScreenRect mark = ScreenRect{place.left, place.top, place.left + place.height(), place.bottom}.grown(-px(3));
    if (type && type->icon) {
      pictures.draw(project, *type->icon, mark);
    } else {
      draw_text(mark, type ? icon_of(type->figure) : icon::add, type ? packed(type->color) : colors().text_dim, 0.5F);
    }
    draw_text({mark.right + px(6), place.top, place.right, place.bottom}, type ? type->name : "Types…",
              type ? colors().text : colors().text_dim);
    tooltip(type ? "Place one: " + type->name : "Kinds of object with an icon and default properties");
    if (pressed && type) workspace.object_tool.placing = object_of_type(project, *type);
    if (pressed && !type) workspace.ask(TypesRequest{});
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace tilewright
