#pragma once

#include <map>

#include "core/formats/levels/level_import.hpp"

namespace tilewright {

// What an Ogmo project says about its levels. Making one adds its tilesets, sets of values, enums and object types to
// the import. Whatever a level names and the project lacks gets a stand-in.
class OgmoDefinitions {
 public:
  // The values that a level, an entity or a decal may have, with their defaults.
  using Fields = Properties;

  struct Entity {
    WorldPoint size{16, 16};
    WorldPoint origin;
    Fields fields;
  };

  // `json` is empty for a level whose project was not found.
  OgmoDefinitions(LevelImport& import, JsonValue json, Path folder);

  const Path& folder() const { return folder_; }
  double degrees(double angle) const;

  // Valid until the project's tilesets next change.
  const Tileset& tileset(const std::string& label, Size cell);
  TilesetId value_set(const std::string& layer, Size cell);
  // What a character of that grid layer stands for. 0 is empty, and digits are themselves.
  int value_of(const std::string& layer, const std::string& character);

  const Entity& entity(const std::string& name) { return entities_[name]; }
  const Fields& decal_fields(const std::string& layer) { return decal_fields_[layer]; }
  const Fields& level_fields() const { return level_fields_; }
  // The "values" of `holder`. `level_folder` is where paths that are relative to the level start.
  Properties values(JsonValue& holder, const Fields& fields, const Path& level_folder) const;

 private:
  struct Legend {
    TilesetId set{};
    std::map<std::string, int> values{{"0", 0}};
    int last = 9;  // Given to a character that is not a digit.
  };

  void read_tileset(JsonValue& json);
  void read_legend(JsonValue& json);
  void read_entity(JsonValue& json);
  Fields read_fields(JsonValue& holder, std::string_view key, const std::string& owner);
  PropertyValue typed_like(const JsonValue& json, const PropertyValue& model, const Path& level_folder) const;

  LevelImport& import_;
  Path folder_;
  bool radians_;
  std::map<std::string, TilesetId> tilesets_;
  std::map<std::string, Legend> legends_;
  std::map<std::string, Entity> entities_;
  std::map<std::string, Fields> decal_fields_;
  Fields level_fields_;
};

}  // namespace tilewright
