#pragma once

// Reading and writing projects in any format. Every failure is an `Error` that names the file, the place and the cause.

#include <string>
#include <vector>

#include "core/formats/format.hpp"

namespace tilewright {

struct ReadResult {
  Project project;
  const Format* format = nullptr;
};

// The format is known from the content. Missing images are warnings, and lose no cell.
ReadResult read_project(const Path& path, const Options& options, Context context);
// For text that is not in a file; `path`, if given, is only where its references start from.
ReadResult read_project_text(std::string text, const Path& path, const Options& options, Context context);

// The two halves of that, for a caller whose next step depends on the format.
struct RecognisedText {
  std::string text;  // With no byte order mark.
  Path path;
  const Format* format = nullptr;
};
RecognisedText recognise_text(std::string text, const Path& path);
ReadResult read_recognised(const RecognisedText& source, const Options& options, Context context);

// Gives the bytes of each file that the format makes to `drain_for(file)`. The other writers are built on this.
void write_through(const Project& project, const Format& format, const Path& path, const Options& options,
                   Context context, const std::function<Sink::Drain(const Path&)>& drain_for);

// Returns the files written, with the images that were made for the project. None is replaced until all are whole.
std::vector<Path> write_project(const Project& project, const Format& format, const Path& path, const Options& options,
                                Context context);
void write_made_images(const Project& project, ImageStore& images);
void stream_project(const Project& project, const Format& format, const Sink::Drain& drain, const Options& options,
                    Context context);
std::string project_as_text(const Project& project, const Format& format, const Options& options, Context context);

}  // namespace tilewright
