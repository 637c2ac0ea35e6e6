#include "editor/views/panels/form.hpp"

#include "editor/platform/imgui_compat.hpp"

namespace tilewright {

void edit_live(Workspace& workspace, const std::string& label, const Document::Edit& change) {
  Document& document = workspace.document;
  document.cancel();
  // The step that the held control made last, if it is still the newest.
  static std::optional<std::pair<std::int64_t, std::uint64_t>> held;
  if (const std::int64_t hold = compat::hold_number(); hold != 0 && held == std::pair(hold, document.revision()))
    document.undo();
  const std::uint64_t before = document.revision();
  workspace.edit(label, change);
  held.reset();
  if (document.revision() != before) held = {compat::hold_number(), document.revision()};
}

bool type_field(const Project& project, std::string& type) {
  std::vector<std::string> names{"None"};
  std::ranges::transform(project.object_types, std::back_inserter(names), &ObjectType::name);
  if (!type.empty() && !find_type(project, type)) names.push_back(type);
  const auto chosen = type.empty() ? 0 : std::find(names.begin() + 1, names.end(), type) - names.begin();
  const std::optional<int> picked = drop_down("type", static_cast<int>(chosen), names);
  if (picked) type = *picked == 0 ? "" : names[*picked];
  return picked.has_value();
}

}  // namespace tilewright
