#pragma once

// Tiled's maps, read and written, and its tilesets, templates, worlds and projects, read. docs/tiled.md describes them.

#include <string>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

std::vector<Format> tiled_formats();

// Gives a tileset whose file could not be read the contents of `file`. Its cells keep their indices.
void locate_tileset(Project& project, TilesetId id, const Path& file, Warnings& warnings);
// The tileset in a .tsx or .tsj file, which it goes on referring to.
Tileset read_tiled_tileset(const Path& file, const Project& types, Warnings& warnings);
// For a version of a map whose wider sheet has yet to arrive: a tileset that it holds gets the columns that it states,
// where those are more than the image has and than `base` states.
void trust_stated_columns(Project& version, const Project& base);

// Not for users: the tileset files that earlier saves of this document have rewritten. They must follow an undo too.
extern const Option rewritten_option;

namespace tiled {
std::string types_fingerprint(const Project& project);
std::vector<std::string> losses(const Project& project);
Project read_world(const ReadRequest& request);
}  // namespace tiled

}  // namespace tilewright
