#include "core/document/watcher.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {

Watcher::~Watcher() {
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  stopped_.notify_all();
  if (thread_.joinable()) thread_.join();
}

void Watcher::start() {
  thread_ = std::thread([this] {
    std::unique_lock lock(mutex_);
    while (!stopped_.wait_for(lock, std::chrono::milliseconds(300), [&] { return stopping_; })) {
      lock.unlock();
      look();
      lock.lock();
    }
  });
}

void Watcher::look() {
  const FileStamps earlier = std::exchange(last_look_, {});
  const auto has_changed = [&](const Path& path, FileStamp known) {
    const FileStamp now = stamp_of_file(path);
    if (now == known || !now.exists()) return false;
    last_look_[path] = now;
    return earlier.contains(path) && earlier.at(path) == now;
  };
  std::set<Path> images;
  for (const auto& [path, stamp] : images_.stamps()) {
    if (has_changed(path, stamp) && images_.reload(path)) images.insert(path);
  }
  std::unique_lock lock(mutex_);
  const FileStamps files = files_;
  lock.unlock();
  const auto changed =
      std::ranges::count_if(files, [&](const auto& file) { return has_changed(file.first, file.second); });
  // Some programs remove a file before they write it.
  std::set<Path> gone;
  std::map<Path, int> missed = std::exchange(looks_missed_, {});
  for (const auto& [path, stamp] : files) {
    if (!stamp.exists() || stamp_of_file(path).exists()) continue;
    looks_missed_[path] = std::min(3, missed[path] + 1);
    if (looks_missed_[path] == 2) gone.insert(path);
  }
  lock.lock();
  news_.gone.insert(gone.begin(), gone.end());
  const bool files_are_news = changed > 0 && files == files_ && !news_.files;
  news_.files = news_.files || files_are_news;
  news_.images.insert(images.begin(), images.end());
  if (files_are_news || !images.empty() || !gone.empty()) wake_();
}

void Watcher::watch(const FileStamps& files) {
  const std::scoped_lock lock(mutex_);
  if (files_ == files) return;
  files_ = files;
  news_.files = false;
}

Watcher::News Watcher::take_news() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(news_, {});
}

}  // namespace tilewright
