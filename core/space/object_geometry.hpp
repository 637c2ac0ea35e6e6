#pragma once

// Where objects are in the world. Layer offsets are not included.

#include <map>
#include <optional>
#include <vector>

#include "core/model/project.hpp"
#include "core/space/projection.hpp"

namespace tilewright {

// Clockwise, about the origin.
WorldPoint turned(WorldPoint point, double degrees);

// Takes an object's own coordinates, which start at its position and turn with it, to the world.
// Shapes lie on the ground of an isometric map; tiles and text stand upright.
struct ObjectFrame {
  WorldPoint origin;
  WorldPoint across;  // One unit of x.
  WorldPoint down;    // One unit of y.
  ObjectRect box;     // Around the figure. A tile's art fills it.

  WorldPoint to_world(ObjectPoint local) const {
    return {origin.x + local.x * across.x + local.y * down.x, origin.y + local.x * across.y + local.y * down.y};
  }
  ObjectPoint to_local(WorldPoint point) const;
  // The corners of `box`, clockwise from its top left.
  std::vector<WorldPoint> corners() const;
};

ObjectFrame frame_of(const Project& project, const Projection& projection, const Object& object);
// The place in a tile object's box that its position names.
Anchor object_anchor(const Project& project, const Projection& projection, const Object& object);

// The figure's edge. It is closed, except for a polyline and for a point, which is one position.
std::vector<WorldPoint> outline_of(const ObjectFrame& frame, const Object& object);
WorldRect bounds_of(const std::vector<WorldPoint>& points);

// Whether `point` is inside the figure, or within `tolerance` of its edge.
bool touches(const ObjectFrame& frame, const Object& object, WorldPoint point, double tolerance);

// Its type's colour, or else its layer's.
Color color_of(const Project& project, const ObjectLayer& layer, const Object& object);

// Finds objects by place. It keeps the bounds of each page of objects, so an edit costs only its own pages.
class ObjectIndex {
 public:
  // Those of one of the map's object layers whose bounds touch `area`, hidden ones too, from back to front.
  std::vector<const Object*> find(const Project& project, const Map& map, const Layer& layer, const WorldRect& area);
  // As many, but quicker.
  std::size_t count(const Project& project, const Map& map, const Layer& layer, const WorldRect& area);
  // Around all of the layer's objects, with a pixel to spare so that a point counts.
  WorldRect bounds(const Project& project, const Map& map, const Layer& layer);

 private:
  struct PageBounds {
    PagedList<Object>::Page page;
    WorldRect all;
    std::vector<WorldRect> each;
  };

  const std::vector<PageBounds>& bounds_for(const Project& project, const Map& map, const Layer& layer);

  std::optional<Projection> projection_;
  std::vector<Shared<Tileset>> tilesets_;
  std::map<LayerId, std::vector<PageBounds>> layers_;
};

}  // namespace tilewright
