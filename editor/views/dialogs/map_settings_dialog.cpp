#include "core/edit/world.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/map_form.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

class MapSettingsDialog : public Dialog {
 public:
  explicit MapSettingsDialog(Workspace& owner)
      : Dialog(owner, "Map settings", {map_form_width, 0}), settings_(settings_of(owner.document.map())) {}

 private:
  void draw() override {
    const Map& map = workspace.document.map();
    form_label("Name");
    if (just_opened()) ImGui::SetKeyboardFocusHere();
    text_field("##name", settings_.name);
    gap(4);
    const bool valid = map_form(settings_).empty() && settings_are_possible(map);
    gap(4);
    if (!buttons({"Apply"}, valid)) return;
    workspace.wants_fit = settings_.tile != map.tile || settings_.geometry != map.geometry;
    workspace.edit("Map settings", [&](Snapshot& s) {
      rename_map(s.project, s.active.map, settings_.name);
      apply_settings(edit_map(s.project, s.active.map), settings_);
    });
    close();
  }

  bool settings_are_possible(const Map& map) const {
    const auto same_name = [&](const Shared<Map>& other) {
      return other->id != map.id && other->name == settings_.name;
    };
    Map result = map;
    std::string problem = problem_from([&] { apply_settings(result, settings_); });
    if (settings_.name.empty()) problem = "The map needs a name.";
    if (settings_.name != map.name && std::ranges::any_of(workspace.document.project().maps, same_name))
      problem = "Another map has this name.";
    if (!problem.empty()) {
      remark(icon::error, problem, colors().danger);
    } else if (map.geometry.infinite && !settings_.geometry.infinite) {
      text(fmt::format("The map will be {} × {} cells. Every tile is kept.", result.bounds.width(),
                       result.bounds.height()),
           colors().text_dim);
    }
    return problem.empty();
  }

  MapSettings settings_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, MapSettingsRequest /*request*/) {
  return std::make_unique<MapSettingsDialog>(workspace);
}

}  // namespace tilewright
