#pragma once

#include <functional>
#include <string>

#include "editor/widgets/controls.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

inline constexpr float form_label_width = 92;

// Makes each change at once, so that nothing typed can be lost, and joins the changes that one control makes while it
// is held into one step. `change` must set its value outright.
void edit_live(Workspace& workspace, const std::string& label, const Document::Edit& change);

// Controls for the fields of a `T`: one is shown, and each change goes to all that are being edited.
template <class T>
class Form {
 public:
  using Change = std::function<void(T&)>;
  using ForEach = std::function<void(Snapshot&, const Change&)>;

  Form(Workspace& workspace, const T& shown, ForEach for_each)
      : workspace_(workspace), shown_(shown), for_each_(std::move(for_each)) {}

  const T& shown() const { return shown_; }
  Workspace& workspace() const { return workspace_; }

  void apply(const std::string& label, const Change& change) const {
    edit_live(workspace_, label, [&](Snapshot& snapshot) { for_each_(snapshot, change); });
  }

  // `control(value)` returns whether it changed the value.
  template <class V, class Control>
  void field(const char* label, V T::*member, Control control) const {
    V value = shown_.*member;
    ImGui::PushID(label);
    form_label(label, form_label_width);
    if (control(value)) apply(label, [&](T& target) { target.*member = value; });
    ImGui::PopID();
  }

  void flag(const char* label, bool T::*member) const {
    if (bool on = shown_.*member; checkbox(label, on)) apply(label, [&](T& target) { target.*member = on; });
  }
  void words(const char* label, std::string T::*member, const char* hint = "") const {
    field(label, member, [&](std::string& value) { return text_field("##words", value, hint); });
  }
  void number(const char* label, double T::*member, double least = -1e9, double most = 1e9) const {
    field(label, member, [&](double& value) { return number_field("##number", value, least, most); });
  }
  void percent(const char* label, double T::*member) const {
    field(label, member, [](double& value) { return percent_slider("percent", value); });
  }
  void color(const char* label, auto member) const {
    field(label, member, [](auto& value) { return color_field("color", value); });
  }
  void choice(const char* label, auto member, std::span<const std::string_view> names) const {
    field(label, member, [&](auto& value) { return choice_field("choice", value, names); });
  }
  template <class Space, class N>
  void point(const char* label, Point<Space, N> T::*member, int most) const {
    field(label, member, [&](Point<Space, N>& value) { return pair_field("pair", value.x, value.y, -most, most); });
  }
  // Only the one of the two that was typed in is changed.
  void pair(const char* label, double T::*first, double T::*second, double least) const {
    std::array values{shown_.*first, shown_.*second};
    form_label(label, form_label_width);
    if (!pair_field(label, values[0], values[1], least, 1e9)) return;
    const int typed = values[0] != shown_.*first ? 0 : 1;
    apply(label, [&](T& target) { target.*(typed == 0 ? first : second) = values[typed]; });
  }

  // A form for a part of it.
  template <class Part>
  Form<Part> part(const Part& shown, std::function<Part*(T&)> find) const {
    return {workspace_, shown, [for_each = for_each_, find](Snapshot& snapshot, const Form<Part>::Change& change) {
              for_each(snapshot, [&](T& whole) {
                if (Part* found = find(whole)) change(*found);
              });
            }};
  }
  template <class Part>
  Form<Part> part(Part T::*member) const {
    return part<Part>(shown_.*member, [member](T& whole) { return &(whole.*member); });
  }

 private:
  Workspace& workspace_;
  const T& shown_;
  ForEach for_each_;
};

// One of the project's object types, or none.
bool type_field(const Project& project, std::string& type);

// The properties of one or more things, under a heading with a button to add one. `defaults` show too, dimmed, until
// they are given values of their own.
void draw_properties(const Form<Properties>& form, const std::vector<const Properties*>& all,
                     const Properties& defaults = {});

// Its type, and its properties with that type's defaults.
template <class T>
void draw_type_and_properties(const Form<T>& form, const std::vector<const Properties*>& all = {}) {
  const Project project = form.workspace().document.project();
  if (!project.object_types.empty() || !form.shown().type.empty()) {
    form.field("Type", &T::type, [&](std::string& type) { return type_field(project, type); });
  }
  const ObjectType* type = find_type(project, form.shown().type);
  draw_properties(form.part(&T::properties), all, type ? type->defaults : Properties{});
}

}  // namespace tilewright
