#pragma once

#include <map>
#include <string>
#include <vector>

#include "core/base/geometry.hpp"
#include "core/base/path.hpp"

namespace tilewright {

// Where the user was in a project file.
struct RememberedView {
  Path file;
  std::string map;
  std::string layer;
  WorldPoint centre;
  double zoom = 1;
  bool operator==(const RememberedView&) const = default;
};

// By action id, for the actions whose keys are not their defaults.
using KeyBindings = std::map<std::string, std::vector<std::string>, std::less<>>;

// What the editor remembers between runs, outside any project.
struct Settings {
  Size window;              // 0 x 0 until the first run ends.
  int interface_scale = 0;  // Percent; 0 follows the screen.
  int palette_width = 428;  // Before scaling.
  int side_width = 300;
  int lists_percent = 42;  // Of the side panel's height; the inspector has the rest.
  bool grid = true;
  bool numbers = false;
  bool animate = true;
  bool parallax = true;
  bool dim = false;  // The layers other than the active one.
  bool right_click_erases = false;
  std::string export_format = "js";
  std::string array_format = "js";    // For Copy as array.
  std::vector<Path> recent_files;     // Newest first.
  std::vector<RememberedView> views;  // Newest first.
  KeyBindings keys;
  bool light_theme = false;
  bool minimap = false;
  bool edge_scrolling = false;
  bool debug_overlay = false;

  void remember_file(const Path& file);
  bool operator==(const Settings&) const = default;
};

// Defaults stand in for a file that is missing or damaged.
Settings load_settings(const Path& file);
void save_settings(const Settings& settings, const Path& file);

}  // namespace tilewright
