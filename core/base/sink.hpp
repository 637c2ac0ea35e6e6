#pragma once

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

namespace tilewright {

// Gathers output into blocks, so that a file of any size is written with little memory.
class Sink {
 public:
  using Drain = std::function<void(std::string_view)>;

  explicit Sink(Drain drain) : drain_(std::move(drain)), buffer_(std::size_t{1} << 16) {}

  void write(std::string_view text);

  void write(char character) {
    if (used_ == buffer_.size()) flush();
    buffer_[used_++] = character;
  }

  void write_number(std::int64_t number) {
    constexpr std::size_t longest = 20;
    if (buffer_.size() - used_ < longest) flush();
    char* start = buffer_.data() + used_;
    used_ += static_cast<std::size_t>(std::to_chars(start, start + longest, number).ptr - start);
  }

  // With commas between them.
  void write_numbers(std::span<const std::uint32_t> numbers);

  template <class... Args>
  void print(fmt::format_string<Args...> format, Args&&... args) {
    write(fmt::format(format, std::forward<Args>(args)...));
  }

  // What is not flushed is dropped when the sink goes, as it should be after a failure.
  void flush();

 private:
  Drain drain_;
  std::vector<char> buffer_;
  std::size_t used_ = 0;
};

}  // namespace tilewright
