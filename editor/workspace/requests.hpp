#pragma once

// What can be asked of the user. Each kind has a dialog in views/dialogs.

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "core/base/image.hpp"
#include "core/document/recovery.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// A message, or a question. Enter gives the first answer; Escape gives none.
struct Question {
  struct Answer {
    std::string label;
    std::function<void()> then;
  };
  enum class Tone { plain, warning, failure };

  std::string title;
  std::string text;
  std::vector<Answer> answers;  // With none, there is only an OK button.
  Tone tone = Tone::plain;
  bool has_cancel = false;  // A plain one always has.
};

struct FileRequest {
  enum class Purpose { open, save };

  std::string title;
  Purpose purpose = Purpose::open;
  Path start;             // A folder, or a suggested file.
  std::string extension;  // Added to a name that is saved without one.
  std::function<bool(const Path&)> lists;
  std::string_view option_action;  // The id of an action to offer as a checkbox.
  std::function<void(const Path&)> then;
};

// How to cut an image into tiles: for a new tileset, or for the one that it replaces.
struct SheetRequest {
  Path path;
  std::shared_ptr<const Image> image;
  SheetLayout layout;
  std::optional<TilesetId> replaces;
};

// Arrays that were pasted, or that are in a file being opened.
struct ImportRequest {
  std::shared_ptr<const std::string> text;
  Path file;  // Empty for the clipboard.
};

struct AnimationRequest {
  std::vector<TileRef> tiles;  // The first is animated; the rest are offered as its frames.
};
struct CollisionRequest {
  std::vector<TileRef> tiles;  // All get the same shapes.
};

// A screenshot or mock-up that is to become a map.
struct PictureRequest {
  Path path;
  std::shared_ptr<const Image> image;
};

struct GenerateRequest {
  std::string_view generator;
};

struct RecoveryRequest {
  std::vector<LostWork> found;
};

struct NewTerrainRequest {};
struct TerrainSetRequest {
  TilesetId tileset{};
  int set = 0;  // One past the last makes a new set.
};

struct NewProjectRequest {};
struct NewMapRequest {};
struct TypesRequest {};
struct MapSettingsRequest {};
struct ResizeRequest {};
struct NumberingRequest {};
struct ExportRequest {};
struct KeysRequest {};
struct CommandRequest {};
struct CellRequest {};
struct ShiftRequest {};
struct ReplaceRequest {};
struct StampsRequest {};
struct RulesRequest {
  LayerRef layer;
  bool adds = false;  // The rules are those of a new layer that is to follow `layer`.
};

using Request =
    std::variant<RecoveryRequest, PictureRequest, GenerateRequest, NewTerrainRequest, TerrainSetRequest, CommandRequest,
                 CellRequest, Question, FileRequest, SheetRequest, ImportRequest, AnimationRequest, CollisionRequest,
                 NewMapRequest, TypesRequest, NewProjectRequest, MapSettingsRequest, ResizeRequest, NumberingRequest,
                 ExportRequest, KeysRequest, ShiftRequest, ReplaceRequest, RulesRequest, StampsRequest>;

}  // namespace tilewright
