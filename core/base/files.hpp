#pragma once

// The core's calls to the operating system. files_posix.cpp and files_windows.cpp implement them.

#include <cstdint>
#include <deque>
#include <functional>
#include <memory>
#include <set>
#include <string>
#include <string_view>

#include "core/base/file_listing.hpp"

namespace tilewright {

// Throws an `Error` that names the file and the cause.
std::string read_file(const Path& path);

// For a file that another one names, which could be a pipe that never answers. Only an ordinary file is read.
std::string read_referred_file(const Path& path);

// From an encoding such as "iso-8859-1". Throws an `Error` if it is not known, or the bytes are not in it.
std::string to_utf8(std::string_view bytes, const std::string& encoding);

// Drops a byte order mark, and turns the UTF-16 that one announces into UTF-8. Other bytes pass unchanged.
std::string without_byte_order_mark(std::string bytes);

// A file's next contents, written beside it and put in its place only when whole. Until `commit` returns, and if
// anything throws, the file is as it was. Symbolic links and permissions are kept.
class StagedFile {
 public:
  explicit StagedFile(Path path);
  StagedFile(const StagedFile&) = delete;
  StagedFile& operator=(const StagedFile&) = delete;
  ~StagedFile();

  void write(std::string_view bytes);
  // These two wait for the disk. Without `flushes` they may not, and `flush_disk` must follow each.
  void finish(bool flushes = true);
  void commit(bool flushes = true);
  Path folder() const { return target_.parent_path(); }

 private:
  [[noreturn]] void fail() const;

  Path path_;
  Path target_;
  Path temporary_;         // Empty where the target is a device or a pipe, which is written directly.
  bool nameless_ = false;  // The temporary file gets its name only when it is whole, so a kill leaves no litter.
  int descriptor_ = -1;
};

// Waits until the disk that holds `folder` has all that was written to it.
void flush_disk(const Path& folder);

// Files that are replaced together, and only once all are whole. Past the first few, they share one wait for the disk.
class StagedFiles {
 public:
  // Ends the file before.
  StagedFile& add(Path path);
  // Those for which `wanted` is false stay as they were.
  void commit(const std::function<bool(const StagedFile&)>& wanted = [](const StagedFile&) { return true; });

 private:
  void finish_last();

  std::deque<StagedFile> files_;
  std::set<Path> unflushed_;  // Folders.
};

// A file that is only ever added to, and that no other process can take while this one lives.
class LockedFile {
 public:
  // A new file that only its owner can read. Throws an `Error` that names it and the cause, as `append` and `flush` do.
  static std::shared_ptr<LockedFile> create(const Path& path);
  // Null if it is held, or gone.
  static std::shared_ptr<LockedFile> take(const Path& path);

  LockedFile(Path path, std::intptr_t handle) : path_(std::move(path)), handle_(handle) {}
  LockedFile(const LockedFile&) = delete;
  LockedFile& operator=(const LockedFile&) = delete;
  ~LockedFile();

  const Path& path() const { return path_; }
  void append(std::string_view bytes) const;
  // Puts the bytes on the disk.
  void flush() const;
  void remove() const;

 private:
  Path path_;
  std::intptr_t handle_;
};

Path home_folder();
// Tilewright's own folders for settings, for what it keeps track of, and for the user's copies of the samples. They may
// not exist yet.
Path settings_folder();
Path state_folder();
Path data_folder();
Path program_file();

void write_file(const Path& path, std::string_view bytes);

}  // namespace tilewright
