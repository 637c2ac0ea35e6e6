#include "editor/views/main_view.hpp"

#include "editor/actions/bindings.hpp"
#include "editor/platform/imgui_compat.hpp"
#include "editor/views/bars.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/icons.hpp"
#include "editor/widgets/layout.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/changed_files.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"

namespace tilewright {

void MainView::draw(const FrameInput& input) {
  take_input(input);
  workspace_.settle();
  const ScreenRect window = rect_at({}, ImGui::GetIO().DisplaySize);
  ImGui::SetNextWindowPos({});
  ImGui::SetNextWindowSize(ImGui::GetIO().DisplaySize);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FrameBorderSize, 0);
  ImGui::Begin("main", nullptr,
               ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoBackground |
                   ImGuiWindowFlags_MenuBar | ImGuiWindowFlags_NoBringToFrontOnFocus |
                   ImGuiWindowFlags_NoScrollWithMouse | ImGuiWindowFlags_NoNav);
  ImGui::PopStyleVar(4);

  const ScreenRect toolbar{0, ImGui::GetFrameHeight(), window.right, ImGui::GetFrameHeight() + px(44)};
  const ScreenRect status{0, window.bottom - px(28), window.right, window.bottom};
  ImGui::BeginDisabled(workspace_.replacing_jobs > 0);
  draw_menu_bar(workspace_);
  ScreenRect canvas{0, toolbar.top, window.right, status.top};
  workspace_.at_start = workspace_.at_start && workspace_.document.step_count() == 0;
  const bool at_start = workspace_.at_start;
  if (at_start) start_.draw(canvas);
  if (!at_start) draw_toolbar(workspace_, toolbar);
  ImGui::EndDisabled();
  if (!at_start) canvas = draw_editing({0, toolbar.bottom, window.right, status.top}, input);
  draw_status_bar(workspace_, status, workspace_.hovered_cell);
  dialogs_.draw(input.chord);
  ImGui::End();
  // Over a dialog it goes at the top, away from the buttons.
  draw_notice(dialogs_.any_open() ? ScreenRect{0, 0, window.right, px(80)} : canvas);
  if (std::exchange(workspace_.wants_paste, false)) {
    const char* text = ImGui::GetClipboardText();
    workspace_.attempt([&] { paste(workspace_, text ? text : ""); });
  }
  if (!dialogs_.any_open()) follow_files(workspace_);
  if (workspace_.jobs.running() || !workspace_.requests.empty()) request_frame(0.1);
  keep_for_recovery(workspace_);
  if (const auto copied = std::exchange(workspace_.to_clipboard, {})) ImGui::SetClipboardText(copied->c_str());
}

ScreenRect MainView::draw_editing(const ScreenRect& room, const FrameInput& input) {
  ImGui::BeginDisabled(workspace_.replacing_jobs > 0);
  ScreenRect canvas = draw_panels(room);
  if (!workspace_.panels_hidden) {
    const double top = std::exchange(canvas.top, canvas.top + ImGui::GetFrameHeight() + px(5));
    draw_map_tabs(workspace_, {canvas.left, top, canvas.right, canvas.top});
    const double options = std::exchange(canvas.top, canvas.top + ImGui::GetFrameHeight() + px(7));
    draw_tool_options(workspace_, {canvas.left, options, canvas.right, canvas.top});
  }
  ImGui::EndDisabled();
  workspace_.settle();
  canvas_.draw(canvas, input);
  workspace_.hovered_cell = canvas_.hovered();
  if (!workspace_.world_view) aids_.draw(canvas_.hovered().has_value(), canvas_.painter());
  return canvas;
}

