#include "core/formats/tiled/element.hpp"

#include <fmt/format.h>

#include <charconv>
#include <sstream>

#include "core/base/text.hpp"
#include "core/formats/tiled/json_shape.hpp"

namespace tilewright::tiled {
namespace {

// Notes can come through a project file, so they are checked before they become markup.
bool can_name_attribute(std::string_view name) {
  const auto allowed = [](unsigned char c) {
    return c > 127 || std::isalnum(c) || c == '_' || c == '-' || c == ':' || c == '.';
  };
  return name.starts_with(json_only) || (!name.empty() && !name.starts_with('.') && std::ranges::all_of(name, allowed));
}

}  // namespace

std::string note(const Notes& notes, std::string_view key) {
  const auto found = notes.find(key);
  return found == notes.end() || found->second.empty() ? "" : found->second.front();
}

std::vector<Reading> Reading::children(const char* name) const {
  std::vector<Reading> found;
  for (const pugi::xml_node child : node_.children()) {
    if (child.type() == pugi::node_element && (!name || std::string_view(name) == child.name()))
      found.emplace_back(*tree_, child, *folder_);
  }
  return found;
}

std::optional<std::string> Reading::take(const char* attribute) {
  const pugi::xml_attribute found = node_.attribute(attribute);
  if (!found) return std::nullopt;
  std::string text = found.value();
  node_.remove_attribute(found);
  return text;
}

void Reading::keep_rest(Notes& notes, std::string_view known, const std::string& prefix) const {
  for (const pugi::xml_attribute attribute : node_.attributes()) {
    if (std::string_view(attribute.name()) != cells_attribute) notes[prefix + attribute.name()] = {attribute.value()};
  }
  for (const pugi::xml_node child : node_.children()) {
    if (child.type() != pugi::node_element || is_among(child.name(), known)) continue;
    std::ostringstream xml;
    child.print(xml, "", pugi::format_raw);
    notes[prefix + "<"].push_back(xml.str());
  }
}

std::string Reading::place() const {
  if (tree_->syntax == Syntax::xml) return tree_->place_of(node_.offset_debug() - 1);
  std::string path;
  for (pugi::xml_node at = node_; at != tree_->root() && at; at = at.parent()) {
    int number = 1;
    for (pugi::xml_node other = at; (other = other.previous_sibling(at.name()));) ++number;
    path = fmt::format("{} {}{}{}", at.name(), number, path.empty() ? "" : ", ", path);
  }
  return path.empty() ? fmt::format("the {}", name()) : path;
}

void Reading::fail(std::string_view cause) const { throw Error("{}: {}", place(), cause); }

void Reading::parse(const char* attribute, const std::string& text, double& value, Limits limits) const {
  const char* end = text.data() + text.size();
  const char* start = text.data() + std::min(text.size(), text.find_first_not_of(" +"));
  const std::from_chars_result result = std::from_chars(start, end, value);
  if (result.ec != std::errc{} || result.ptr != end || std::isnan(value))
    fail(fmt::format("{} should be a number, not \"{:.40}\"", attribute, text));
  if (value < limits.least || value > limits.most)
    fail(fmt::format("{} is {}, outside the limit of {} to {}", attribute, text, limits.least, limits.most));
}

void Reading::parse(const char* attribute, const std::string& text, std::int64_t& value, Limits limits) const {
  double near = 0;
  parse(attribute, text, near, limits);
  // A large whole number has more digits than a double.
  const char* end = text.data() + text.size();
  if (const auto result = std::from_chars(text.data(), end, value); result.ec != std::errc{} || result.ptr != end)
    value = std::llround(std::clamp(near, -9e18, 9e18));
}

void Reading::parse(const char* attribute, const std::string& text, int& value, Limits limits) const {
  std::int64_t wide = 0;
  parse(attribute, text, wide, limits);
  value = static_cast<int>(wide);
}

// Tiled puts alpha first.
void Reading::parse(const char* attribute, const std::string& text, std::optional<Color>& value,
                    Limits /*limits*/) const {
  const std::string digits = text.substr(text.starts_with('#') ? 1 : 0);
  value = parse_color(digits.size() == 8 ? digits.substr(2) + digits.substr(0, 2) : digits);
  if (!value && !text.empty())
    fail(fmt::format("{} should be a colour such as #rrggbb or #aarrggbb, not \"{:.40}\"", attribute, text));
}

void Reading::parse(const char* attribute, const std::string& text, Color& value, Limits limits) const {
  std::optional<Color> found;
  parse(attribute, text, found, limits);
  value = found.value_or(value);
}

int Reading::position(const char* attribute, const std::string& text, std::span<const std::string_view> names) const {
  const auto found = std::ranges::find(names, lower_case(text));
  if (found == names.end())
    fail(fmt::format("{} should be one of {}, not \"{:.40}\"", attribute, fmt::join(names, ", "), text));
  return static_cast<int>(found - names.begin());
}

std::string Writing::text_of(const std::optional<Color>& value) {
  if (!value) return "";
  return fmt::format("#{}{:02x}{:02x}{:02x}", value->alpha == 255 ? "" : fmt::format("{:02x}", value->alpha),
                     value->red, value->green, value->blue);
}

void Writing::noted(const Notes& notes, const char* attribute, const std::string& otherwise) {
  (*this)(attribute, notes.contains(attribute) ? note(notes, attribute) : otherwise);
}

void Writing::restore(const Notes& notes, const std::string& prefix) {
  for (auto entry = notes.lower_bound(prefix); entry != notes.end() && entry->first.starts_with(prefix); ++entry) {
    const std::string name = entry->first.substr(prefix.size());
    for (const std::string& value : entry->second) {
      if (name == "<") node_.append_buffer(value.data(), value.size());
      if (can_name_attribute(name) && !node_.attribute(name.c_str())) always(name.c_str(), value);
    }
  }
}

}  // namespace tilewright::tiled
