#pragma once

#include <charconv>
#include <cstdint>
#include <string_view>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace tilewright {

// Reads JSON lists of whole numbers, and lists of those, straight from the text. The brackets are known to balance.
class NumberReader {
 public:
  NumberReader(std::string_view text, std::size_t start) : text_(text), at_(text.data() + start), last_(at_) {}

  // Calls `read_item()` for each item of the list that comes next.
  template <class ReadItem>
  void list(ReadItem read_item) {
    if (!take('[')) fail_here("expected a list");
    if (take(']')) return;
    do {
      read_item();
    } while (take(','));
    if (!take(']')) fail_here("expected a comma or the end of the list");
  }

  bool at_list() { return peek() == '['; }

  std::int64_t number() {
    peek();
    last_ = at_;
    std::int64_t value = 0;
    const std::from_chars_result result = std::from_chars(at_, text_.data() + text_.size(), value);
    if (result.ec != std::errc{}) fail("expected a whole number");
    at_ = result.ptr;
    // Some programs write every number as a real one.
    if (*at_ == '.') {
      do {
        ++at_;
      } while (*at_ == '0');
      if (*at_ > '0' && *at_ <= '9') fail("expected a whole number");
    }
    return value;
  }

  // With the place of the number last read.
  [[noreturn]] void fail(std::string_view cause) const {
    throw Error("{}: {}", place_in(text_, static_cast<std::size_t>(last_ - text_.data())), cause);
  }

 private:
  char peek() {
    while (*at_ == ' ' || *at_ == '\n' || *at_ == '\r' || *at_ == '\t') ++at_;
    return *at_;
  }
  bool take(char wanted) {
    if (*at_ != wanted && peek() != wanted) return false;
    ++at_;
    return true;
  }
  [[noreturn]] void fail_here(std::string_view cause) {
    last_ = at_;
    fail(cause);
  }

  std::string_view text_;
  const char* at_;
  const char* last_;
};

}  // namespace tilewright
