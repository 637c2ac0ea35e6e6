#pragma once

#include "editor/views/mask_outline.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// Marks the cells and objects in view that show one of the brush's tiles, while that is asked for.
class TileUses {
 public:
  void draw(Workspace& workspace);

 private:
  struct Key {
    Shared<Map> map;
    std::vector<TileRef> tiles;
    CellRect area;
    bool operator==(const Key&) const = default;
  };
  struct Marks {
    WorldPoint offset;
    std::vector<Segment> edges;
  };

  void find(const Project& project);

  Key key_;
  std::vector<Marks> layers_;
  bool too_many_ = false;
};

}  // namespace tilewright
