#pragma once

#include <set>

#include "core/edit/layer_rows.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The active map's layers as a tree, top first.
class LayersPanel {
 public:
  explicit LayersPanel(Workspace& workspace) : workspace_(workspace) {}

  // Fills the rest of the current window.
  void draw();

 private:
  void draw_row(MapId map, const LayerRow& row);
  void draw_name(LayerRef ref, const Layer& layer, float width);
  void draw_name_field(LayerRef ref, const Layer& layer, float width);
  void follow_drag(const Map& map, const std::vector<LayerRow>& rows, ScreenPoint corner);
  void draw_buttons();

  Workspace& workspace_;
  std::set<LayerId> folded_;
  std::optional<std::string> new_name_;
  std::optional<LayerId> dragged_;
  LayerId last_active_{};
};

}  // namespace tilewright
