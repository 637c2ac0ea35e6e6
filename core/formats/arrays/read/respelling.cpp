#include "core/formats/arrays/read/respelling.hpp"

#include <algorithm>
#include <map>

#include "core/base/text.hpp"
#include "core/formats/arrays/array_options.hpp"
#include "core/formats/arrays/read/array_style.hpp"

namespace tilewright {
namespace {

constexpr std::size_t npos = std::string_view::npos;

bool same_shape(const NumberList& a, const NumberList& b) {
  return a.values.size() == b.values.size() && std::ranges::equal(a.inner, b.inner, same_shape);
}

// The numbers that any type which the declaration may name can hold.
std::pair<int, int> range_of_type(std::string_view declaration) {
  const std::string words = lower_case(declaration);
  const auto has = [&](std::initializer_list<std::string_view> parts) {
    return std::ranges::any_of(parts, [&](std::string_view part) { return words.find(part) != npos; });
  };
  const bool is_unsigned = has({"uint", "unsigned", "u8", "u16", "u32", "usize", "ushort"});
  const int bits = has({"int8", "u8", "i8", "byte", "char"}) ? 8 : has({"int16", "u16", "i16", "short"}) ? 16 : 31;
  const int most = static_cast<int>((1U << (is_unsigned ? bits : bits - 1)) - 1);
  return {is_unsigned || has({"byte", "char"}) ? 0 : -most, most};
}

void widen(const NumberList& list, int& least, int& most) {
  for (const NumberList& row : list.inner) widen(row, least, most);
  for (const Value value : list.values) {
    least = std::min(least, value == no_value ? least : static_cast<int>(value));
    most = std::max(most, value == no_value ? most : static_cast<int>(value));
  }
}

class Respeller {
 public:
  Respeller(std::string_view text, Value empty, std::size_t start) : text_(text), empty_(empty), copied_(start) {}

  std::string run(const NumberList& old, const NumberList& now, std::size_t end) {
    learn(old);
    replace(old, now);
    return made_ += text_.substr(copied_, end - copied_);
  }

 private:
  Value plain(Value value) const { return value == no_value ? empty_ : value; }

  std::size_t spaces_before(TextSpan place) const {
    return place.start - 1 - text_.find_last_not_of(' ', place.start - 1);
  }

  // A number is spelled as it is elsewhere in the array, which may be by name or in hexadecimal.
  void learn(const NumberList& list) {
    for (const NumberList& row : list.inner) learn(row);
    for (std::size_t i = 0; i < list.values.size(); ++i) {
      const TextSpan place = list.places[i];
      if (place.end > place.start)
        spellings_.try_emplace(plain(list.values[i]), text_.substr(place.start, place.end - place.start));
      if (i >= 2 && text_.substr(list.places[i - 2].start, place.start - list.places[i - 2].start).find('\n') == npos) {
        const auto uneven = [&](std::size_t TextSpan::*side) {
          return place.*side + list.places[i - 2].*side != 2 * list.places[i - 1].*side;
        };
        uneven_starts_ += int{uneven(&TextSpan::start)};
        uneven_ends_ += int{uneven(&TextSpan::end)};
      }
      const std::size_t spaces = spaces_before(place);
      if (text_[place.start - spaces - 1] != ',') continue;
      least_spaces_ = std::min(least_spaces_, spaces);
      most_spaces_ = std::max(most_spaces_, spaces);
    }
  }

  std::string spelling_of(Value value) const {
    if (const auto known = spellings_.find(value); known != spellings_.end()) return std::string(known->second);
    const auto number = static_cast<std::int32_t>(value);
    const std::string_view model = spellings_.empty() ? "" : spellings_.begin()->second;
    if (number < 0 || !model.starts_with("0x")) return std::to_string(number);
    return fmt::format("0x{:0{}X}", number, model.size() - 2);
  }

  void replace(const NumberList& old, const NumberList& now) {
    for (std::size_t i = 0; i < old.inner.size(); ++i) replace(old.inner[i], now.inner[i]);
    for (std::size_t i = 0; i < old.values.size(); ++i) {
      const Value value = now.values[i];
      if (plain(old.values[i]) == value) continue;
      put(spelling_of(value), old.places[i], i + 1 < old.places.size() ? old.places[i + 1].start : npos);
    }
  }

  // Columns that line up, at either side, stay so. `next` is where the following value starts.
  void put(const std::string& word, TextSpan place, std::size_t next) {
    const bool aligned = most_spaces_ > least_spaces_ || most_spaces_ > 1;
    const bool at_left = uneven_starts_ < uneven_ends_;
    const std::size_t spaces = aligned && !at_left ? spaces_before(place) : 0;
    made_ += text_.substr(copied_, place.start - spaces - copied_);
    copied_ = place.end;
    if (aligned && at_left && next != npos && text_[place.end] == ',' &&
        text_.find_first_not_of(' ', place.end + 1) == next) {
      made_ += fmt::format("{:<{}}", word + ", ", next - place.start);
      copied_ = next;
    } else {
      made_ += fmt::format("{:>{}}", word, aligned && !at_left ? spaces + place.end - place.start : 1);
    }
  }

  std::string_view text_;
  Value empty_;
  std::size_t copied_;
  std::string made_;
  std::map<Value, std::string_view> spellings_;
  std::size_t least_spaces_ = npos;  // After a comma.
  std::size_t most_spaces_ = 0;
  int uneven_starts_ = 0;  // Steps from value to value that differ from the step before.
  int uneven_ends_ = 0;
};

}  // namespace

bool can_be_respelled(std::string_view original) {
  return !is_csv(original) && original.find(settings_comment) == npos;
}

std::optional<std::string> respelled(std::string_view original, std::string_view fresh, std::string_view name,
                                     Value empty, bool whole) {
  Progress progress;
  const Findings now = scan_source(fresh, progress);
  Findings old = scan_source(original, progress, true);
  if (now.arrays.size() != 1) return std::nullopt;
  const NumberList& numbers = now.arrays.front().list;
  if (std::ranges::count(old.arrays, name, &FoundArray::name) == 0) name = "";
  std::erase_if(old.arrays, [&](const FoundArray& one) { return one.name != name; });
  if (old.arrays.size() != 1 || !same_shape(old.arrays.front().list, numbers)) return std::nullopt;
  const NumberList& list = old.arrays.front().list;
  const std::size_t start = declaration_of(original, list).start;
  const std::string_view declaration = original.substr(start, list.offset - start);
  auto [least, most] = range_of_type(declaration);
  widen(list, least, most);
  const std::pair allowed(least, most);
  widen(numbers, least, most);
  if (allowed != std::pair(least, most)) return std::nullopt;
  if (whole) return Respeller(original, empty, 0).run(list, numbers, original.size());
  // It must be a whole statement, and not a field or an argument.
  const std::string_view after = original.substr(list.end, 1);
  if (declaration.find('=') == npos || declaration.find_first_of("({;") != npos || after.find_first_of(",)}") != npos)
    return std::nullopt;
  return Respeller(original, empty, start).run(list, numbers, list.end + (after == ";" ? 1 : 0)) + '\n';
}

}  // namespace tilewright
