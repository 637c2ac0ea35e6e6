#include <fmt/format.h>

#include "core/base/text.hpp"
#include "core/edit/objects.hpp"
#include "core/edit/types.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/views/panels/form.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/folder_listing.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

// Controls for one value of any kind. Each leaves room for an icon button at the end of its line.
class ValueEditor {
 public:
  explicit ValueEditor(Workspace& workspace) : workspace_(workspace), project_(workspace.document.project()) {}

  // A line that ends with a button to remove the value, and under it whatever the value holds.
  // `value` is empty if that was pressed.
  bool row(std::string_view name, std::optional<PropertyValue>& value, const char* note, bool removable) {
    ImGui::PushID(std::string(name).c_str());
    ImGui::Dummy(
        {std::max(px(30), px(form_label_width - 8) - static_cast<float>(depth_) * px(10)), ImGui::GetFrameHeight()});
    draw_text(last_item_rect(), name, removable ? colors().text : colors().text_faint);
    if (note && removable) draw_text(last_item_rect().moved({px(6), 0}), "•", colors().warning, 1);
    tooltip(name, {}, note ? note : "");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(width());
    bool changed =
        value && std::visit([&](auto& held) { return draw(held); }, static_cast<PropertyValue::variant&>(*value));
    if (removable) {
      ImGui::SameLine();
      align_right(ImGui::GetFrameHeight() - px(4));
      if (icon_button("remove", icon::close, false, 0, colors().text_faint)) value.reset();
      tooltip("Remove");
    }
    changed = !value || draw_inside(*value) || changed;
    ImGui::PopID();
    return changed;
  }

  // A list of the kinds of value, in the popup that is open.
  std::optional<PropertyValue> choose_kind() const {
    for (const auto& [label, first] : property_kinds(project_)) {
      if (menu_row({label})) return first;
    }
    return std::nullopt;
  }

 private:
  static float width() { return std::max(px(30), ImGui::GetContentRegionAvail().x - ImGui::GetFrameHeight() - px(2)); }

  static bool draw(bool& value) { return checkbox("", value); }
  static bool draw(double& value) { return number_field("##value", value, -1e300, 1e300, width()); }
  static bool draw(std::int64_t& value) {
    return ImGui::InputScalar("##value", ImGuiDataType_S64, &value, nullptr, nullptr, nullptr,
                              ImGuiInputTextFlags_AutoSelectAll);
  }

  static bool draw(std::string& value) {
    if (value.find('\n') == std::string::npos) return text_field("##value", value);
    return lines_field("##value", value, width());
  }

  static bool draw(ColorValue& value) {
    Color color = value.color.value_or(Color{0, 0, 0, 0});
    const bool changed = color_field("color", color, width());
    if (changed) value.color = color;
    return changed;
  }

  bool draw(FileValue& value) {
    // The file dialog answers in a later frame, to whichever control asked.
    static std::pair<ImGuiID, Path> answer;
    const ImGuiID own = ImGui::GetID("file");
    const Path folder = likely_folder(workspace_);
    ImGui::SetNextItemWidth(width() - ImGui::GetFrameHeight());
    const std::optional<std::string> typed = name_field("##value", make_reference(folder, value.path), "No file");
    ImGui::SameLine(0, 0);
    if (icon_button("browse", icon::folder)) {
      workspace_.ask(FileRequest{.title = "Choose a file",
                                 .start = folder,
                                 .lists = [](const Path&) { return true; },
                                 .then =
                                     [own](const Path& path) {
                                       answer = {own, path};
                                     }});
    }
    tooltip("Choose a file");
    if (typed) value.path = typed->empty() ? Path() : typed_path(folder, *typed);
    if (answer.first != own) return typed.has_value();
    value.path = std::exchange(answer, {}).second;
    return true;
  }

  bool draw(ObjectId& value) const {
    const Map& map = workspace_.document.map();
    const Object* target = value == ObjectId{} ? nullptr : find_object(map, value).object;
    const std::string missing = value == ObjectId{} ? "None" : fmt::format("Missing #{}", static_cast<int>(value));
    static std::string search;
    if (button(target ? fmt::format("{} #{}", label_of(project_, *target), static_cast<int>(value)) : missing,
               Emphasis::normal, nullptr, width())) {
      ImGui::OpenPopup("objects");
      search.clear();
    }
    if (!begin_menu_popup("objects")) return false;
    const ObjectId before = value;
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::SetNextItemWidth(px(240));
    text_field("##search", search, "Search by name, type or id");
    if (menu_row({"None"})) value = {};
    const std::vector<FoundObject> found = search_objects(project_, map, search);
    for (const FoundObject& one : std::span(found).first(std::min<std::size_t>(found.size(), 12))) {
      ImGui::PushID(one.object);
      if (menu_row({label_of(project_, *one.object), nullptr, fmt::format("#{}", static_cast<int>(one.object->id))}))
        value = one.object->id;
      ImGui::PopID();
    }
    if (found.size() > 12) text(fmt::format("and {} more", found.size() - 12), colors().text_faint);
    ImGui::EndPopup();
    return value != before;
  }

