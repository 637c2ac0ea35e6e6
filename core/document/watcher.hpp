#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <set>
#include <thread>

#include "core/base/files.hpp"
#include "core/base/image_store.hpp"

namespace tilewright {

// Notices files that other programs change. A change counts once it has held still for two looks in a row, so that a
// file is not read while it is being written.
class Watcher {
 public:
  struct News {
    std::set<Path> images;  // These have been read again.
    bool files = false;     // Those given to `watch` are no longer as they were.
    std::set<Path> gone;    // Those of them that have just been removed.
  };

  // `wake` is called when there is news.
  Watcher(ImageStore& images, std::function<void()> wake) : images_(images), wake_(std::move(wake)) {}
  Watcher(const Watcher&) = delete;
  Watcher& operator=(const Watcher&) = delete;
  ~Watcher();

  // Looks a few times a second from now on, from another thread.
  void start();
  // Looks once, at every image of the store and at the watched files.
  void look();

  void watch(const FileStamps& files);
  News take_news();

 private:
  ImageStore& images_;
  std::function<void()> wake_;
  std::mutex mutex_;
  std::condition_variable stopped_;
  bool stopping_ = false;
  FileStamps files_;
  News news_;
  FileStamps last_look_;              // Of the files that differed then.
  std::map<Path, int> looks_missed_;  // In a row, by each watched file that is away.
  std::thread thread_;
};

}  // namespace tilewright
