#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "core/base/files.hpp"
#include "core/formats/format.hpp"

// A recovery file is a journal: one state of a document after another, each holding only what differs from the last.
namespace tilewright {

struct JournalState {
  Project project;
  LayerRef active;
  bool unsaved = false;
  std::string name;             // As the title shows it.
  Path path;                    // Of the user's file; empty for an untitled project.
  std::string format;           // The name of that file's format.
  MapId file_map{};             // The map in it, if it holds only one.
  FileStamps stamps;            // Of the files that it was read from or last saved to.
  std::optional<Project> base;  // What they held then, which a merge starts from.
};

// Gives the bytes that take a journal from `before` to `now`, or that start one if `before` is null. The cost follows
// the difference. `file` is the journal's path.
void write_journal_entry(const JournalState* before, const JournalState& now, const Path& file,
                         const std::function<void(std::string_view)>& append);

// The last state that is whole; nothing if there is none. Throws an `Error` for the journal of another version.
std::optional<JournalState> read_journal(std::string_view bytes, const Path& file, Context context);

}  // namespace tilewright
