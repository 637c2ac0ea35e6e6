#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "core/base/error.hpp"
#include "core/base/image_store.hpp"
#include "core/base/progress.hpp"
#include "core/base/sink.hpp"
#include "core/formats/options.hpp"
#include "core/model/project.hpp"

namespace tilewright {

// What reading and writing use besides the data itself.
struct Context {
  ImageStore& images;
  Progress& progress;
  Warnings& warnings;
};

// A reader's errors give the place and the cause; the caller adds the file's name.
struct ReadRequest {
  std::string_view text;  // With no byte order mark.
  Path path;              // Empty for text that came from no file.
  const Options& options;
  Context context;
};

struct WriteRequest {
  const Project& project;
  Path path;  // What the user asked for. Empty for a stream, which takes one file only.
  const Options& options;
  Context context;
  // Starts a file, which is `path` or one named after it, and ends the one before.
  std::function<Sink&(const Path&)> open;
};

struct Format {
  std::string_view name;  // After `--to`.
  std::string_view label;
  std::string_view extension;  // With its dot; for naming new files.
  bool by_extension = true;    // Whether the extension alone chooses this format.
  bool binary = false;
  bool bare_arrays = false;  // Its files do not say how they are numbered or what their art is.
  bool holds_art = false;    // Its files show the map without the images of the tilesets.
  // What the format cannot hold, as a sentence for the user. Empty if it holds a whole project.
  std::string_view leaves_out;

  // For another editor's map file that a document can be saved as: what it would lose, as phrases. Otherwise null.
  std::vector<std::string> (*losses)(const Project&) = nullptr;

  // Null where the format is not read, or not written.
  bool (*recognises)(std::string_view text) = nullptr;
  std::function<Project(const ReadRequest&)> read;
  std::vector<const Option*> read_options;
  std::function<void(const WriteRequest&)> write;
  std::vector<const Option*> write_options;

  // Whether a document can be saved back into such a file. Other kinds hold more than is read from them.
  bool holds_document() const { return name == "project" || losses != nullptr; }
};

// In the order in which content is tried against them.
std::span<const Format> all_formats();
// Throws a `UsageError` that lists the names.
const Format& find_format(std::string_view name);
// Null if the extension chooses none.
const Format* format_for_extension(const Path& path);

}  // namespace tilewright
