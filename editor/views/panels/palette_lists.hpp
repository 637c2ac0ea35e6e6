#pragma once

// What the palette offers on layers that are not painted with tiles.

#include "editor/views/tile_picture.hpp"
#include "editor/workspace/workspace.hpp"

namespace tilewright {

// The values of the active value layer. Fills the rest of the current window.
void draw_values(Workspace& workspace, const Tileset& values);

// The shapes and the project's object types, to place on the active object layer.
void draw_object_choices(Workspace& workspace, TilePictures& pictures);

}  // namespace tilewright
