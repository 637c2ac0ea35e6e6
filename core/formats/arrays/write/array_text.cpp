#include "core/formats/arrays/write/array_text.hpp"

#include <fmt/format.h>

namespace tilewright {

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

  std::string text;
  const auto spell = [&](ArrayExport::Line line) -> std::string_view {
    // Numbers and commas with no spaces are nearly all of a large export.
    if (!style.spaced && !style.is_signed && style.names.empty()) {
      text.resize(std::max(text.size(), line.size() * longest_number));
      return {text.data(), spell_numbers(line, text.data()) - 1};
    }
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
