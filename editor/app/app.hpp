#pragma once

#include "editor/gpu/renderer.hpp"
#include "editor/platform/window.hpp"
#include "editor/views/main_view.hpp"

namespace tilewright {

// The editor in its window.
class App {
 public:
  // The file is read while the window opens.
  explicit App(const Settings& settings, const Path& file = {});

  Workspace& workspace() { return workspace_; }
  // For tests that drive it: whether events are waiting, and whether the top dialog could reach any file.
  bool has_events() const { return window_.has_events(); }
  void close_dialogs() { view_.close_dialogs(); }
  bool chooses_files() const { return view_.chooses_files(); }

  // Waits for something to happen, unless a frame is due, and draws one.
  void step();
  // Draws one frame now. Returns the seconds until the next is due, which may be infinite.
  double frame();

 private:
  void follow_scale();

  Size start_opening(const Path& file);

  Workspace workspace_;
  Window window_;
  Renderer renderer_;
  MainView view_;
  std::pair<float, float> scales_;  // Of the interface and of the pixels, as the fonts were built.
  bool light_ = false;
  int frames_unshown_ = 0;
  int frames_owed_ = 2;
  double wait_ = 0;
};

// Runs until the user quits. `file` may be empty.
void run_editor(const Path& file);

}  // namespace tilewright
