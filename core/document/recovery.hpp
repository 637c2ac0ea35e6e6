#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

#include "core/document/journal.hpp"

namespace tilewright {

// Keeps a document's latest state in a recovery file of its own, from another thread. The file stays behind unless
// `discard` is called, and is locked until then, so that no other editor takes it.
class Recovery {
 public:
  // `wake` is called from the other thread when there is a problem to take.
  explicit Recovery(
      Path folder, std::function<void()> wake = [] {});
  Recovery(const Recovery&) = delete;
  Recovery& operator=(const Recovery&) = delete;
  ~Recovery();

  // Returns at once. A state that is followed quickly by another may be skipped.
  void keep(JournalState state);
  // The file is removed once the next state is safe.
  void succeed(std::shared_ptr<LockedFile> earlier);
  // Waits until the last state is on the disk, or has failed.
  void flush();
  // For a document that was saved or given up.
  void discard();
  // Why a state could not be kept, once for each run of failures.
  std::optional<std::string> take_problem();

 private:
  void run();
  void write(const JournalState& state, std::vector<std::shared_ptr<LockedFile>> earlier);

  Path folder_;
  std::function<void()> wake_;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::optional<JournalState> waiting_;
  std::vector<std::shared_ptr<LockedFile>> earlier_;
  std::optional<std::string> problem_;
  bool writing_ = false;
  bool hurried_ = false;
  bool stopping_ = false;

  // These belong to the other thread while it writes.
  std::shared_ptr<LockedFile> file_;
  std::vector<std::shared_ptr<LockedFile>> outdated_;
  std::optional<JournalState> written_;  // What the file holds; nothing after a failure.
  std::size_t first_bytes_ = 0;
  std::size_t bytes_ = 0;
  bool failing_ = false;

  std::thread thread_;
};

// Unsaved work that an editor left behind. No other editor is offered it while this is held.
struct LostWork {
  std::shared_ptr<LockedFile> file;
  std::filesystem::file_time_type time;
  JournalState state;
};

// Whether any recovery file is there, which is quick to ask.
bool has_recovery_files(const Path& folder);
// The newest first. Files that hold nothing unsaved are removed.
std::vector<LostWork> find_lost_work(const Path& folder, Context context);

}  // namespace tilewright
