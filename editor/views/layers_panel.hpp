#pragma once

#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The active map's layers, top first, and the settings of the active one.
class LayersPanel {
 public:
  explicit LayersPanel(Workspace& workspace) : workspace_(workspace) {}

  void draw(const ScreenRect& place);

 private:
  void draw_list(const Map& map);
  void draw_row(LayerRef ref, const Layer& layer);
  void draw_name_field(LayerRef ref, const Layer& layer, float width);
  void follow_drag(const Map& map, float list_top);
  void draw_settings(LayerRef ref, const Layer& layer);

  Workspace& workspace_;
  std::optional<std::string> new_name_;
  std::optional<LayerId> dragged_;
  LayerId last_active_{};
};

}  // namespace tilewright
