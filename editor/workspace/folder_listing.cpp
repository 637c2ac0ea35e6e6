#include "editor/workspace/folder_listing.hpp"

#include <algorithm>

#include "core/base/error.hpp"
#include "core/base/files.hpp"
#include "core/base/text.hpp"

namespace tilewright {

std::vector<FolderEntry> list_folder(const Path& folder, const std::function<bool(const Path&)>& lists) {
  std::vector<FolderEntry> entries;
  std::error_code error;
  for (std::filesystem::directory_iterator at(folder, error); !error && at != end(at); at.increment(error)) {
    std::error_code unknown;
    FolderEntry entry{to_text(at->path().filename()), at->is_directory(unknown)};
    if (entry.name.starts_with('.') || (!entry.is_folder && !lists(at->path()))) continue;
    if (const std::uintmax_t bytes = at->file_size(unknown); !unknown) entry.bytes = bytes;
    entries.push_back(std::move(entry));
  }
  if (error) throw Error("{}: {}", to_text(folder), error.message());
  std::ranges::sort(entries, {},
                    [](const FolderEntry& entry) { return std::pair(!entry.is_folder, lower_case(entry.name)); });
  return entries;
}

Path typed_path(const Path& folder, std::string_view typed) {
  constexpr std::string_view wrapping = " \t\r\n\"";
  typed.remove_prefix(std::min(typed.size(), typed.find_first_not_of(wrapping)));
  typed = typed.substr(0, typed.find_last_not_of(wrapping) + 1);
  if (typed == "~") return home_folder();
  return (typed.starts_with("~/") ? home_folder() / to_path(typed.substr(2)) : folder / to_path(typed))
      .lexically_normal();
}

}  // namespace tilewright
