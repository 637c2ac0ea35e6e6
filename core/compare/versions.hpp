#pragma once

// Versions of one file, as version control hands them over: in other folders, and perhaps with no extension.

#include "core/formats/io.hpp"

namespace tilewright {

// Where the file belongs: the first of `files` that has an extension. If none has, a place that exists nowhere, and
// from which any reference can be followed and written again.
Path home_of(const std::vector<Path>& files);

// Reads `file` as if it lay at `home`, unless more of its images are found from where it does lie.
ReadResult read_version(const Path& file, const Path& home, Context context);

// Writes `file` as if it lay at `home`, and no other.
void write_version(const Project& project, const Format& format, const Path& file, const Path& home, Context context);

}  // namespace tilewright
