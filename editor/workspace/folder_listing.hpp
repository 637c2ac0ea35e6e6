#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

#include "core/base/path.hpp"

namespace tilewright {

struct FolderEntry {
  std::string name;
  bool is_folder = false;
  std::uintmax_t bytes = 0;
};

// Folders first, then the files that `lists` accepts, each by name. Hidden entries are left out. Throws an `Error`.
std::vector<FolderEntry> list_folder(const Path& folder, const std::function<bool(const Path&)>& lists);

// What a name or path means when it is typed or pasted while `folder` is shown; `~` is the home folder.
Path typed_path(const Path& folder, std::string_view typed);

}  // namespace tilewright
