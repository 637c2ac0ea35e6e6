#pragma once

#include <chrono>
#include <deque>
#include <functional>
#include <future>
#include <string>
#include <thread>

#include "core/base/progress.hpp"

namespace tilewright {

// Runs long work off the main thread, one piece at a time and in order, so that two saves cannot overtake each other.
class Jobs {
 public:
  // Runs on another thread, on copies of what it needs, and returns what the main thread should then do.
  using Finish = std::function<void()>;
  using Work = std::function<Finish(Progress&)>;

  struct Job {
    std::string label;
    Work work;
    Progress progress;
    std::chrono::steady_clock::time_point started = std::chrono::steady_clock::now();
  };

  // `wake` is called from the other thread when `poll` has something to do.
  explicit Jobs(std::function<void()> wake = [] {}) : wake_(std::move(wake)) {}
  Jobs(const Jobs&) = delete;
  Jobs& operator=(const Jobs&) = delete;
  ~Jobs();

  void start(std::string label, Work work);

  // Finishes the running job if it has ended, and starts the next. Returns whether one had. Throws what the job threw.
  bool poll();
  // Blocks until the running job has ended or the time is up, then polls.
  void wait_for(std::chrono::milliseconds longest);

  // Null when idle.
  Job* running() { return queue_.empty() ? nullptr : &queue_.front(); }

 private:
  void launch();

  std::function<void()> wake_;
  std::deque<Job> queue_;
  std::future<Finish> result_;
  std::thread thread_;
};

}  // namespace tilewright
