#include "core/formats/arrays/read/array_style.hpp"

#include <algorithm>

#include "core/formats/arrays/read/findings.hpp"

namespace tilewright {
namespace {

struct Sign {
  std::string_view words;
  char bracket;
  std::string_view format;
};

// The first that fits decides.
constexpr std::array<Sign, 17> signs{{{"local ", '{', "lua"},
                                      {"std::", '{', "cpp"},
                                      {"constexpr ", '{', "cpp"},
                                      {"[,]", '{', "csharp"},
                                      {"readonly ", '{', "csharp"},
                                      {"int[]", '{', "java"},
                                      {"]int", '{', "go"},
                                      {"] =", '{', "c"},
                                      {"]=", '{', "c"},
                                      {"=", '{', "lua"},
                                      {": number[]", '[', "ts"},
                                      {": [", '[', "js"},
                                      {"const ", '[', "js"},
                                      {"let ", '[', "js"},
                                      {"var ", '[', "js"},
                                      {"this.", '[', "js"},
                                      {"=", '[', "python"}}};

}  // namespace

ArrayStyle style_of_arrays(std::string_view text) {
  if (is_csv(text)) return {"csv"};
  Progress progress;
  const Findings findings = scan_source(text, progress);
  const auto first = std::ranges::find_if(
      findings.arrays, [](const FoundArray& one) { return !one.list.inner.empty() || one.list.values.size() > 1; });
  if (first == findings.arrays.end()) return {};
  const std::size_t bracket = std::min(text.find_first_of("[{(", first->list.offset), text.size() - 1);
  const std::size_t words_end = text.substr(0, bracket).find_last_not_of(" \t\r\n");
  const std::size_t start = text.rfind('\n', words_end) + 1;
  const std::string_view declaration =
      words_end == std::string_view::npos ? "" : text.substr(start, bracket + 1 - start);
  const auto* const sign = std::ranges::find_if(signs, [&](const Sign& one) {
    return one.bracket == text[bracket] && declaration.find(one.words) != std::string_view::npos;
  });
  const bool is_rust = text[bracket] == '[' && declaration.find("; ") != std::string_view::npos &&
                       declaration.find("] =") != std::string_view::npos;
  return {is_rust ? "rust" : (sign == signs.end() ? "" : sign->format), first->list.inner.empty()};
}

}  // namespace tilewright
