#include "editor/views/start_screen.hpp"

#include "core/document/samples.hpp"
#include "core/formats/io.hpp"
#include "core/render/sprites.hpp"
#include "editor/actions/bindings.hpp"
#include "editor/views/recent_files.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/project_files.hpp"

namespace tilewright {
namespace {

void heading(std::string_view words) {
  gap(10);
  text(words, colors().text_dim, theme().strong);
}

std::string kind_of(const Project& project) {
  if (project.maps.size() > 1) return fmt::format("{} maps", project.maps.size());
  return std::string(orientation_names[static_cast<int>(project.maps.front()->geometry.orientation)]);
}

}  // namespace

void StartScreen::draw(const ScreenRect& place) {
  const float width = std::min(px(1080), static_cast<float>(place.width()) - px(48));
  const float above = std::clamp((static_cast<float>(place.height()) - px(560)) / 2, px(16), px(120));
  begin_panel("start", place, {std::floor((static_cast<float>(place.width()) - width) / 2), std::floor(above)});
  text("Tilewright", 0, theme().title);
  wrapped_text("Drop a tile sheet or a map on this window, or paste an array from your code.", colors().text_dim);
  ImGui::BeginChild("beginnings", {std::min(px(320), std::floor(width * 0.42F)), 0});
  draw_beginnings();
  ImGui::EndChild();
  ImGui::SameLine(0, px(32));
  ImGui::BeginChild("samples", {0, 0});
  draw_samples();
  ImGui::EndChild();
  ImGui::EndChild();
}

void StartScreen::draw_beginnings() {
  heading("Start");
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
  for (const auto& [id, label] :
       {std::pair("file.new", "New project…"), std::pair("file.open", "Open…"),
        std::pair("tileset.add", "From a tile sheet…"), std::pair("edit.paste", "From a copied array"),
        std::pair("file.picture", "From a screenshot…")}) {
    const Action& action = find_action(id);
    if (list_row({label, action.icon, keys_of(action, workspace_.settings.keys)})) run_action(action, workspace_);
  }
  heading("Recent");
  gap(2);
  if (workspace_.settings.recent_files.empty())
    wrapped_text("The files that you open will be listed here.", colors().text_faint);
  recent_file_rows(workspace_, list_row);
  ImGui::PopStyleVar();
}

void StartScreen::draw_samples() {
  samples_.update(true, [this](bool, Progress& progress) {
    std::vector<Sample> samples;
    Warnings ignored;
    for (const Path& file : sample_projects()) {
      samples.push_back({to_text(file.stem()), read_project(file, {}, {images_, progress, ignored}).project});
      for (const Path& image : images_of(samples.back().project)) images_.get(image);
    }
    return samples;
  });
  if (!samples_.result() || samples_.result()->empty()) return;
  heading("Samples");
  const float spacing = px(12);
  const float room = ImGui::GetContentRegionAvail().x + spacing;
  const int columns = std::clamp(floor_to_int(room / px(180)), 1, 3);
  for (int i = 0; i < std::ssize(*samples_.result()); ++i) {
    if (std::ssize(painters_) == i) painters_.emplace_back(images_);
    if (i % columns != 0) ImGui::SameLine(0, spacing);
    draw_sample((*samples_.result())[i], painters_[i], std::floor(room / static_cast<float>(columns)) - spacing);
  }
}

void StartScreen::draw_sample(const Sample& sample, MapPainter& painter, float width) {
  const float caption = px(34);
  if (ImGui::InvisibleButton(sample.name.c_str(), {width, std::round(width * 0.62F) + caption}))
    workspace_.attempt([&] { open_file(workspace_, own_copy_of_sample(sample.name)); });
  tooltip(sample.name, {}, "Opens a copy that is yours to change.");
  const ScreenRect card = last_item_rect();
  fill_rect(card, ImGui::IsItemHovered() ? colors().control_hover : colors().well, px(8));
  const Map& map = *sample.project.maps.front();
  const WorldRect extent = to_rect(picture_extent(map));
  const ScreenRect place{card.left + px(5), card.top + px(5), card.right - px(5), card.bottom - caption};
  const Camera camera{place, extent.centre(),
                      std::min(place.width() / extent.width(), place.height() / extent.height())};
  painter.draw(sample.project, map.id, camera, 1, {.shapes = false, .values = false});
  const ScreenRect words{card.left + px(10), place.bottom, card.right - px(10), card.bottom};
  draw_text(words, sample.name, colors().text, 0, theme().strong);
  draw_text(words, kind_of(sample.project), colors().text_dim, 1);
}

}  // namespace tilewright
