#include "core/base/sink.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace tilewright {

void Sink::write(std::string_view text) {
  if (text.size() > buffer_.size() - used_) flush();
  if (text.size() > buffer_.size()) return drain_(text);
  std::copy(text.begin(), text.end(), buffer_.data() + used_);
  used_ += text.size();
}

void Sink::write_numbers(std::span<const std::uint32_t> numbers) {
  // Each small number's digits and comma, with their count in the last byte. One copy then writes any of them.
  static constexpr auto spelled = [] {
    std::array<std::array<char, 8>, 4096> table{};
    for (std::size_t number = 0; number < table.size(); ++number) {
      char length = 0;
      for (std::size_t unit = 1000; unit > 0; unit /= 10) {
        if (number >= unit || unit == 1) table[number][length++] = static_cast<char>('0' + number / unit % 10);
      }
      table[number][length++] = ',';
      table[number].back() = length;
    }
    return table;
  }();
  constexpr std::size_t longest = 12;
  constexpr std::size_t batch = 1024;
  for (std::size_t start = 0; start < numbers.size(); start += batch) {
    if (buffer_.size() - used_ < batch * longest) flush();
    char* to = buffer_.data() + used_;
    for (const std::uint32_t number : numbers.subspan(start, std::min(batch, numbers.size() - start))) {
      if (number < spelled.size()) {
        std::memcpy(to, spelled[number].data(), spelled[number].size());
        to += spelled[number].back();
      } else {
        to = std::to_chars(to, to + longest, number).ptr;
        *to++ = ',';
      }
    }
    used_ = static_cast<std::size_t>(to - buffer_.data());
  }
  if (!numbers.empty()) --used_;
}

void Sink::flush() {
  if (used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
}

}  // namespace tilewright
