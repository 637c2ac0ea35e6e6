#pragma once

#include <functional>
#include <optional>
#include <string>

#include "core/tools/object_handles.hpp"
#include "core/tools/toolbox.hpp"

namespace tilewright {

// The pointer's work on layers that have no cells: it places, selects, moves, resizes and turns objects, and moves
// images and groups. Like the toolbox, it makes each gesture one step and ends when its draft is dropped.
class ObjectTool {
 public:
  std::optional<Object> placing;  // What a click places. With nothing, it selects.
  bool snaps = true;              // To the grid, and turns to 15 degrees. Control reverses this.
  double pixel = 1;               // The size of a screen pixel in the world.

  // A click that can do nothing throws an `Error` that says why. The secondary button ends a polygon, stops placing,
  // or removes the point under it.
  void press(Document& document, const Pointer& pointer, Button button = Button::primary);
  void move(Document& document, const Pointer& pointer);
  void release(Document& document);
  // Ends the polygon or polyline that is being drawn, which takes a click for each point.
  void finish(Document& document);
  bool drawing(const Document& document) const { return active(document) && !points_.empty(); }

  struct Hit {
    LayerId layer{};
    ObjectId object{};
  };
  // The topmost that can be seen and edited.
  std::optional<Hit> object_at(const Snapshot& snapshot, WorldPoint position);
  std::optional<Handle> handle_at(const Snapshot& snapshot, WorldPoint position);
  // `selection_bounds`, worked out again only after a change.
  WorldRect bounds(const Snapshot& snapshot);
  // `placing`, as a click here would leave it.
  Object placed_at(const Snapshot& snapshot, const Pointer& pointer) const;
  // The area being swept to select.
  std::optional<WorldRect> band(const Document& document) const { return active(document) ? band_ : std::nullopt; }

 private:
  using Drag = std::function<void(Snapshot& draft, const Pointer& now)>;

  bool active(const Document& document) const {
    return document.drafting() && drafts_ended_ == document.drafts_ended();
  }
  // `at_press` shows at once; `drag` is applied on top of it once the pointer has moved.
  void begin(Document& document, std::string label, Document::Edit at_press, Drag drag);
  WorldPoint snap(const Projection& projection, WorldPoint point, const Pointer& pointer) const;
  void place(Document& document);
  void add_point(Document& document);
  void show_points(Document& document, std::optional<WorldPoint> next) const;
  void drag_handle(Document& document, const Handle& handle);
  void drag_objects(Document& document, Hit hit);
  void sweep(Document& document);
  void drag_layer(Document& document);
  void remove_point(Document& document, int index) const;

  ObjectIndex index_;
  Snapshot measured_;
  WorldRect bounds_;
  std::optional<std::uint64_t> drafts_ended_;
  Pointer start_;
  bool moved_ = false;
  std::string label_;
  Document::Edit at_press_;
  Drag drag_;
  std::optional<WorldRect> band_;
  std::vector<WorldPoint> points_;
};

}  // namespace tilewright
