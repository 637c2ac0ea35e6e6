#pragma once

// Opening projects, images and tilesets, with the questions that it asks.

#include <functional>

#include "editor/workspace/saving.hpp"

namespace tilewright {

// An image or a tileset file joins the open project; anything else replaces the project.
void open_file(Workspace& workspace, const Path& path);
void choose_file_to_open(Workspace& workspace);
void paste(Workspace& workspace, const std::string& clipboard);

// Reads the image and asks how to cut it.
void open_sheet(Workspace& workspace, const Path& image, std::optional<TilesetId> replaces = {});
void choose_sheet(Workspace& workspace, std::optional<TilesetId> replaces = {});
// For a tileset whose own file is missing.
void locate_tileset_file(Workspace& workspace, TilesetId tileset);

// As one tile each, in the palette's tileset if it is made of separate pictures, and otherwise in a new one.
void open_pictures(Workspace& workspace, const std::vector<Path>& images);
// Several images dropped together are separate pictures; anything else is opened.
void open_dropped(Workspace& workspace, const std::vector<Path>& files);
// Asks for an image and reads it.
void choose_picture(Workspace& workspace, std::string title, std::function<void(const Path&, Size)> then);

// Where a file dialog starts: by the project, its art, or the last file used.
Path likely_folder(const Workspace& workspace);
// For a file that holds all the maps, with no extension.
std::string likely_name(const Workspace& workspace);

// A new project whose only tileset this is, once unsaved work has been seen to.
void start_project_with(Workspace& workspace, const Tileset& sheet);

}  // namespace tilewright
