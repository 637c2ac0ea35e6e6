#include "core/base/image_store.hpp"

#include "core/base/error.hpp"
#include "core/base/image_file.hpp"

namespace tilewright {

namespace {

StoredImage read_stored(const Path& path) {
  try {
    return {std::make_shared<const Image>(read_image(path))};
  } catch (const Error& error) {
    return {.problem = error.what()};
  } catch (const std::bad_alloc&) {
    return {.problem = fmt::format("{}: there is not enough memory for the image", to_text(path))};
  }
}

}  // namespace

StoredImage ImageStore::get(const Path& path) {
  {
    const std::scoped_lock lock(mutex_);
    if (const auto found = images_.find(path); found != images_.end()) return found->second;
    if (barred_.contains(path)) return {.problem = to_text(path) + ": it is past the limit of a project's images"};
  }
  const FileStamp stamp = stamp_of_file(path);
  StoredImage read = read_stored(path);
  const std::scoped_lock lock(mutex_);
  const auto [entry, is_new] = images_.try_emplace(path, std::move(read));
  if (is_new) stamps_[path] = stamp;
  return entry->second;
}

FileStamps ImageStore::stamps() {
  const std::scoped_lock lock(mutex_);
  return stamps_;
}

bool ImageStore::reload(const Path& path) {
  const FileStamp stamp = stamp_of_file(path);
  StoredImage read = read_stored(path);
  const std::scoped_lock lock(mutex_);
  stamps_[path] = stamp;
  if (!read.image) return false;
  images_[path] = std::move(read);
  ++version_;
  return true;
}

void ImageStore::put(const Path& path, Image image) {
  const std::scoped_lock lock(mutex_);
  images_[path] = {std::make_shared<const Image>(std::move(image)), {}};
  ++version_;
}

void ImageStore::make(const Path& path, Image image) {
  const std::scoped_lock lock(mutex_);
  images_[path] = {std::make_shared<const Image>(std::move(image)), {}, true};
  ++version_;
}

bool ImageStore::is_made(const Path& path) {
  const std::scoped_lock lock(mutex_);
  const auto found = images_.find(path);
  return found != images_.end() && found->second.made;
}

void ImageStore::bar(const Path& path, bool barred) {
  const std::scoped_lock lock(mutex_);
  if (barred ? barred_.insert(path).second : barred_.erase(path) > 0) ++version_;
}

void ImageStore::keep_only(const std::set<Path>& paths) {
  for (const auto& [path, stamp] : stamps()) {
    if (!paths.contains(path) && !is_made(path)) forget(path);
  }
}

void ImageStore::forget(const Path& path) {
  const std::scoped_lock lock(mutex_);
  stamps_.erase(path);
  if (images_.erase(path) > 0) ++version_;
}

}  // namespace tilewright
