#include "editor/widgets/words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>
#include <span>

namespace tilewright {

std::string as_label(std::string_view name) {
  std::string label(name);
  std::ranges::replace(label, '-', ' ');
  const bool is_initials = name == "rle" || name == "csv" || name == "xml";
  for (char& letter : std::span(label).first(is_initials || label.empty() ? label.size() : 1))
    letter = static_cast<char>(std::toupper(static_cast<unsigned char>(letter)));
  return label;
}

std::string readable_size(std::uintmax_t bytes) {
  return bytes < 1'000'000 ? fmt::format("{} kB", (bytes + 999) / 1000)
                           : fmt::format("{:.1f} MB", static_cast<double>(bytes) / 1e6);
}

}  // namespace tilewright
