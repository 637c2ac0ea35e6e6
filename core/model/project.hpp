#pragma once

#include <vector>

#include "core/base/shared.hpp"
#include "core/model/map.hpp"
#include "core/model/tileset.hpp"

namespace tilewright {

// How tiles are numbered wherever a user sees or exports them.
struct Numbering {
  int first = 0;
  int empty = -1;
  bool operator==(const Numbering&) const = default;
};

// Plain data that is cheap to copy: the bulk is shared until it is edited.
struct Project {
  std::vector<Shared<Tileset>> tilesets;
  std::vector<Shared<Map>> maps;  // At least one.
  Numbering numbering;
  UnknownFields unknown;
  bool operator==(const Project&) const = default;
};

// Names a layer across edits, which a pointer cannot.
struct LayerRef {
  MapId map{};
  LayerId layer{};
  bool operator==(const LayerRef&) const = default;
};

// Null where there is none.
const Map* find_map(const Project& project, MapId id);
const Layer* find_layer(const Project& project, LayerRef ref);
const Tileset* find_tileset(const Project& project, TilesetId id);

// These unshare what they return, which is valid until the project is next copied. An unknown id throws an `Error`.
Map& edit_map(Project& project, MapId id);
Layer& edit_layer(Project& project, LayerRef ref);
TileLayer& edit_tiles(Project& project, LayerRef ref);
Tileset& edit_tileset(Project& project, TilesetId id);

// Every tile layer of every map.
std::vector<LayerRef> all_tile_layers(const Project& project);

}  // namespace tilewright
