#pragma once

// The fields of the project file that say where a map's cells are.

#include <functional>

#include "core/base/grid_algorithms.hpp"
#include "core/formats/json/json_reader.hpp"
#include "core/formats/json/json_writer.hpp"
#include "core/model/map.hpp"

namespace tilewright {

// "left", "top", "width" and "height", of a map or of a chunk.
CellRect read_area(JsonValue& json);
void write_area(JsonWriter& json, const CellRect& area);

// The map's bounds, cell size and geometry. `map.tile` holds the default on entry.
void read_geometry(JsonValue& json, Map& map);
void write_geometry(JsonWriter& json, const Map& map);

// Calls `write(area)` to put a layer's arrays into the open object: once for a finite map, and for an infinite one
// once for each entry of a list of "chunks", so that the file's size follows the cells that are used.
template <class T, class Write>
void write_areas(JsonWriter& json, const Map& map, const Grid<T>& cells, Write write) {
  if (!map.geometry.infinite) return write(map.bounds);
  json.key("chunks").begin_array();
  cells.for_each_chunk([&](CellPoint origin, const Shared<Chunk<T>>& chunk) {
    const CellRect area = differing_cells<T>(origin, chunk.get(), nullptr);
    json.begin_object();
    write_area(json, area);
    write(area);
    json.end();
  });
  json.end();
}

// Calls `visit(holder, area)` for the layer itself, which may hold arrays of the map's size, and for each chunk.
void for_each_area(JsonValue& layer, const Map& map, const std::function<void(JsonValue&, const CellRect&)>& visit);

// Joins the grids that `read(holder, area)` gives.
template <class T, class Read>
Grid<T> read_areas(JsonValue& layer, const Map& map, Read read) {
  Grid<T> cells;
  for_each_area(layer, map, [&](JsonValue& holder, const CellRect& area) { overlay(cells, read(holder, area)); });
  return cells;
}

}  // namespace tilewright
