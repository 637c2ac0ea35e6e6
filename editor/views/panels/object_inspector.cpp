#include "core/base/limits.hpp"
#include "core/base/text.hpp"
#include "core/edit/objects.hpp"
#include "editor/views/action_controls.hpp"
#include "editor/views/panels/form.hpp"
#include "editor/views/panels/inspectors.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

void inspect_text(const Form<Text>& form) {
  form.field("Text", &Text::words, [](std::string& words) { return lines_field("##words", words); });
  form.field("Text size", &Text::size, [](int& size) { return integer_field("##size", size, 1, limits::tile_side); });
  form.color("Colour", &Text::color);
  form.words("Font", &Text::font);
  tooltip("For your game", {}, "The editor shows all text in one font.");
  form.choice("Across", &Text::across, align_across_names);
  form.choice("Down", &Text::down, align_down_names);
  form.flag("Bold", &Text::bold);
  ImGui::SameLine();
  form.flag("Italic", &Text::italic);
  ImGui::SameLine();
  form.flag("Wrap", &Text::wrap);
  form.flag("Underline", &Text::underline);
  ImGui::SameLine();
  form.flag("Strike out", &Text::strikeout);
}

void inspect_layer_choice(Workspace& workspace, const Snapshot& shown) {
  const std::vector<const Layer*> layers = object_layers(shown.map());
  if (layers.size() < 2) return;
  std::vector<std::string> names;
  std::ranges::transform(layers, std::back_inserter(names), &Layer::name);
  form_label("Layer", form_label_width);
  const auto own = std::ranges::find(layers, shown.active.layer, &Layer::id) - layers.begin();
  if (const std::optional<int> picked = drop_down("layer", static_cast<int>(own), names)) {
    workspace.edit("Move to layer", [&](Snapshot& s) {
      s.active.layer = layers[*picked]->id;
      move_objects_to_layer(s.project, s.objects, s.active);
    });
  }
}

}  // namespace

void inspect_objects(Workspace& workspace, const Snapshot& shown) {
  const std::vector<const Object*> objects = find_objects(shown.map(), shown.objects);
  if (objects.empty())
    return wrapped_text("Click an object on the map, or place one from the palette.", colors().text_dim);
  const Object& first = *objects.front();
  const Form<Object> form(workspace, first, [&](Snapshot& s, const auto& change) {
    edit_objects(s.project, shown.active.map, shown.objects, change);
  });
  const std::string kind = first.type.empty() ? as_label(figure_names[static_cast<int>(first.figure)]) : first.type;
  panel_heading(objects.size() > 1 ? counted(std::ssize(objects), "object")
                                   : fmt::format("{} #{}", kind, static_cast<int>(first.id)),
                4);
  for (const std::string_view id : {"object.raise", "object.lower", "object.duplicate", "edit.delete"}) {
    action_icon(workspace, id);
    if (id != "edit.delete") ImGui::SameLine(0, 0);
  }
  form.words("Name", &Object::name);
  form.field("Type", &Object::type, [&](std::string& type) { return type_field(shown.project, type); });
  form.pair("Position", &Object::x, &Object::y, -1e9);
  if (first.figure != Figure::point && first.points.empty()) form.pair("Size", &Object::width, &Object::height, 0);
  if (first.figure != Figure::point) form.number("Rotation", &Object::rotation, -360, 360);
  form.percent("Opacity", &Object::opacity);
  inspect_layer_choice(workspace, shown);
  form.flag("Visible", &Object::visible);
  if (first.text)
    inspect_text(
        form.part<Text>(*first.text, [](Object& object) { return object.text ? &object.text.edit() : nullptr; }));
  std::vector<const Properties*> all;
  std::ranges::transform(objects, std::back_inserter(all), [](const Object* object) { return &object->properties; });
  draw_properties(form.part(&Object::properties), all,
                  resolved_properties(shown.project, {.type = first.type, .tile = first.tile}));
}

}  // namespace tilewright
