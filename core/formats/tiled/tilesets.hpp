#pragma once

#include "core/formats/tiled/element.hpp"
#include "core/model/project.hpp"

namespace tilewright::tiled {

// Columns and tile counts follow the real images, as in Tiled. The tileset has no id yet.
Tileset read_tileset(Reading element, const Project& types, Warnings& warnings);
// A <tileset> that holds it, with no first id.
void write_tileset(Writing element, const Tileset& tileset);

// From a .tsx or .tsj file, which it then refers to. Throws an `Error` that names the file.
Tileset read_tileset_file(const Path& file, const Project& types, Warnings& warnings);
// Stands in for one whose file cannot be read, and keeps the reference.
Tileset missing_tileset(const Path& file, Size tile);

// Tells tilesets apart by all that their file would hold.
std::string fingerprint(const Tileset& tileset);
// Whether it differs from what was read from its file.
bool is_edited(const Tileset& tileset);

// The width and height of the image that a <tileset>, <tile> or <imagelayer> shows, and its other attributes.
struct ImageReference {
  Path file;
  Size size;  // The real one, if the file can be read.
  std::optional<Color> color_key;
};
ImageReference read_image_reference(const Reading& owner, Notes& notes, Warnings& warnings);
void write_image_reference(Writing& owner, const ImageReference& image, const Notes& notes);

// Wang sets, and the terrains that Tiled had before 1.5.
void read_terrain_sets(const Reading& element, const Project& types, Tileset& tileset);
void write_terrain_sets(Writing& element, const Tileset& tileset);

}  // namespace tilewright::tiled
