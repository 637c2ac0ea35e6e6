#include "editor/views/panels/side_panel.hpp"

#include "editor/views/panels/inspectors.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/fields.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

struct Inspector {
  const char* label;
  void (*draw)(Workspace&, const Snapshot&);
};

// In the order of `Inspected`.
constexpr std::array<Inspector, 5> inspectors{{{"Layer", inspect_layer},
                                               {"Object", inspect_objects},
                                               {"Tile", inspect_tiles},
                                               {"Tileset", inspect_tileset},
                                               {"Map", inspect_map}}};

}  // namespace

void SidePanel::draw(const ScreenRect& place) {
  int& share = workspace_.settings.lists_percent;
  const double split = std::round(place.top + place.height() * std::clamp(share, 20, 85) / 100);
  if (const auto y = splitter("lists", {place.left, split, place.right, split + px(4)})) {
    share = std::clamp(floor_to_int((*y - place.top) / place.height() * 100 + 0.5), 20, 85);
  }
  fill_rect({place.left, split + px(2), place.right, split + px(2) + 1}, colors().line);
  // The inspector comes first, so that a name being typed there is taken before a click in a list changes the subject.
  draw_inspector({place.left, split + px(4), place.right, place.bottom});
  draw_lists({place.left, place.top, place.right, split});
}

void SidePanel::draw_lists(const ScreenRect& place) {
  begin_panel("lists", place, {px(8), px(6)}, no_scrolling);
  ImGui::SetCursorPosY(px(2));  // In line with the maps' tabs.
  if (workspace_.renaming) list_ = 0;
  const bool roomy = ImGui::GetContentRegionAvail().x >= px(240);
  list_ = tab_row("lists", list_, {"Layers", "Objects", "History", roomy ? "Problems" : icon::warning}).value_or(list_);
  if (!roomy) tooltip("Problems", {}, "Missing images, unknown tiles and broken references.");
  if (list_ == 0) layers_.draw();
  if (list_ == 1) objects_.draw();
  if (list_ == 2) history_.draw();
  if (list_ == 3) problems_.draw();
  ImGui::EndChild();
}

void SidePanel::draw_inspector(const ScreenRect& place) {
  begin_panel("inspector", place, {px(8), px(4)}, no_scrolling);
  const int subject = static_cast<int>(workspace_.inspected);
  std::vector<std::string> labels;
  std::ranges::transform(inspectors, std::back_inserter(labels), &Inspector::label);
  if (const std::optional<int> clicked = tab_row("subjects", subject, labels))
    workspace_.inspected = static_cast<Inspected>(*clicked);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(8), px(4)});
  ImGui::Indent(px(4));
  begin_form(inspectors[subject].label, {ImGui::GetContentRegionAvail().x, 0});
  inspectors[subject].draw(workspace_, Snapshot(workspace_.document.shown()));
  ImGui::EndChild();
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

}  // namespace tilewright
