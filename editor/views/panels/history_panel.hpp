#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// Every step that can be undone or redone. A click goes there.
class HistoryPanel {
 public:
  explicit HistoryPanel(Workspace& workspace) : workspace_(workspace) {}

  // Fills the rest of the current window.
  void draw();

 private:
  Workspace& workspace_;
  int followed_ = -1;  // The step that the list last scrolled to.
};

}  // namespace tilewright
