#include "core/document/samples.hpp"
#include "core/edit/saved_stamps.hpp"
#include "core/script/script.hpp"
#include "editor/actions/action.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/bars.hpp"
#include "editor/views/recent_files.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"
#include "editor/workspace/script_runs.hpp"

namespace tilewright {
namespace {

void recent_files(Workspace& workspace) {
  if (!begin_submenu("Open recent", !workspace.settings.recent_files.empty())) return;
  recent_file_rows(workspace, [](const Row& row) { return menu_row(row); });
  ImGui::EndMenu();
}

void earlier_saves_menu(Workspace& workspace) {
  if (!begin_submenu("Restore an earlier save", !workspace.document.path().empty())) return;
  const std::vector<EarlierSave> saves = earlier_saves(earlier_saves_folder(), workspace.document.path());
  if (saves.empty()) menu_row({"Each save keeps a copy of the one before"}, false);
  for (const EarlierSave& save : saves) {
    ImGui::PushID(to_text(save.copy).c_str());
    if (menu_row({how_long_ago(save.stamp.time), icon::undo, readable_size(save.stamp.size)}))
      restore_earlier_save(workspace, save);
    ImGui::PopID();
  }
  ImGui::EndMenu();
}

void samples(Workspace& workspace) {
  static const std::vector<Path> projects = sample_projects();
  if (!begin_submenu("Open a sample", !projects.empty())) return;
  for (const Path& project : projects) {
    if (const std::string name = to_text(project.stem()); menu_row({name, icon::file}))
      workspace.attempt([&] { open_file(workspace, own_copy_of_sample(name)); });
  }
  ImGui::EndMenu();
}

void interface_scales(Workspace& workspace) {
  if (!begin_submenu("Interface scale")) return;
  for (const int percent : {0, 100, 125, 150, 175, 200, 250}) {
    const bool chosen = workspace.settings.interface_scale == percent;
    const std::string label = percent == 0 ? "As the screen" : fmt::format("{}%", percent);
    if (menu_row({label, chosen ? icon::check : nullptr, {}, chosen})) workspace.settings.interface_scale = percent;
  }
  ImGui::EndMenu();
}

void stamp_keys_menu(Workspace& workspace, const char* label, std::string_view verb) {
  if (!begin_submenu(label)) return;
  for (int key = 1; key <= stamp_keys; ++key) action_menu_rows(workspace, {fmt::format("stamp.{}_{}", verb, key)});
  ImGui::EndMenu();
}

void script_rows(Workspace& workspace, const std::vector<Path>& scripts) {
  for (const Path& script : scripts) {
    ImGui::PushID(to_text(script).c_str());
    if (menu_row({to_text(script.filename()), icon::script})) run_script_file(workspace, script);
    if (ImGui::IsItemHovered())
      workspace.attempt([&] { tooltip(to_text(script.filename()), {}, description_of(read_script(script))); });
    ImGui::PopID();
  }
}

void scripts_menu(Workspace& workspace) {
  action_menu_rows(workspace, {"script.run", "script.again", ""});
  script_rows(workspace, scripts_at_hand(workspace));
  if (begin_submenu("Examples")) {
    script_rows(workspace, example_scripts());
    ImGui::EndMenu();
  }
  action_menu_rows(workspace, {"", "script.folder"});
}

void menu(const char* name, const std::function<void()>& rows) {
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(8), px(8)});
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(10), px(8)});
  const bool open = ImGui::BeginMenu(name);
  ImGui::PopStyleVar();
  if (open) {
    // In a low window the rows close up, so that the longest menu fits under the bar.
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(ImGui::GetIO().DisplaySize.y < px(580) ? 6 : 8)});
    rows();
    ImGui::PopStyleVar();
    ImGui::EndMenu();
  }
  ImGui::PopStyleVar();
}

}  // namespace

