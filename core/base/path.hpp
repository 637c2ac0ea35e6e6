#pragma once

#include <filesystem>
#include <string>
#include <string_view>

namespace tilewright {

using Path = std::filesystem::path;

// Paths are UTF-8 with `/` wherever they are text.
Path to_path(std::string_view text);
std::string to_text(const Path& path);

// Absolute, with links followed as far as the path exists.
Path real_path(const Path& path);

// The folder that references inside `file` start from: the working folder if `file` is empty.
Path folder_of(const Path& file);

// The absolute path that a reference in a file in `folder` means, and the reverse. Empty stays empty.
Path resolve_reference(const Path& folder, std::string_view reference);
std::string make_reference(const Path& folder, const Path& target);

// `wanted`, or the first of "wanted_2", "wanted_3"... that no file has, with its extension.
Path unused_path(const Path& wanted);

// In lower case, with its dot.
std::string extension_of(const Path& path);

// Part of a file's name on any system. It has no dot, so it cannot be taken for an extension.
std::string file_name_part(std::string_view name);
// `file` with `_name` before its extension.
Path named_after(const Path& file, std::string_view name);
// The absolute path of `file` with its extension replaced by `_name.png`.
Path image_beside(const Path& file, std::string_view name);

}  // namespace tilewright
