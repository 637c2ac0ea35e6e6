#include "core/query/cell_report.hpp"
#include "editor/actions/action.hpp"
#include "editor/platform/keys.hpp"
#include "editor/views/bars.hpp"
#include "editor/widgets/controls.hpp"
#include "editor/widgets/drawing.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/theme.hpp"

namespace tilewright {
namespace {

// Each reading keeps at least `width`, so that the line holds still as the pointer moves.
void reading(std::string_view name, const std::string& value, float width) {
  const float start = ImGui::GetCursorPosX();
  text(name, colors().text_dim);
  ImGui::SameLine(0, px(6));
  text(value, 0, theme().strong);
  ImGui::SameLine(0, px(16));
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX(), start + px(width)));
}

std::string describe_flips(Flips flips) {
  return fmt::format("{}{}{}{}", flips & flip_horizontal ? "H" : "", flips & flip_vertical ? "V" : "",
                     flips & flip_diagonal ? "D" : "", flips & turn_120 ? "R" : "");
}

void cell_readings(const CellReport& cell) {
  reading("Column", fmt::format("{}", cell.column), 100);
  reading("Row", fmt::format("{}", cell.row), 76);
  if (cell.flat_index >= 0) reading("Index", fmt::format("{}", cell.flat_index), 100);
  reading(cell.is_value ? "Value" : "Tile", fmt::format("{}", cell.number), 0);
  if (cell.cell.flips() != 0)
    reading("Flips", fmt::format("{} ({})", cell.cell.flips(), describe_flips(cell.cell.flips())), 0);
  const Tile* tile = cell.tileset ? find_tile(*cell.tileset, cell.cell.index()) : nullptr;
  if (tile && !tile->name.empty()) return text(tile->name, colors().text_dim);
  text(cell.tileset ? cell.tileset->name : "empty", colors().text_faint);
}

const Action& action_in_use(const Workspace& workspace) {
  if (workspace.world_view) return find_action("map.world");
  if (!on_objects(workspace)) return find_action(fmt::format("tool.{}", workspace.toolbox.tool().id));
  const std::optional<Object>& placing = workspace.object_tool.placing;
  if (!placing) return find_action("tool.objects");
  return find_action(fmt::format("place.{}", figure_names[static_cast<int>(placing->figure)]));
}

std::string tool_hint(const Workspace& workspace) {
  const std::optional<Object>& placing = workspace.object_tool.placing;
  const Action& tool = action_in_use(workspace);
  if (tool.id == "place.tile" && placing && !placing->type.empty())
    return fmt::format("{}: Click to place one.", placing->type);
  return fmt::format("{}: {}", tool.label, key_words(tool.hint));
}

// Work that ends quickly is not shown at all.
bool job_progress(Jobs::Job* job) {
  if (!job) return false;
  request_frame(0.05);
  if (std::chrono::steady_clock::now() - job->started < std::chrono::milliseconds(150)) return false;
  text(job->progress.cancelled() ? "Cancelling…" : job->label + "…");
  ImGui::SameLine();
  ImGui::Dummy({px(180), ImGui::GetFontSize()});
  ScreenRect bar = last_item_rect();
  bar = {bar.left, bar.centre().y - px(3), bar.right, bar.centre().y + px(3)};
  fill_rect(bar, colors().control, px(3));
  const double done = job->progress.fraction();
  const double width = bar.width();
  // Until the work can tell how far it is, a short piece goes to and fro.
  if (done == 0) bar.left += width * 0.375 * (1 - std::cos(now() * 3));
  bar.right = bar.left + width * (done == 0 ? 0.25 : std::clamp(done, 0.04, 1.0));
  fill_rect(bar, colors().accent, px(3));
  ImGui::SameLine();
  if (icon_button("cancel", icon::close, false, ImGui::GetFontSize())) job->progress.cancel();
  tooltip("Cancel");
  return true;
}

}  // namespace

void draw_status_bar(Workspace& workspace, const ScreenRect& place, std::optional<CellPoint> hovered) {
  const float margin = std::round((static_cast<float>(place.height()) - ImGui::GetFontSize()) / 2);
  begin_panel("status", place, {px(12), margin}, no_scrolling);
  const Document& document = workspace.document;
  const Map map = document.grid();
  const double percent = workspace.camera.zoom * 100;
  const std::string summary = fmt::format("{}{} × {} cells      {:.{}f}%", map.geometry.infinite ? "Infinite, " : "",
                                          map.bounds.width(), map.bounds.height(), percent, percent < 10 ? 2 : 0);
  const ScreenRect inside{place.left + px(12), place.top, place.right - px(12), place.bottom};
  if (!workspace.at_start) draw_text(inside, summary, colors().text_dim, 1);
  if (!job_progress(workspace.jobs.running()) && !workspace.at_start) {
    if (const auto cell = hovered ? report_cell(document.project(), document.active(), *hovered) : std::nullopt) {
      cell_readings(*cell);
    } else {
      draw_text({inside.left, inside.top, inside.right - px(240), inside.bottom}, tool_hint(workspace),
                colors().text_dim);
    }
  }
  fill_rect({place.left - px(12), place.top, place.right + px(12), place.top + 1}, colors().line);
  ImGui::EndChild();
}

}  // namespace tilewright
