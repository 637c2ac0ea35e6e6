#include "editor/views/dialogs/options_form.hpp"

#include <fmt/ranges.h>

#include "core/edit/maps.hpp"
#include "core/formats/all_maps.hpp"
#include "core/formats/choices.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/widgets/words.hpp"

namespace tilewright {
namespace {

// What an empty field stands for.
std::string hint_for(const Option& option, const Project& project) {
  if (&option == &first_option) return fmt::format("{}", project.numbering.first);
  if (&option == &empty_option) return fmt::format("{}", project.numbering.empty);
  constexpr std::string_view lead = "(default: ";
  const std::size_t start = option.help.rfind(lead);
  if (start == std::string_view::npos) return "";
  const std::string_view rest = option.help.substr(start + lead.size());
  return std::string(rest.substr(0, rest.find(')')));
}

void draw_map_choice(const Option& option, Options& options, const Project& project) {
  std::vector<std::string> names;
  names.reserve(project.maps.size());
  for (const Shared<Map>& map : project.maps) names.push_back(map->name);
  const auto chosen = std::ranges::find(names, options.text(option).value_or(names.front())) - names.begin();
  if (const std::optional<int> picked = drop_down("map", static_cast<int>(chosen), names)) {
    options.set(option.name, names[*picked]);
    options.erase(layer_option.name);
  }
}

// With every layer ticked the option is left out, so that layers added later are included too.
void draw_layer_choice(const Option& option, Options& options, const Project& project) {
  const auto map = std::ranges::find(project.maps, options.text(map_option).value_or(project.maps.front()->name),
                                     [](const Shared<Map>& one) { return one->name; });
  if (map == project.maps.end()) return ImGui::NewLine();
  std::vector<std::string> all;
  for (const Layer* layer : all_layers(**map)) {
    if (!layer->group() && std::ranges::count(all, layer->name) == 0) all.insert(all.begin(), layer->name);
  }
  std::vector<std::string> ticked = options.text(option) ? options.list(option) : all;
  std::erase_if(ticked, [&](const std::string& name) { return std::ranges::count(all, name) == 0; });
  const std::string label = ticked.size() == all.size() ? "All" : fmt::format("{}", fmt::join(ticked, ", "));
  if (!begin_drop_down("layers", label, all.size())) return;
  for (const std::string& name : all) {
    bool on = std::ranges::count(ticked, name) > 0;
    if (!checkbox(name, on) || (!on && ticked.size() == 1)) continue;
    std::erase(ticked, name);
    if (on) ticked.push_back(name);
    options.erase(option.name);
    for (const std::string& kept : ticked.size() < all.size() ? ticked : std::vector<std::string>{})
      options.add(option.name, kept);
  }
  end_drop_down();
}

void draw_option(const Option& option, Options& options, const Project& project) {
  const std::optional<std::string> given = options.text(option);
  if (option.kind == OptionKind::flag || option.kind == OptionKind::toggle) {
    bool on = given ? *given == "true" : &option == &rle_option && uses_rle(project);
    form_label("");
    if (!checkbox(option.label, on)) return;
    options.erase(option.name);
    if (on || option.kind == OptionKind::toggle) options.set(option.name, on ? "true" : "false");
    return;
  }
  form_label(option.label);
  if (option.kind == OptionKind::map) return draw_map_choice(option, options, project);
  if (option.kind == OptionKind::layers) return draw_layer_choice(option, options, project);
  if (option.kind == OptionKind::choice) {
    std::vector<std::string> labels(option.choices.begin(), option.choices.end());
    if (const std::string usual = hint_for(option, project); !usual.empty()) labels.insert(labels.begin(), usual);
    const auto chosen = std::ranges::find(labels, given.value_or(labels.front())) - labels.begin();
    std::vector<std::string> shown;
    std::ranges::transform(labels, std::back_inserter(shown), as_label);
    if (const std::optional<int> picked = drop_down("choice", static_cast<int>(chosen), shown)) {
      options.erase(option.name);
      if (*picked > 0) options.set(option.name, labels[*picked]);
    }
    return;
  }
  if (std::string value = given.value_or(""); text_field("##value", value, hint_for(option, project).c_str())) {
    options.erase(option.name);
    if (!value.empty()) options.set(option.name, value);
  }
}

}  // namespace

void draw_options(const std::vector<const Option*>& specs, Options& options, const Project& project) {
  for (const Option* option : specs) {
    if ((option->kind == OptionKind::map || option == &all_maps_option) && project.maps.size() == 1) continue;
    if (option->kind == OptionKind::map && std::ranges::count(specs, &all_maps_option) > 0 &&
        options.flag(all_maps_option))
      continue;
    ImGui::PushID(option);
    draw_option(*option, options, project);
    tooltip(option->label, fmt::format("--{}", option->name), option->help);
    ImGui::PopID();
  }
}

}  // namespace tilewright
