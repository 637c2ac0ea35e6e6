#pragma once

// Changes to one object that are given in the world, whatever its rotation and the map's projection.

#include "core/space/object_geometry.hpp"

namespace tilewright {

// Rounded to a hundredth of a pixel, so that dragging leaves tidy numbers in files. The edits below all do this.
ObjectPoint tidy(ObjectPoint point);

void place_at(Object& object, const Projection& projection, WorldPoint position);

// Makes the figure fill `box`, which is in the coordinates of the object's `frame` as it was.
void set_box(Object& object, const ObjectFrame& frame, const Projection& projection, const ObjectRect& box);

void rotate_about(Object& object, const Projection& projection, WorldPoint centre, double degrees);

// Mirrors a tile's art, or a polygon's points within their box.
void flip(Object& object, Flips axis);

// What clicking on the map places.
Object object_of_type(const Project& project, const ObjectType& type);
Object object_of_tile(const Project& project, TileRef tile);
Object object_of_figure(Figure figure, Size cell);

}  // namespace tilewright