void draw_menu_bar(Workspace& workspace) {
  if (!ImGui::BeginMenuBar()) return;
  const auto rows = [&](const std::vector<std::string_view>& ids) { action_menu_rows(workspace, ids); };
  ImGui::Dummy({0, 0});
  menu("File", [&] {
    rows({"file.new", "file.open"});
    recent_files(workspace);
    samples(workspace);
    rows({"file.picture", "", "file.save", "file.save_as", "file.rle", ""});
    earlier_saves_menu(workspace);
    rows({"file.recover", "", "file.export", "file.export_again", "file.preview", "", "file.quit"});
  });
  menu("Edit", [&] {
    rows({"edit.undo", "edit.redo", "", "edit.cut", "edit.copy", "edit.copy_array", "edit.paste", "edit.delete", "",
          "tiles.highlight", "tiles.replace", "", "edit.right_click_erases"});
  });
  menu("Select", [&] {
    rows({"edit.select_all", "edit.select_none", "select.invert", "", "select.replace", "select.add", "select.subtract",
          "", "select.all_layers", "select.drag_copies", "", "select.flip_horizontal", "select.flip_vertical",
          "select.rotate_right", "select.rotate_left", "select.fill"});
  });
  menu("Tools", [&] {
    rows(tool_action_ids(true));
    ImGui::Separator();
    rows(tool_action_ids(false));
    rows({"", "generate.landscape", "generate.caves", "generate.rooms", "generate.scatter"});
  });
  menu("Brush", [&] {
    rows({"brush.flip_horizontal", "brush.flip_vertical", "brush.rotate_right", "brush.rotate_left", "", "brush.larger",
          "brush.smaller", "brush.round", "brush.outlined", "brush.random", "brush.pattern", "", "brush.mirror_x",
          "brush.mirror_y", "brush.mirrors_art", "", "stamp.list"});
    stamp_keys_menu(workspace, "Store stamp", "store");
    stamp_keys_menu(workspace, "Recall stamp", "recall");
  });
  menu("Map", [&] {
    rows({"map.settings", "map.resize", "map.crop", "map.shift", "map.numbering", "", "map.add", "map.duplicate",
          "map.delete", "", "map.world", "map.arrange", "map.next", "map.previous"});
    rows({"", "rules.tiled", "rules.tiled_from"});
  });
  menu("Layer", [&] {
    rows({"layer.add", "layer.add_values", "layer.add_objects", "layer.add_image", "layer.group", "", "layer.duplicate",
          "layer.merge_down", "layer.rename", "layer.delete", "", "layer.raise", "layer.lower", "layer.above",
          "layer.below", "", "layer.drop_tilesets"});
    rows({"", "rules.add", "rules.edit", "rules.hand_back", "rules.detach"});
  });
  menu("Object", [&] {
    rows({"tool.objects", "place.rectangle", "place.ellipse", "place.capsule", "place.point", "place.polygon",
          "place.polyline", "place.tile", "place.text", "", "object.duplicate", "object.raise", "object.lower", "",
          "object.snap", "object.types"});
  });
  menu("Tileset", [&] {
    rows({"tileset.add", "tileset.add_picture", "tileset.add_numbers", "", "tileset.edit", "tileset.image",
          "tileset.locate", "tileset.remove", "", "terrain.add", "terrain.edit"});
  });
  menu("Scripts", [&] { scripts_menu(workspace); });
  menu("View", [&] {
    rows({"view.zoom_in", "view.zoom_out", "view.actual_size", "view.fit", "view.go_to_cell", "", "view.grid",
          "view.numbers", "view.dim", "view.animate", "view.parallax", "view.collision", "view.panels", ""});
    rows({"view.minimap", "view.edge_scrolling", "view.debug", "", "view.reset_layout", "view.light_theme"});
    interface_scales(workspace);
  });
  menu("Help", [&] { rows({"view.commands", "view.keys"}); });
  ImGui::EndMenuBar();
}

}  // namespace tilewright
