#include "core/document/jobs.hpp"

namespace tilewright {

Jobs::~Jobs() {
  if (Job* job = running()) job->progress.cancel();
  if (thread_.joinable()) thread_.join();
}

void Jobs::start(std::string label, Work work) {
  Job& job = queue_.emplace_back();
  job.label = std::move(label);
  job.work = std::move(work);
  if (queue_.size() == 1) launch();
}

void Jobs::launch() {
  std::packaged_task<Finish()> task([&job = queue_.front()] { return job.work(job.progress); });
  result_ = task.get_future();
  thread_ = std::thread([this, task = std::move(task)]() mutable {
    task();
    wake_();
  });
}

bool Jobs::poll() {
  if (!running() || result_.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
  thread_.join();
  std::future<Finish> result = std::move(result_);
  queue_.pop_front();
  if (running()) launch();
  if (const Finish finish = result.get()) finish();
  return true;
}

void Jobs::wait_for(std::chrono::milliseconds longest) {
  if (running()) result_.wait_for(longest);
  poll();
}

}  // namespace tilewright
