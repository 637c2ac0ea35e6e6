#include "core/document/recovery.hpp"

#include <random>

#include "core/model/diff.hpp"

namespace tilewright {
namespace {

using namespace std::chrono_literals;

constexpr std::string_view extension = ".recovery";
constexpr auto pause_between_states = 250ms;
// A project this large is written before it is edited, so that its first edit is safe as soon as any other.
constexpr std::size_t large_project = std::size_t{16} << 20;

std::vector<Path> recovery_files(const Path& folder) {
  std::vector<Path> files = files_in(folder);
  std::erase_if(files, [](const Path& file) { return extension_of(file) != extension; });
  return files;
}

}  // namespace

Recovery::Recovery(Path folder, std::function<void()> wake)
    : folder_(std::move(folder)), wake_(std::move(wake)), thread_([this] { run(); }) {}

Recovery::~Recovery() {
  flush();
  {
    const std::scoped_lock lock(mutex_);
    stopping_ = true;
  }
  changed_.notify_all();
  thread_.join();
}

void Recovery::keep(JournalState state) {
  const std::scoped_lock lock(mutex_);
  waiting_ = std::move(state);
  changed_.notify_all();
}

void Recovery::succeed(std::shared_ptr<LockedFile> earlier) {
  const std::scoped_lock lock(mutex_);
  waiting_.reset();
  earlier_.push_back(std::move(earlier));
}

void Recovery::flush() {
  std::unique_lock lock(mutex_);
  hurried_ = true;
  changed_.notify_all();
  changed_.wait(lock, [&] { return !waiting_ && !writing_; });
  hurried_ = false;
}

void Recovery::discard() {
  std::unique_lock lock(mutex_);
  waiting_.reset();
  changed_.wait(lock, [&] { return !writing_; });
  if (file_) outdated_.push_back(std::move(file_));
  std::ranges::move(std::exchange(earlier_, {}), std::back_inserter(outdated_));
  for (const auto& file : std::exchange(outdated_, {})) file->remove();
  written_.reset();
}

std::optional<std::string> Recovery::take_problem() {
  const std::scoped_lock lock(mutex_);
  return std::exchange(problem_, std::nullopt);
}

void Recovery::run() {
  std::unique_lock lock(mutex_);
  while (true) {
    changed_.wait(lock, [&] { return waiting_ || stopping_; });
    if (!waiting_) return;
    JournalState state = std::move(*waiting_);
    waiting_.reset();
    std::vector<std::shared_ptr<LockedFile>> earlier = std::exchange(earlier_, {});
    writing_ = true;
    lock.unlock();
    std::optional<std::string> problem;
    try {
      write(state, std::move(earlier));
    } catch (const std::exception& error) {
      problem = error.what();
    }
    state = {};
    lock.lock();
    writing_ = false;
    if (!std::exchange(failing_, problem.has_value()) && problem) {
      problem_ = problem;
      wake_();
    }
    changed_.notify_all();
    changed_.wait_for(lock, pause_between_states, [&] { return stopping_ || (hurried_ && waiting_); });
  }
}

void Recovery::write(const JournalState& state, std::vector<std::shared_ptr<LockedFile>> earlier) {
  std::ranges::move(earlier, std::back_inserter(outdated_));
  if (!file_ && outdated_.empty() && !state.unsaved && bytes_beyond(state.project, {}) < large_project) return;
  // A journal that has grown long, or whose end is torn, gives way to a new one.
  constexpr std::size_t slack = std::size_t{32} << 20;
  const std::optional<JournalState> before = std::exchange(written_, std::nullopt);
  const bool starts = !before || bytes_ > 2 * first_bytes_ + slack;
  if (starts) {
    make_private_folder(folder_);
    std::random_device random;
    auto next = LockedFile::create(folder_ / fmt::format("{:08x}{:08x}{}", random(), random(), extension));
    if (file_) outdated_.push_back(std::move(file_));
    file_ = std::move(next);
    bytes_ = 0;
  }
  try {
    write_journal_entry(starts ? nullptr : &*before, state, file_->path(), [&](std::string_view bytes) {
      file_->append(bytes);
      bytes_ += bytes.size();
    });
    file_->flush();
  } catch (...) {
    if (starts) std::exchange(file_, nullptr)->remove();
    throw;
  }
  written_ = state;
  if (starts) first_bytes_ = bytes_;
  for (const auto& file : std::exchange(outdated_, {})) file->remove();
}

bool has_recovery_files(const Path& folder) { return !recovery_files(folder).empty(); }

std::vector<LostWork> find_lost_work(const Path& folder, Context context) {
  std::vector<LostWork> found;
  for (const Path& path : recovery_files(folder)) {
    const std::shared_ptr<LockedFile> file = LockedFile::take(path);
    if (!file) continue;
    try {
      const auto time = stamp_of_file(path).time;
      std::optional<JournalState> state = read_journal(read_file(path), path, context);
      if (state && state->unsaved) {
        found.push_back({file, time, std::move(*state)});
      } else if (state || time < std::filesystem::file_time_type::clock::now() - 1min) {
        // A young file with no state may be one that its editor is about to lock.
        file->remove();
      }
    } catch (const Error& error) {
      context.warnings.push_back(
          fmt::format("The recovery file {} cannot be read, and is left as it is: {}", to_text(path), error.what()));
    }
  }
  std::ranges::sort(found, std::greater{}, &LostWork::time);
  return found;
}

}  // namespace tilewright
