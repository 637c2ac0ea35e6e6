// The part of files.hpp that is the same on every system.

#include "core/base/files.hpp"

#include <algorithm>

#include "core/base/error.hpp"

namespace tilewright {

std::string read_referred_file(const Path& path) {
  if (std::error_code ignored; std::filesystem::is_other(path, ignored))
    throw Error("{}: it is not a file", to_text(path));
  return read_file(path);
}

std::string without_byte_order_mark(std::string bytes) {
  if (bytes.starts_with("\xEF\xBB\xBF")) bytes.erase(0, 3);
  if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) return to_utf8(bytes, "UTF-16");
  return bytes;
}

void StagedFiles::finish_last() {
  constexpr std::size_t few = 8;
  if (files_.empty()) return;
  if (files_.size() > few) unflushed_.insert(files_.back().folder());
  files_.back().finish(files_.size() <= few);
}

StagedFile& StagedFiles::add(Path path) {
  finish_last();
  return files_.emplace_back(std::move(path));
}

void StagedFiles::commit(const std::function<bool(const StagedFile&)>& wanted) {
  if (std::ranges::none_of(files_, wanted)) return;
  finish_last();
  std::ranges::for_each(unflushed_, flush_disk);
  for (StagedFile& file : files_) {
    if (wanted(file)) file.commit(!unflushed_.contains(file.folder()));
  }
  std::ranges::for_each(unflushed_, flush_disk);
}

void write_file(const Path& path, std::string_view bytes) {
  StagedFile file(path);
  file.write(bytes);
  file.commit();
}

}  // namespace tilewright
