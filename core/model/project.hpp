#pragma once

#include <cstdint>
#include <functional>
#include <set>
#include <vector>

#include "core/base/shared.hpp"
#include "core/model/layer_tree.hpp"
#include "core/model/rules.hpp"
#include "core/model/tileset.hpp"

namespace tilewright {

// How tiles are numbered wherever a user sees or exports them.
struct Numbering {
  int first = 0;
  int empty = -1;
  bool operator==(const Numbering&) const = default;
};

// A format's options by name, as the text that the command line would hold.
using OptionValues = std::map<std::string, std::vector<std::string>, std::less<>>;

// An export that the project remembers.
struct ExportTarget {
  std::string format;
  Path path;
  OptionValues options;
  bool on_save = false;
  Path script;  // What writes it, where the format is a script.
  UnknownFields unknown;
  bool operator==(const ExportTarget&) const = default;
};

// Plain data that is cheap to copy: the bulk is shared until it is edited.
struct Project {
  std::vector<Shared<Tileset>> tilesets;
  std::vector<Shared<Map>> maps;  // At least one.
  Numbering numbering;
  std::vector<ExportTarget> exports;
  std::vector<ObjectType> object_types;
  std::vector<EnumType> enums;
  std::vector<Shared<Map>> stamps;  // Saved brushes, each a small map of tile layers.
  std::vector<Shared<RuleSet>> rule_sets;
  Properties properties;
  UnknownFields unknown;
  Notes tiled;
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
const Tileset* find_tileset_named(const Project& project, std::string_view name);
const RuleSet* find_rule_set(const Project& project, std::string_view name);

// These unshare what they return, which is valid until the project is next copied. An unknown id throws an `Error`.
Map& edit_map(Project& project, MapId id);
Layer& edit_layer(Project& project, LayerRef ref);
TileLayer& edit_tiles(Project& project, LayerRef ref);
Tileset& edit_tileset(Project& project, TilesetId id);

// Null where there is none.
const ObjectType* find_type(const Project& project, std::string_view name);
const EnumType* find_enum(const Project& project, std::string_view name);
// `Tile{}` for one of which nothing is known.
const Tile& tile_at(const Project& project, TileRef tile);

// Its own properties over its tile's, over those of its type or its tile's type.
Properties resolved_properties(const Project& project, const Object& object);
// Its own type, or else its tile's.
const std::string& type_name_of(const Project& project, const Object& object);

// Those of tilesets, tiles and image layers.
std::set<Path> images_of(const Project& project);

// Calls `visit` for each id by which a layer, object, type or rule refers to a tileset. It may change them.
void edit_tileset_references(Project& project, const std::function<void(TilesetId&)>& visit);

// The cells that count towards the limit of a project, less those of the maps and stamps that `other` shares.
std::int64_t cells_beyond(const Project& project, const Project& other = {});

// Every tile layer of every map.
std::vector<LayerRef> all_tile_layers(const Project& project);

}  // namespace tilewright
