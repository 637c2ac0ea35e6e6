#pragma once

#include <functional>

#include "core/formats/tiled/element.hpp"
#include "core/model/project.hpp"

namespace tilewright::tiled {

// A global tile id holds flips in its top four bits.
struct Gid {
  std::uint32_t number = 0;
  Flips flips = 0;

  static Gid of(std::uint32_t bits) { return {bits & 0x0FFFFFFF, reversed_flips(bits >> 28)}; }
  std::uint32_t bits() const { return number | reversed_flips(flips) << 28; }
};

// What objects refer to outside themselves. The shapes on a tile have none of it.
struct ObjectLinks {
  std::function<TileRef(std::uint32_t number)> tile_of;  // May throw an `Error`.
  std::function<std::uint32_t(TileRef tile)> number_of;
  std::function<const Object*(const Path& file)> template_in;  // Null if it cannot be read.
};

// An instance of a template gets the template's values wherever it has none of its own.
Object read_object(Reading element, const Project& types, const ObjectLinks& links);
// It is written as an instance again unless `links` has no templates.
void write_object(Writing element, const Object& object, const ObjectLinks& links);

// "type", or "class" as Tiled 1.9 alone spelled it for objects and tiles.
void read_type(Reading& element, std::string& type, Notes& notes);
const char* type_attribute(const Notes& notes);

}  // namespace tilewright::tiled
