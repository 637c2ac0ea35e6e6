#include "editor/app/app.hpp"

#include "core/base/files.hpp"
#include "editor/widgets/frames.hpp"
#include "editor/widgets/scripts.hpp"
#include "editor/widgets/theme.hpp"
#include "editor/workspace/project_files.hpp"
#include "editor/workspace/recovering.hpp"
#include "editor/workspace/views.hpp"

namespace tilewright {

App::App(const Settings& settings, const Path& file)
    : workspace_(settings, Window::wake), window_(start_opening(file)), view_(workspace_) {
  follow_scale();
}

// Returns the size for the window.
Size App::start_opening(const Path& file) {
  if (!file.empty()) open_file(workspace_, file);
  return workspace_.settings.window;
}

void App::follow_scale() {
  const int percent = workspace_.settings.interface_scale;
  const float scale = percent > 0 ? static_cast<float>(percent) / 100 : window_.content_scale();
  const std::pair scales(std::clamp(scale, 0.75F, 4.0F), window_.pixel_ratio());
  const bool light = workspace_.settings.light_theme;
  if (scales_ == scales && light_ == light && !glyphs_are_waiting()) return;
  scales_ = scales;
  light_ = light;
  apply_theme(scales.first, scales.second, light);
  renderer_.load_fonts();
}

void App::step() {
  window_.wait(wait_);
  wait_ = frame();
}

double App::frame() {
  // Dear ImGui shows some results of a change only in the frames after it.
  constexpr int frames_to_settle = 2;
  if (workspace_.jobs.poll() || window_.has_events()) frames_owed_ = std::max(frames_owed_, frames_to_settle);
  follow_scale();
  const double start = now();
  const bool renaming = workspace_.renaming.has_value();
  const FrameInput input = window_.begin_frame();
  ImGui::NewFrame();
  const int dialogs = view_.dialogs_opened();
  const int popups = compat::open_popups();
  view_.draw(input);
  // What is typed next is for a field that does not have the keyboard yet.
  if (view_.dialogs_opened() != dialogs || compat::open_popups() > popups || !workspace_.requests.empty() ||
      workspace_.renaming.has_value() != renaming) {
    window_.hold_events();
    frames_owed_ = frames_to_settle + 2;
  }
  compat::count_holds();
  ImGui::Render();
  // Each press and release has a frame of its own. Showing those that are out of date would only delay the last.
  constexpr int most_unshown = 8;
  frames_unshown_ = frames_unshown_ < most_unshown && window_.has_presses() ? frames_unshown_ + 1 : 0;
  if (frames_unshown_ == 0) {
    renderer_.draw(colors().panel);
    window_.present();
  }
  workspace_.frame_seconds = now() - start;
  window_.set_title(workspace_.title());
  workspace_.settings.window = window_.size();
  const double wait = take_frame_request();
  if (frames_owed_ == 0) return wait;
  --frames_owed_;
  return 0;
}

void run_editor(const Path& file) {
  const Path settings_file = settings_folder() / "settings.json";
  App app(load_settings(settings_file), file);
  Workspace& workspace = app.workspace();
  const auto lasting = [&] { return std::tie(workspace.settings.recent_files, workspace.settings.keys); };
  std::tuple<std::vector<Path>, KeyBindings> remembered = lasting();
  const auto remember = [&] { workspace.attempt([&] { save_settings(workspace.settings, settings_file); }); };
  // A file that opens quickly is there in the first frame.
  workspace.jobs.wait_for(std::chrono::milliseconds(150));
  workspace.at_start = file.empty();
  workspace.recovery.emplace(recovery_folder(), Window::wake);
  workspace.watcher.start();
  offer_lost_work(workspace);
  while (!workspace.quitting) {
    app.step();
    if (remembered == lasting()) continue;
    remembered = lasting();
    remember();
  }
  workspace.recovery->discard();
  remember_view(workspace);
  remember();
}

}  // namespace tilewright
