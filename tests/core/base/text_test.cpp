#include <fmt/format.h>
#include <gmock/gmock.h>

#include <limits>

#include "core/base/sink.hpp"
#include "core/base/unicode.hpp"

namespace tilewright {
namespace {

TEST(Unicode, OnlyTheShortestSpellingOfALetterIsRead) {
  const std::u32string ends = U"\x7F\x80\u07FF\u0800\uD7FF\uE000\uFFFF\U00010000\U0010FFFF";
  EXPECT_EQ(letters_of(utf8_of(ends)), ends);
  for (const std::string bad :
       {"\x80", "\xC0\xA2", "\xE0\x80\xA2", "\xE2\x82", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xFF"})
    EXPECT_EQ(letters_of(bad + "z"), U"\uFFFDz");
}

TEST(Sink, NumbersAreSpelledAlikeInsideAndOutsideItsTable) {
  std::vector<int> numbers{std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
  for (int number = -3; number < 20'000; ++number) numbers.push_back(number);
  EXPECT_EQ(text_from([&](Sink& sink) { sink.write_numbers<int>(numbers); }), fmt::to_string(fmt::join(numbers, ",")));
}

}  // namespace
}  // namespace tilewright
