#pragma once

// The options object of the @basementuniverse/tile-map component, in the JSON form that its content processor takes.

#include "core/formats/format.hpp"

namespace tilewright {

Format tile_map_format();

Project read_tile_map(const ReadRequest& request);
void write_tile_map(const WriteRequest& request);

// The unknown field of a map, layer or tile whose object holds the component's options that the model has no place for.
inline constexpr std::string_view tile_map_extras = "tileMap";

}  // namespace tilewright
