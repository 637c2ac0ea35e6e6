#include "core/base/sink.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <utility>

namespace tilewright {
namespace {

// Each small number's digits and comma, from -1, with their count in the last byte. One copy then writes any of them.
constexpr auto spelled = [] {
  std::array<std::array<char, 8>, 4096> table{};
  table[0] = {'-', '1', ',', 0, 0, 0, 0, 3};
  for (std::size_t number = 0; number + 1 < table.size(); ++number) {
    std::array<char, 8>& entry = table[number + 1];
    char length = 0;
    for (std::size_t unit = 1000; unit > 0; unit /= 10) {
      if (number >= unit || unit == 1) entry[length++] = static_cast<char>('0' + number / unit % 10);
    }
    entry[length++] = ',';
    entry.back() = length;
  }
  return table;
}();

}  // namespace

template <class Number>
char* spell_numbers(std::span<const Number> numbers, char* to) {
  for (const Number number : numbers) {
    if (const auto place = static_cast<std::uint64_t>(std::int64_t{number} + 1); place < spelled.size()) {
      std::memcpy(to, spelled[place].data(), spelled[place].size());
      to += spelled[place].back();
    } else {
      to = std::to_chars(to, to + longest_number, number).ptr;
      *to++ = ',';
    }
  }
  return to;
}

template char* spell_numbers(std::span<const std::int64_t>, char*);

void Sink::write(std::string_view text) {
  if (text.size() > buffer_.size() - used_) flush();
  if (text.size() > buffer_.size()) return drain_(text);
  std::copy(text.begin(), text.end(), buffer_.data() + used_);
  used_ += text.size();
}

template <class Number>
void Sink::write_numbers(std::span<const Number> numbers) {
  constexpr std::size_t batch = 512;
  for (std::size_t start = 0; start < numbers.size(); start += batch) {
    if (buffer_.size() - used_ < batch * longest_number) flush();
    const char* end =
        spell_numbers(numbers.subspan(start, std::min(batch, numbers.size() - start)), buffer_.data() + used_);
    used_ = static_cast<std::size_t>(end - buffer_.data());
  }
  if (!numbers.empty()) --used_;
}

template void Sink::write_numbers(std::span<const int>);
template void Sink::write_numbers(std::span<const std::uint32_t>);

void Sink::flush() {
  if (used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
}

std::string text_from(const std::function<void(Sink&)>& write) {
  std::string text;
  Sink sink([&](std::string_view bytes) { text += bytes; });
  write(sink);
  sink.flush();
  return text;
}

}  // namespace tilewright
