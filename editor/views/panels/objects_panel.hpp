#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// A searchable list of the active map's objects. A click selects one and brings it into view.
class ObjectsPanel {
 public:
  explicit ObjectsPanel(Workspace& workspace) : workspace_(workspace) {}

  // Fills the rest of the current window.
  void draw();

 private:
  void choose(const FoundObject& found);

  Workspace& workspace_;
  std::string search_;
  // What was found, and the project that it points into.
  std::tuple<std::uint64_t, const Map*, std::string> searched_;
  Project project_;
  std::vector<FoundObject> found_;
};

}  // namespace tilewright
