#include "core/formats/arrays/read/array_style.hpp"

#include <algorithm>

#include "core/base/text.hpp"
#include "core/formats/arrays/syntax.hpp"

namespace tilewright {
namespace {

bool fits(std::string_view sign, std::string_view line) {
  std::size_t at = 0;
  for (const std::string_view part : split(sign, '*')) {
    at = line.find(part, at);
    if (at == std::string_view::npos) return false;
    at += part.size();
  }
  return true;
}

// Empty if the line, which ends with the array's opening bracket, has no language's sign.
std::string_view language_of(std::string_view line) {
  std::string_view language;
  std::size_t longest = 0;
  for (const Syntax& syntax : all_syntaxes()) {
    if (!line.ends_with(syntax.lists.flat.back())) continue;
    for (const std::string_view sign : split(syntax.signs, '|')) {
      if (sign.size() <= longest || !fits(sign, line)) continue;
      language = syntax.name;
      longest = sign.size();
    }
  }
  return language;
}

}  // namespace

TextSpan declaration_of(std::string_view text, const NumberList& list) {
  const std::size_t words_end = text.substr(0, list.offset).find_last_not_of(" \t\r\n");
  if (words_end == std::string_view::npos) return {list.offset, list.offset};
  return {text.rfind('\n', words_end) + 1, list.offset + 1};
}

ArrayStyle style_of_arrays(std::string_view text) {
  if (is_csv(text)) return {"csv"};
  Progress progress;
  const Findings findings = scan_source(text, progress);
  const auto first = std::ranges::find_if(
      findings.arrays, [](const FoundArray& one) { return !one.list.inner.empty() || one.list.values.size() > 1; });
  if (first == findings.arrays.end()) return {};
  const auto [start, end] = declaration_of(text, first->list);
  return {language_of(text.substr(start, end - start)), first->list.inner.empty()};
}

}  // namespace tilewright