void MainView::take_input(const FrameInput& input) {
  if (input.chord == "Escape" && compat::close_menu()) return dialogs_.ignore_keys();
  if (workspace_.replacing_jobs > 0) {
    if (input.chord == "Escape" || input.close_requested) workspace_.jobs.running()->progress.cancel();
    return;
  }
  open_dropped(workspace_, input.dropped);
  if (input.close_requested) run_action(find_action("file.quit"), workspace_);
  if (input.chord.empty() || compat::popup_above()) return;
  const Action* action = action_for_chord(input.chord, workspace_.settings.keys);
  // A text field keeps every key but those that save or export.
  if (ImGui::GetIO().WantTextInput && !(action && action->id.starts_with("file.") && input.chord.starts_with("Ctrl+")))
    return;
  const bool types_instead =
      action && action->id.starts_with("stamp.recall") && input.chord.size() == 1 &&
      (!is_enabled(*action, workspace_) || (palette_.wants_digits() && !workspace_.panels_hidden));
  if (action && !types_instead) {
    if (!input.repeated || action->repeats) run_action(*action, workspace_);
  } else if (input.chord.size() == 1 && input.chord[0] >= '0' && input.chord[0] <= '9' &&
             !workspace_.document.drafting()) {
    workspace_.panels_hidden = false;
    palette_.type_digit(input.chord[0]);
  }
}

ScreenRect MainView::draw_panels(const ScreenRect& room) {
  if (workspace_.panels_hidden) return room;
  Settings& settings = workspace_.settings;
  const auto width_of = [&](int setting, float least, double most) {
    return std::floor(std::min<double>(std::max(px(static_cast<float>(setting)), px(least)), most));
  };
  // Neither panel reaches the middle of the window. A narrow one takes what the side panel's tabs and the canvas's
  // bars need from the palette.
  const double whole = room.width();
  const double side = width_of(settings.side_width, 232, std::clamp<double>(px(232), whole * 0.28, whole * 0.38));
  const double canvas = std::clamp<double>(px(360), whole * 0.28, whole * 0.375);
  const double palette = width_of(settings.palette_width, 200, std::min(whole * 0.42, whole - side - canvas));
  const ScreenRect left{room.left, room.top, room.left + palette, room.bottom};
  const ScreenRect right{room.right - side, room.top, room.right, room.bottom};
  const float handle = px(4);
  if (const auto x = splitter("left", {left.right - handle, room.top, left.right, room.bottom})) {
    settings.palette_width = std::max(0, floor_to_int(*x / theme().scale));
  }
  if (const auto x = splitter("right", {right.left, room.top, right.left + handle, room.bottom})) {
    settings.side_width = std::max(0, floor_to_int((room.right - *x) / theme().scale));
  }
  side_.draw({right.left + handle, right.top, right.right, right.bottom});
  palette_.draw({left.left, left.top, left.right - handle, left.bottom});
  return {left.right, room.top, right.left, room.bottom};
}

void MainView::draw_notice(const ScreenRect& canvas) {
  if (!workspace_.notice) return;
  Notice& notice = *workspace_.notice;
  const bool warning = notice.tone == Notice::Tone::warning;
  if (!notice.shown_at) notice.shown_at = now();
  const double left = *notice.shown_at + (warning ? 6 : 3) - now();
  if (left <= 0) return workspace_.notice.reset();
  request_frame(left);
  const float wrap = std::max(px(200), static_cast<float>(canvas.width()) - px(100));
  const ImVec2 words = ImGui::CalcTextSize(shown_text(notice.text).c_str(), nullptr, false, wrap);
  const ScreenPoint size{words.x + px(56), words.y + px(20)};
  const ScreenRect plate = rect_at(
      to_imgui({std::round(canvas.centre().x - size.x / 2), std::max<double>(px(8), canvas.bottom - px(20) - size.y)}),
      to_imgui(size));
  ImDrawList& list = *ImGui::GetForegroundDrawList();
  list.AddRectFilled(corner_of(plate.grown(1)), far_corner_of(plate.grown(1)), colors().control_hover, px(9));
  list.AddRectFilled(corner_of(plate), far_corner_of(plate), colors().popup, px(8));
  list.AddText(to_imgui(plate.origin() + ScreenPoint{px(14), px(10)}), warning ? colors().warning : colors().good,
               warning ? icon::warning : icon::done);
  list.AddText(nullptr, 0, to_imgui(plate.origin() + ScreenPoint{px(40), px(10)}), colors().text,
               shown_text(notice.text).c_str(), nullptr, wrap);
}

}  // namespace tilewright
