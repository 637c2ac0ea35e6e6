#pragma once

#include "core/render/camera.hpp"
#include "core/render/draw_options.hpp"
#include "core/tools/object_tool.hpp"
#include "editor/views/tile_picture.hpp"

namespace tilewright {

// Shows shape objects as crisp lines and feeds the object tool. The canvas and the collision editor each have one.
class ObjectPointer {
 public:
  explicit ObjectPointer(ImageStore& images) : pictures_(images) {}

  // May throw what the tool throws.
  void use(ObjectTool& tool, Document& document, const Camera& camera, bool hovered);

  // Whether there are few enough in view for `draw_shapes`. Otherwise the map's pages should hold them.
  bool few_in_view(const Snapshot& shown, const Camera& camera, const DrawOptions& options);
  void draw_shapes(const Snapshot& shown, const Camera& camera, const DrawOptions& options, bool labels);
  // The selection with its handles, and what is under the pointer or about to be placed there.
  void draw_tool(ObjectTool& tool, const Document& document, const Camera& camera, bool hovered);

 private:
  void draw_ghost(const ObjectTool& tool, const Snapshot& shown, const Camera& camera);

  ObjectIndex index_;
  TilePictures pictures_;
  std::optional<ImGuiMouseButton> button_;
};

}  // namespace tilewright
