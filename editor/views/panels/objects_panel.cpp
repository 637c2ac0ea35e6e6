#include "editor/views/panels/objects_panel.hpp"

#include "core/edit/objects.hpp"
#include "editor/actions/action.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {

void ObjectsPanel::draw() {
  ImGui::SetNextItemWidth(-FLT_MIN);
  text_field("##search", search_, "Search by name, type or id");
  const Snapshot& committed = workspace_.document.committed();
  const Map* map = find_map(committed.project, committed.active.map);
  if (const std::tuple key(workspace_.document.revision(), map, search_); std::exchange(searched_, key) != key) {
    project_ = committed.project;
    found_ = search_objects(project_, *map, search_);
  }
  begin_well("objects", {0, 0});
  if (found_.empty()) {
    gap(12);
    centred_text(
        search_.empty() ? "Objects are things that stand anywhere: spawn points, doors, areas." : "No object matches.",
        colors().text_dim);
    if (search_.empty()) {
      centred_action_button(workspace_, "tool.objects");
    }
  }
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(found_.size()));
  while (clipper.Step()) {
    for (const FoundObject& one :
         std::span(found_).subspan(clipper.DisplayStart, clipper.DisplayEnd - clipper.DisplayStart)) {
      const Object& object = *one.object;
      const std::string detail = fmt::format("{}  #{}", object.name.empty() ? "" : type_name_of(project_, object),
                                             static_cast<int>(object.id));
      ImGui::PushID(static_cast<int>(object.id));
      if (list_row({label_of(project_, object), icon_of(object.figure), detail,
                    workspace_.document.shown().objects.contains(object.id)}))
        choose(one);
      ImGui::PopID();
    }
  }
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void ObjectsPanel::choose(const FoundObject& found) {
  const bool toggles = ImGui::GetIO().KeyShift || ImGui::GetIO().KeyCtrl;
  workspace_.object_tool.placing.reset();
  workspace_.edit("Select objects", [&](Snapshot& s) {
    s.active.layer = found.layer->id;
    if (!toggles) s.objects = {};
    s.objects.toggle(found.object->id);
  });
  const WorldRect bounds = selection_bounds(workspace_.document.shown());
  if (!toggles && !workspace_.camera.visible().contains(bounds)) workspace_.camera.centre = bounds.centre();
}

}  // namespace tilewright
