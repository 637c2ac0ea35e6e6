#include "core/formats/arrays/write/array_text.hpp"

#include <fmt/format.h>

#include <cstring>

namespace tilewright {
namespace {

// Numbers and commas with no spaces, which is nearly all of a large export.
class CompactSpeller {
 public:
  CompactSpeller() {
    for (std::size_t i = 0; i < known_.size(); ++i) {
      char* start = known_[i].text.data();
      char* end = std::to_chars(start, start + known_[i].text.size(), static_cast<int>(i) - 1).ptr;
      *end++ = ',';
      known_[i].length = static_cast<std::uint8_t>(end - start);
    }
  }

  // Valid until the next call.
  std::string_view spell(ArrayExport::Line line) {
    constexpr std::size_t longest = 21;
    if (buffer_.size() < line.size() * longest) buffer_.resize(line.size() * longest);
    char* end = buffer_.data();
    for (const std::int64_t value : line) {
      if (const auto place = static_cast<std::size_t>(value + 1); place < known_.size()) {
        const Known known = known_[place];
        std::memcpy(end, &known, sizeof known);
        end += known.length;
      } else {
        end = std::to_chars(end, end + longest, value).ptr;
        *end++ = ',';
      }
    }
    return {buffer_.data(), end - 1};
  }

 private:
  struct Known {
    std::array<char, 7> text;
    std::uint8_t length;
  };
  std::array<Known, 4096> known_{};  // From -1.
  std::string buffer_;
};

}  // namespace

void write_lines(Sink& sink, const ArrayExport& arrays, CellArray array, const LineStyle& style) {
  const bool pairs = arrays.layout == Layout::rle;
  const auto word = [&](ArrayExport::Line line, std::size_t i) {
    const auto name = array.flips || (pairs && i % 2 == 0) ? style.names.end() : style.names.find(line[i]);
    if (name != style.names.end()) return name->second;
    return fmt::to_string(style.is_signed ? static_cast<std::int32_t>(line[i]) : line[i]);
  };
  std::size_t width = 0;
  if (style.spaced && !pairs) {
    arrays.for_each_line(array, [&](ArrayExport::Line line) {
      for (std::size_t i = 0; i < line.size(); ++i) width = std::max(width, word(line, i).size());
    });
  }

  CompactSpeller compact;
  std::string text;
  const auto spell = [&](ArrayExport::Line line) -> std::string_view {
    if (!style.spaced && !style.is_signed && style.names.empty()) return compact.spell(line);
    text.clear();
    for (std::size_t i = 0; i < line.size(); ++i) {
      if (i > 0) text += style.spaced && (!pairs || i % 2 == 0) ? ", " : ",";
      const std::string spelled = word(line, i);
      text.append(std::max(width, spelled.size()) - spelled.size(), ' ').append(spelled);
    }
    return text;
  };

  bool first = true;
  std::size_t string_size = 0;
  const auto write = [&](ArrayExport::Line line) {
    const std::string_view numbers = spell(line);
    string_size += numbers.size() + 1;
    const bool continues = string_size < style.longest_string;
    if (!continues) string_size = numbers.size() + 1;
    if (!std::exchange(first, false)) sink.write(continues ? style.joint : style.between);
    sink.write(style.open);
    sink.write(numbers);
    sink.write(style.close);
  };
  arrays.for_each_line(array, [&](ArrayExport::Line line) {
    const std::size_t step = style.longest_string > 0 ? style.longest_string / 12 : line.size();
    for (std::size_t i = 0; i < line.size(); i += step) write(line.subspan(i, std::min(step, line.size() - i)));
  });
}

}  // namespace tilewright
