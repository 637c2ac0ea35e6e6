#pragma once

#include <atomic>
#include <utility>

namespace tilewright {

// A value that copies share until one of them edits it. Copies may live on different threads.
template <class T>
class Shared {
 public:
  Shared() = default;
  explicit Shared(T value) : node_(new Node{std::move(value)}) {}
  Shared(const Shared& other) : node_(other.node_) {
    if (node_) node_->owners.fetch_add(1, std::memory_order_relaxed);
  }
  Shared(Shared&& other) noexcept : node_(std::exchange(other.node_, nullptr)) {}
  Shared& operator=(Shared other) noexcept {
    std::swap(node_, other.node_);
    return *this;
  }
  ~Shared() {
    if (node_ && node_->owners.fetch_sub(1, std::memory_order_acq_rel) == 1) delete node_;
  }

  explicit operator bool() const { return node_ != nullptr; }
  const T* get() const { return node_ ? &node_->value : nullptr; }
  const T& operator*() const { return node_->value; }
  const T* operator->() const { return &node_->value; }

  // The value, unshared, and made if there was none. The reference must not be kept past the next copy of this.
  T& edit() {
    // The acquiring load orders our writes after the last reads of a thread that has just let go.
    if (!node_) {
      node_ = new Node{};
    } else if (node_->owners.load(std::memory_order_acquire) != 1) {
      *this = Shared(node_->value);
    }
    return node_->value;
  }

  bool shares(const Shared& other) const { return node_ == other.node_; }
  bool operator==(const Shared& other) const { return shares(other) || (node_ && other.node_ && **this == *other); }

 private:
  struct Node {
    T value{};
    std::atomic<int> owners{1};
  };
  Node* node_ = nullptr;
};

}  // namespace tilewright
