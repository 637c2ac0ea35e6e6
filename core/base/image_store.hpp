#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <mutex>
#include <set>
#include <string>

#include "core/base/file_listing.hpp"
#include "core/base/image.hpp"
#include "core/base/path.hpp"

namespace tilewright {

struct StoredImage {
  std::shared_ptr<const Image> image;  // Null where the file could not be read.
  std::string problem;
  bool made = false;  // It belongs on disk, and is not there yet.
};

// Holds the pixels that projects refer to by path, outside the undo history. Safe to use from several threads.
class ImageStore {
 public:
  // Reads the file the first time, and remembers a failure too.
  StoredImage get(const Path& path);
  // Holds an image that need not be on disk.
  void put(const Path& path, Image image);
  // Likewise, for one that is to be written with the project that uses it.
  void make(const Path& path, Image image);
  bool is_made(const Path& path);
  // While a file is barred for being past the limit of a project's images, `get` does not read it.
  void bar(const Path& path, bool barred);
  // Makes the next `get` read the file again.
  void forget(const Path& path);
  // Lets go of the files that were read, except these.
  void keep_only(const std::set<Path>& paths);

  // Of the files that were asked for, as they were when they were last read.
  FileStamps stamps();
  // Reads the file again. If that fails, the old pixels stay and the result is false.
  bool reload(const Path& path);
  // Changes whenever an answer that `get` gave may no longer hold.
  int version() const { return version_; }

 private:
  std::mutex mutex_;
  std::map<Path, StoredImage> images_;
  std::set<Path> barred_;
  FileStamps stamps_;
  std::atomic<int> version_{0};
};

}  // namespace tilewright