  bool draw(EnumValue& value) const {
    const EnumType* type = find_enum(project_, value.type);
    if (!type) return std::visit([](auto& held) { return draw(held); }, value.value);
    std::vector<std::string_view> chosen;
    for (int i = 0; i < std::ssize(type->values); ++i) {
      if (has_choice(*type, value, i)) chosen.emplace_back(type->values[i]);
    }
    const std::string label = chosen.empty() ? "None" : fmt::format("{}", fmt::join(chosen, ", "));
    if (!begin_drop_down("choices", label, type->values.size(), width())) return false;
    const EnumValue before = value;
    for (int i = 0; i < std::ssize(type->values); ++i) {
      if (!list_row({type->values[i], has_choice(*type, before, i) ? icon::check : ""})) continue;
      value = with_choice(*type, before, i);
      if (!type->flags) ImGui::CloseCurrentPopup();
    }
    end_drop_down();
    return value != before;
  }

  bool draw(ListValue& list) const {
    if (button(counted(std::ssize(list.items), "item"), Emphasis::normal, icon::add, width()))
      ImGui::OpenPopup("kinds");
    tooltip("Add an item");
    if (!begin_menu_popup("kinds")) return false;
    const std::optional<PropertyValue> added = choose_kind();
    if (added) list.items.push_back(*added);
    ImGui::EndPopup();
    return added.has_value();
  }

  static bool draw(ClassValue& instance) {
    ImGui::Dummy({width(), ImGui::GetFrameHeight()});
    draw_text(last_item_rect(), instance.type, colors().text_dim);
    return false;
  }

  bool draw_inside(PropertyValue& value) {
    // A class can have a member of its own type, whose defaults never end.
    constexpr int deepest = 6;
    if (depth_ == deepest) return false;
    bool changed = false;
    ++depth_;
    ImGui::Indent(px(10));
    if (auto* list = std::get_if<ListValue>(&value)) {
      std::vector<PropertyValue> kept;
      for (std::size_t i = 0; i < list->items.size(); ++i) {
        std::optional item = list->items[i];
        changed = row(fmt::format("{}", i), item, nullptr, true) || changed;
        if (item) kept.push_back(*item);
      }
      list->items = std::move(kept);
    } else if (auto* instance = std::get_if<ClassValue>(&value)) {
      Properties all = instance->members;
      if (const ObjectType* type = find_type(project_, instance->type))
        all.insert(type->defaults.begin(), type->defaults.end());
      for (const auto& [name, shown] : all) {
        std::optional member = shown;
        if (!row(name, member, nullptr, instance->members.contains(name))) continue;
        changed = true;
        instance->members.erase(name);
        if (member) instance->members[name] = *member;
      }
    }
    ImGui::Unindent(px(10));
    --depth_;
    return changed;
  }

  Workspace& workspace_;
  const Project project_;
  int depth_ = 0;
};

// The list and the name of a property that was just added, until it has been scrolled into view.
using Added = std::pair<ImGuiID, std::string>;

void draw_adding(const Form<Properties>& form, Added& added) {
  const ImGuiID list = ImGui::GetID("properties");
  static std::string name;
  static int kind = 0;
  if (icon_button("add property", icon::add)) {
    ImGui::OpenPopup("new property");
    name.clear();
  }
  tooltip("Add a property");
  // It ends under the button, and so stays over the panel or dialog. With no room there, Dear ImGui places it.
  if (const ScreenRect opener = last_item_rect(); opener.bottom + px(140) < ImGui::GetIO().DisplaySize.y)
    ImGui::SetNextWindowPos(far_corner_of(opener), ImGuiCond_Appearing, {1, 0});
  ImGui::SetNextWindowSize({px(280), 0});
  if (!ImGui::BeginPopup("new property")) return;
  const auto kinds = property_kinds(form.workspace().document.project());
  kind = std::min(kind, static_cast<int>(kinds.size()) - 1);
  form_label("Name", 56);
  if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
  text_field("##name", name, "such as solid");
  std::vector<std::string> labels;
  std::ranges::transform(kinds, std::back_inserter(labels), [](const auto& entry) { return entry.first; });
  form_label("Kind", 56);
  kind = drop_down("kind", kind, labels).value_or(kind);
  align_right(button_width("Add"));
  ImGui::BeginDisabled(name.empty());
  if (button("Add", Emphasis::primary) || (compat::enter_pressed() && !name.empty())) {
    form.apply("Add property", [&](Properties& properties) { properties.try_emplace(name, kinds[kind].second); });
    added = {list, name};
    ImGui::CloseCurrentPopup();
  }
  ImGui::EndDisabled();
  ImGui::EndPopup();
}

}  // namespace

void draw_properties(const Form<Properties>& form, const std::vector<const Properties*>& all,
                     const Properties& defaults) {
  section("Properties", 1);
  static Added added;
  draw_adding(form, added);
  Properties own = form.shown();
  for (const Properties* other : all) own.insert(other->begin(), other->end());
  Properties shown = own;
  shown.insert(defaults.begin(), defaults.end());
  if (shown.empty()) wrapped_text("None yet. Add one with +, and it is exported with the map.", colors().text_faint);
  ValueEditor editor(form.workspace());
  for (const auto& [key, first] : shown) {
    const std::string& name = key;
    if (added.second == name && added.first == ImGui::GetID("properties")) {
      added = {};
      ImGui::SetScrollHereY();
    }
    std::optional value = first;
    const bool differs = std::ranges::any_of(
        all, [&](const Properties* other) { return !other->contains(name) || other->at(name) != value; });
    const char* mixed = differs ? "Not all of the selected have this value. A change sets it for all." : nullptr;
    if (!editor.row(name, value, own.contains(name) ? mixed : "The default. A change gives it a value of its own.",
                    own.contains(name)))
      continue;
    form.apply(value ? "Change property" : "Remove property", [&](Properties& properties) {
      properties.erase(name);
      if (value) properties[name] = *value;
    });
  }
}

}  // namespace tilewright
