#pragma once

#include <algorithm>
#include <initializer_list>
#include <vector>

#include "core/base/shared.hpp"

namespace tilewright {

// A sorted set that is cheap to copy, and to compare with a copy. Make a large one from a list, not item by item.
template <class T>
class SharedSet {
 public:
  using value_type = T;
  using const_iterator = const T*;

  SharedSet() = default;
  SharedSet(std::initializer_list<T> items) { add(items); }
  explicit SharedSet(std::vector<T> items) { add(std::move(items)); }

  const T* begin() const { return items_ ? items_->data() : nullptr; }
  const T* end() const { return begin() + size(); }
  std::size_t size() const { return items_ ? items_->size() : 0; }
  bool empty() const { return !items_; }
  bool contains(T item) const { return std::binary_search(begin(), end(), item); }

  void add(std::vector<T> more) {
    more.insert(more.begin(), begin(), end());
    if (!std::ranges::is_sorted(more)) std::ranges::stable_sort(more);
    more.erase(std::unique(more.begin(), more.end()), more.end());
    if (more.size() != size()) items_ = Shared(std::move(more));
  }

  void toggle(T item) {
    if (!contains(item)) return add({item});
    std::erase(items_.edit(), item);
    if (items_->empty()) items_ = {};
  }

  bool operator==(const SharedSet&) const = default;

 private:
  Shared<std::vector<T>> items_;  // Null when there are none.
};

}  // namespace tilewright
