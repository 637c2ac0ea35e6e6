#include "core/formats/options.hpp"

#include <fmt/format.h>

#include <charconv>

#include "core/base/error.hpp"
#include "core/base/text.hpp"

namespace tilewright {
namespace {

template <class T>
T parse(const Option& option, const std::string& text, std::string_view wanted) {
  T value{};
  const char* end = text.data() + text.size();
  const std::from_chars_result result = std::from_chars(text.data(), end, value);
  if (result.ec == std::errc{} && result.ptr == end && value >= option.least && value <= option.most) return value;
  throw UsageError("--{} takes {} from {} to {}, not \"{}\"", option.name, wanted, option.least, option.most, text);
}

}  // namespace

Options::Options(std::initializer_list<std::pair<std::string_view, std::string>> values) {
  for (const auto& [name, value] : values) add(name, value);
}

void Options::set(std::string_view name, std::string value) { values_[std::string(name)] = {std::move(value)}; }

void Options::add(std::string_view name, std::string value) { values_[std::string(name)].push_back(std::move(value)); }

void Options::erase(std::string_view name) { values_.erase(std::string(name)); }

std::vector<std::string> Options::list(const Option& option) const {
  const auto found = values_.find(option.name);
  return found == values_.end() ? std::vector<std::string>{} : found->second;
}

std::optional<std::string> Options::text(const Option& option) const {
  const std::vector<std::string> all = list(option);
  return all.empty() ? std::nullopt : std::optional(all.back());
}

std::optional<bool> Options::toggle(const Option& option) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  if (*value != "true" && *value != "false") throw UsageError("--{} is true or false, not \"{}\"", option.name, *value);
  return *value == "true";
}

std::optional<int> Options::integer(const Option& option) const {
  const std::optional<std::string> value = text(option);
  return value ? std::optional(parse<int>(option, *value, "a whole number")) : std::nullopt;
}

std::optional<double> Options::number(const Option& option) const {
  const std::optional<std::string> value = text(option);
  return value ? std::optional(parse<double>(option, *value, "a number")) : std::nullopt;
}

std::optional<Size> Options::size(const Option& option) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const std::size_t cross = value->find_first_of("xX");
  const auto side = [&](const std::string& part) { return parse<int>(option, part, "W or WxH, each"); };
  return Size{side(value->substr(0, cross)), side(value->substr(cross + 1))};
}

std::optional<int> Options::choice(const Option& option) const {
  const std::optional<std::string> value = text(option);
  if (!value) return std::nullopt;
  const auto found = std::ranges::find(option.choices, lower_case(*value));
  if (found != option.choices.end()) return static_cast<int>(found - option.choices.begin());
  throw UsageError("--{} takes one of {}, not \"{}\"", option.name, fmt::join(option.choices, ", "), *value);
}

void Options::check(const Option& option) const {
  if (option.kind == OptionKind::flag || option.kind == OptionKind::toggle) toggle(option);
  if (option.kind == OptionKind::integer) integer(option);
  if (option.kind == OptionKind::number) number(option);
  if (option.kind == OptionKind::size) size(option);
  if (option.kind == OptionKind::choice) choice(option);
}

}  // namespace tilewright
