#pragma once

#include <fmt/core.h>

#include <charconv>
#include <cstdint>
#include <functional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace tilewright {

// The most bytes that a number and its comma take.
inline constexpr std::size_t longest_number = 21;

// Puts each number and a comma after it at `to`, which has room for them all at their longest. Returns the end.
// It is built for `std::int64_t`, and `Sink::write_numbers` for `int` and `std::uint32_t`.
template <class Number>
char* spell_numbers(std::span<const Number> numbers, char* to);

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
    if (buffer_.size() - used_ < longest_number) flush();
    char* start = buffer_.data() + used_;
    used_ += static_cast<std::size_t>(std::to_chars(start, start + longest_number, number).ptr - start);
  }

  // With commas between them.
  template <class Number>
  void write_numbers(std::span<const Number> numbers);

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

// All that `write` puts into a sink.
std::string text_from(const std::function<void(Sink&)>& write);

}  // namespace tilewright
