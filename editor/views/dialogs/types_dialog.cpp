#include "core/base/text.hpp"
#include "core/edit/types.hpp"
#include "editor/actions/action.hpp"
#include "editor/views/dialogs/dialog.hpp"
#include "editor/views/dialogs/sheet_picker.hpp"
#include "editor/views/panels/form.hpp"
#include "editor/views/sheet_view.hpp"
#include "editor/views/tile_picture.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// Object types, enums and the project's own properties. Each change is a step of its own, made at once.
class TypesDialog : public Dialog {
 public:
  explicit TypesDialog(Workspace& owner)
      : Dialog(owner, "Types", {760, 600}), sheet_(owner.images), pictures_(owner.images) {
    if (!owner.document.project().object_types.empty()) chosen_ = owner.document.project().object_types.front().name;
  }

 private:
  void draw() override {
    const Project project = workspace.document.project();

    const ScreenPoint corner = to_point(ImGui::GetCursorScreenPos());
    // The form comes first, so that a name being typed is taken before a click in the list changes the subject.
    ImGui::SetCursorScreenPos(to_imgui(corner + ScreenPoint{px(254), 0}));
    begin_form("form", {0, above_buttons()});
    if (const ObjectType* type = find_type(project, chosen_)) {
      draw_type(project, *type);
    } else if (const EnumType* choices = find_enum(project, chosen_)) {
      draw_enum(*choices);
    } else {
      wrapped_text(
          "An object type gives objects an icon, a colour and default properties. An enum is a list of choices for a "
          "property. The properties below belong to the whole project.",
          colors().text_dim);
      draw_properties(Form<Properties>(workspace, project.properties,
                                       [](Snapshot& s, const auto& change) { change(s.project.properties); }),
                      {});
    }
    ImGui::EndChild();
    ImGui::SetCursorScreenPos(to_imgui(corner));
    draw_list(project);
    draw_list_buttons();
    keep_keys_for_typing();
    if (buttons({"Close"}, true, false)) close();
  }

  void draw_list(const Project& project) {
    begin_well("types", {px(240), above_buttons()});
    ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
    for (const ObjectType& type : project.object_types) {
      if (list_row({type.name, type.icon ? "" : icon_of(type.figure), {}, type.name == chosen_})) chosen_ = type.name;
      if (type.icon) pictures_.draw(project, *type.icon, row_icon_rect());
    }
    for (const EnumType& type : project.enums) {
      if (list_row({type.name, icon::list, "enum", type.name == chosen_})) chosen_ = type.name;
    }
    if (list_row({"The project", icon::file, {}, chosen_.empty()})) chosen_.clear();
    ImGui::PopStyleVar();
    ImGui::EndChild();
  }

  void draw_list_buttons() {
    if (button("Object type", Emphasis::normal, icon::add)) {
      const Size cell = workspace.document.map().tile;
      chosen_ = unused_type_name(workspace.document.project(), "thing");
      workspace.edit("Add type", [&](Snapshot& s) {
        s.project.object_types.push_back({.name = chosen_, .width = 1.0 * cell.width, .height = 1.0 * cell.height});
      });
      name_is_new_ = true;
    }
    ImGui::SameLine();
    if (button("Enum", Emphasis::normal, icon::add)) {
      chosen_ = unused_type_name(workspace.document.project(), "choice");
      workspace.edit("Add enum",
                     [&](Snapshot& s) { s.project.enums.push_back({.name = chosen_, .values = {"first"}}); });
      name_is_new_ = true;
    }
    ImGui::SameLine();
    ImGui::BeginDisabled(chosen_.empty());
    if (button("Remove", Emphasis::normal, icon::remove)) {
      const auto is_chosen = [name = std::exchange(chosen_, {})](const auto& type) { return type.name == name; };
      workspace.edit("Remove type", [&](Snapshot& s) {
        std::erase_if(s.project.object_types, is_chosen);
        std::erase_if(s.project.enums, is_chosen);
      });
    }
    ImGui::EndDisabled();
    tooltip("What has this type keeps its name and its own values");
    ImGui::SameLine();
  }

  void draw_name() {
    form_label("Name", form_label_width);
    if (std::exchange(name_is_new_, false)) ImGui::SetKeyboardFocusHere();
    if (const std::optional<std::string> name = name_field("##name", chosen_)) {
      workspace.edit("Rename type", [&](Snapshot& s) {
        rename_type(s.project, chosen_, *name);
        chosen_ = *name;
      });
    }
  }

