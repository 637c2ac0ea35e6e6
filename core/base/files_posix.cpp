#include <fcntl.h>
#include <iconv.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __APPLE__
#include <mach-o/dyld.h>
#endif

#include <array>
#include <cerrno>
#include <climits>
#include <cstdio>
#include <memory>
#include <random>
#include <system_error>
#include <utility>

#include "core/base/error.hpp"
#include "core/base/files.hpp"

namespace tilewright {
namespace {

std::string last_cause() { return std::generic_category().message(errno); }

// Also follows a link whose target does not exist yet.
Path link_target(const Path& path) {
  const Path real = real_path(path);
  std::error_code not_a_link;
  const Path target = std::filesystem::read_symlink(real, not_a_link);
  return not_a_link ? real : real.parent_path() / target;
}

Error write_failure(const Path& path) {
  const std::string cause = last_cause();
  return Error("{}: cannot write: {}", to_text(path), cause);
}

void write_all(int descriptor, std::string_view bytes, const Path& path) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) throw write_failure(path);
    if (written > 0) bytes.remove_prefix(static_cast<std::size_t>(written));
  }
}

// -1 where the system or the folder has no such files.
int open_nameless([[maybe_unused]] const Path& folder, [[maybe_unused]] mode_t mode) {
#ifdef O_TMPFILE
  if (access("/proc/self/fd", X_OK) == 0) return open(folder.c_str(), O_WRONLY | O_TMPFILE | O_CLOEXEC, mode);
#endif
  return -1;
}

Path folder_from(const char* variable, const Path& otherwise) {
  const char* value = std::getenv(variable);
  return value && value[0] == '/' ? Path(value) : otherwise;
}

}  // namespace

Path home_folder() { return folder_from("HOME", "/"); }

Path settings_folder() { return folder_from("XDG_CONFIG_HOME", home_folder() / ".config") / "tilewright"; }

Path state_folder() { return folder_from("XDG_STATE_HOME", home_folder() / ".local/state") / "tilewright"; }

Path data_folder() { return folder_from("XDG_DATA_HOME", home_folder() / ".local/share") / "tilewright"; }

Path program_file() {
#ifdef __APPLE__
  std::array<char, PATH_MAX> name{};
  std::uint32_t size = name.size();
  _NSGetExecutablePath(name.data(), &size);
  return real_path(name.data());
#else
  return real_path("/proc/self/exe");
#endif
}

std::string read_file(const Path& path) {
  const auto failure = [&](std::string_view cause) { return Error("{}: cannot read: {}", to_text(path), cause); };
  const std::unique_ptr<std::FILE, int (*)(std::FILE*)> file(std::fopen(path.c_str(), "rb"), std::fclose);
  struct stat status {};
  if (!file || fstat(fileno(file.get()), &status) != 0) throw failure(last_cause());
  if (S_ISCHR(status.st_mode) || S_ISBLK(status.st_mode)) throw failure("it is a device, not a file");
  std::string bytes;
  bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 1 << 16> block{};
  while (!std::feof(file.get())) {
    const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
    if (std::ferror(file.get())) throw failure(last_cause());
    bytes.append(block.data(), count);
  }
  return bytes;
}

std::string to_utf8(std::string_view bytes, const std::string& encoding) {
  iconv_t converter = iconv_open("UTF-8", encoding.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) throw Error("the encoding \"{}\" is not known", encoding);
  std::string source(bytes);
  std::string text(bytes.size() * 4, '\0');
  char* from = source.data();
  char* to = text.data();
  std::size_t from_left = source.size();
  std::size_t to_left = text.size();
  iconv(converter, &from, &from_left, &to, &to_left);
  iconv_close(converter);
  if (from_left > 0) throw Error("byte {}: this is not {} text", bytes.size() - from_left, encoding);
  text.resize(text.size() - to_left);
  return text;
}

StagedFile::StagedFile(Path path) : path_(std::move(path)), target_(link_target(path_)) {
  struct stat old {};
  const bool exists = stat(path_.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) {
    descriptor_ = open(path_.c_str(), O_WRONLY | O_CLOEXEC);
  } else if (!exists || access(path_.c_str(), W_OK) == 0) {
    std::random_device random;
    temporary_ = folder() / fmt::format(".tilewright-{:08x}{:08x}.tmp", random(), random());
    const mode_t mode = exists ? 0600 : 0666;
    descriptor_ = open_nameless(folder(), mode);
    nameless_ = descriptor_ >= 0;
    if (!nameless_) descriptor_ = open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    // Some file systems have no permissions, which is no reason to refuse a save.
    if (exists && descriptor_ >= 0) fchmod(descriptor_, old.st_mode & 0777);
  }
  if (descriptor_ < 0) fail();
}

StagedFile::~StagedFile() {
  if (descriptor_ >= 0) close(descriptor_);
  if (!temporary_.empty()) unlink(temporary_.c_str());
}

void StagedFile::write(std::string_view bytes) { write_all(descriptor_, bytes, path_); }

void StagedFile::finish(bool flushes) {
  if (descriptor_ < 0) return;
  if (flushes && !temporary_.empty() && fsync(descriptor_) != 0) fail();
  const std::string own = fmt::format("/proc/self/fd/{}", descriptor_);
  if (nameless_ && linkat(AT_FDCWD, own.c_str(), AT_FDCWD, temporary_.c_str(), AT_SYMLINK_FOLLOW) != 0) fail();
  if (close(std::exchange(descriptor_, -1)) != 0) fail();
}

void StagedFile::commit(bool flushes) {
  finish();
  if (temporary_.empty()) return;
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) fail();
  temporary_.clear();
  // The new name survives a power cut only once its folder is flushed too.
  if (const int holder = flushes ? open(folder().c_str(), O_RDONLY | O_CLOEXEC) : -1; holder >= 0) {
    fsync(holder);
    close(holder);
  }
}

void flush_disk([[maybe_unused]] const Path& folder) {
#ifdef __linux__
  const int holder = open(folder.c_str(), O_RDONLY | O_CLOEXEC);
  if (holder < 0) return sync();
  const bool flushed = syncfs(holder) == 0;
  close(holder);
  if (!flushed) throw write_failure(folder);
#else
  sync();
#endif
}

void StagedFile::fail() const { throw write_failure(path_); }

std::shared_ptr<LockedFile> LockedFile::create(const Path& path) {
  const int descriptor = open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (descriptor < 0) throw write_failure(path);
  flock(descriptor, LOCK_EX);
  return std::make_shared<LockedFile>(path, descriptor);
}

std::shared_ptr<LockedFile> LockedFile::take(const Path& path) {
  const int descriptor = open(path.c_str(), O_RDWR | O_CLOEXEC);
  if (descriptor < 0) return nullptr;
  auto file = std::make_shared<LockedFile>(path, descriptor);
  // Its owner may have removed it before letting go.
  return flock(descriptor, LOCK_EX | LOCK_NB) == 0 && stamp_of_file(path).exists() ? file : nullptr;
}

LockedFile::~LockedFile() { close(static_cast<int>(handle_)); }

void LockedFile::append(std::string_view bytes) const { write_all(static_cast<int>(handle_), bytes, path_); }

void LockedFile::flush() const {
  if (fsync(static_cast<int>(handle_)) != 0) throw write_failure(path_);
}

void LockedFile::remove() const { unlink(path_.c_str()); }

}  // namespace tilewright
