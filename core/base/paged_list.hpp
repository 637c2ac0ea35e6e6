#pragma once

#include <algorithm>
#include <cstddef>
#include <iterator>
#include <optional>
#include <vector>

#include "core/base/shared.hpp"

namespace tilewright {

// A long list that is cheap to copy: changing one item copies only its page. No page is empty.
template <class T>
class PagedList {
 public:
  using Page = Shared<std::vector<T>>;

  class Iterator {
   public:
    using iterator_category = std::forward_iterator_tag;
    using value_type = T;
    using difference_type = std::ptrdiff_t;
    using pointer = const T*;
    using reference = const T&;

    Iterator() = default;
    explicit Iterator(const Page* page) : page_(page) {}
    const T& operator*() const { return (**page_)[index_]; }
    const T* operator->() const { return &**this; }
    Iterator& operator++() {
      if (++index_ == (*page_)->size()) *this = Iterator(page_ + 1);
      return *this;
    }
    Iterator operator++(int) { return std::exchange(*this, ++Iterator(*this)); }
    bool operator==(const Iterator&) const = default;

   private:
    const Page* page_ = nullptr;
    std::size_t index_ = 0;
  };

  Iterator begin() const { return Iterator(pages_.data()); }
  Iterator end() const { return Iterator(pages_.data() + pages_.size()); }
  bool empty() const { return pages_.empty(); }
  // For work that is kept for each page, and for skipping the pages that two lists share.
  const std::vector<Page>& pages() const { return pages_; }

  std::size_t size() const {
    std::size_t count = 0;
    for (const Page& page : pages_) count += page->size();
    return count;
  }

  void push_back(T item) {
    if (pages_.empty() || pages_.back()->size() >= page_size) pages_.emplace_back();
    pages_.back().edit().push_back(std::move(item));
  }

  // Calls `change(item)` for the items that `chosen` accepts. Other pages stay shared.
  template <class Chosen, class Change>
  void edit_if(Chosen chosen, const Change& change) {
    for (Page& page : pages_) {
      for (std::size_t i = 0; i < page->size(); ++i) {
        if (chosen((*page)[i])) change(page.edit()[i]);
      }
    }
  }

  template <class Chosen>
  void erase_if(Chosen chosen) {
    for (Page& page : pages_) {
      if (std::any_of(page->begin(), page->end(), chosen)) std::erase_if(page.edit(), chosen);
    }
    std::erase_if(pages_, [](const Page& page) { return page->empty(); });
  }

  struct Place {
    std::size_t page;
    std::size_t index;
  };

  // In a list that is sorted by `key_of(item)`.
  template <class Key, class KeyOf>
  std::optional<Place> find_sorted(Key key, const KeyOf& key_of) const {
    const auto page = std::ranges::lower_bound(pages_, key, {}, [&](const Page& one) { return key_of(one->back()); });
    if (page == pages_.end()) return std::nullopt;
    const auto item = std::ranges::lower_bound(**page, key, {}, key_of);
    if (key_of(*item) != key) return std::nullopt;
    return Place{static_cast<std::size_t>(page - pages_.begin()), static_cast<std::size_t>(item - (*page)->begin())};
  }

  const T& operator[](Place place) const { return (*pages_[place.page])[place.index]; }
  T& edit(Place place) { return pages_[place.page].edit()[place.index]; }

  void erase(Place place) {
    std::vector<T>& items = pages_[place.page].edit();
    items.erase(items.begin() + place.index);
    if (items.empty()) pages_.erase(pages_.begin() + place.page);
  }

  bool operator==(const PagedList& other) const {
    const auto same_length = [](const Page& a, const Page& b) { return a->size() == b->size(); };
    if (std::equal(pages_.begin(), pages_.end(), other.pages_.begin(), other.pages_.end(), same_length))
      return pages_ == other.pages_;
    return std::equal(begin(), end(), other.begin(), other.end());
  }

 private:
  static constexpr std::size_t page_size = 128;

  std::vector<Page> pages_;
};

}  // namespace tilewright