  template <class T>
  Form<T> form_for(const T& shown, std::vector<T> Project::*list) {
    return {workspace, shown, [this, list](Snapshot& s, const auto& change) {
              change(*std::ranges::find(s.project.*list, chosen_, &T::name));
            }};
  }

  void draw_type(const Project& project, const ObjectType& type) {
    draw_name();
    const Form<ObjectType> form = form_for(type, &Project::object_types);
    form.color("Colour", &ObjectType::color);
    form.choice("Shape", &ObjectType::figure, figure_names);
    if (type.figure == Figure::rectangle || type.figure == Figure::ellipse || type.figure == Figure::capsule)
      form.pair("Size", &ObjectType::width, &ObjectType::height, 0);
    form_label("Icon", form_label_width);
    if (type.icon) {
      ImGui::Dummy({ImGui::GetFrameHeight(), ImGui::GetFrameHeight()});
      pictures_.draw(project, *type.icon, last_item_rect());
      ImGui::SameLine();
    }
    const auto art = std::ranges::find(project.tilesets, false, [](const Shared<Tileset>& one) { return one->values; });
    ImGui::BeginDisabled(art == project.tilesets.end());
    if (button("Choose a tile…")) {
      icons_ = type.icon ? type.icon->tileset : takes_art(workspace) ? workspace.palette : (*art)->id;
      ImGui::OpenPopup("icon");
    }
    ImGui::EndDisabled();
    if (type.icon) {
      ImGui::SameLine();
      if (button("None")) form.apply("Icon", [](ObjectType& changed) { changed.icon.reset(); });
    }
    if (begin_menu_popup("icon")) {
      tileset_field(project, icons_, px(410));
      const auto mark = [&](const SheetPicker::View& view) {
        if (!type.icon || type.icon->tileset != icons_) return;
        const int columns = view.sheet.bounds.width();
        const CellPoint place{type.icon->index % columns, type.icon->index / columns};
        highlight_rect(view.place_of(CellRect::at(place, {1, 1})), selection_color);
      };
      if (const std::optional<int> index = sheet_.draw(project, icons_, {px(410), px(340)}, mark)) {
        form.apply("Icon", [&](ObjectType& changed) {
          if (!changed.icon && changed.figure == Figure::rectangle) changed.figure = Figure::tile;
          changed.icon = TileRef{icons_, *index};
        });
        ImGui::CloseCurrentPopup();
      }
      ImGui::EndPopup();
    }
    draw_properties(form.part(&ObjectType::defaults), {});
  }

  void draw_enum(const EnumType& type) {
    draw_name();
    const Form<EnumType> form = form_for(type, &Project::enums);
    form.flag("Several can be chosen at once", &EnumType::flags);
    form.flag("Store as a number", &EnumType::as_number);
    section("Choices", 1);
    if (icon_button("add", icon::add)) {
      const std::string name =
          unused_name("choice", [&](const std::string& other) { return std::ranges::count(type.values, other) > 0; });
      form.apply("Add choice", [&](EnumType& changed) { changed.values.push_back(name); });
      new_choice_ = static_cast<int>(type.values.size());
    }
    tooltip("Add a choice");
    for (int i = 0; i < std::ssize(type.values); ++i) {
      ImGui::PushID(i);
      ImGui::SetNextItemWidth(-ImGui::GetFrameHeight());
      if (new_choice_ == i) {
        new_choice_.reset();
        ImGui::SetKeyboardFocusHere();
      }
      if (const auto name = name_field("##choice", type.values[i]))
        workspace.edit("Rename choice", [&](Snapshot& s) { rename_enum_value(s.project, chosen_, i, *name); });
      ImGui::SameLine(0, 0);
      if (icon_button("remove", icon::close))
        form.apply("Remove choice", [&](EnumType& changed) { changed.values.erase(changed.values.begin() + i); });
      tooltip("Remove");
      ImGui::PopID();
    }
  }

  std::string chosen_;  // Empty for the project's own properties.
  bool name_is_new_ = false;
  std::optional<int> new_choice_;  // Until its field has the keyboard.
  TilesetId icons_{};              // The tileset that the icon picker shows.
  SheetPicker sheet_;
  TilePictures pictures_;
};

}  // namespace

std::unique_ptr<Dialog> make_dialog(Workspace& workspace, TypesRequest /*request*/) {
  return std::make_unique<TypesDialog>(workspace);
}

}  // namespace tilewright
