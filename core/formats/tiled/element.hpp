#pragma once

// One element of a tree, being read or written. Both classes have the same call for a plain attribute, so a function
// that takes either lists a thing's attributes once for both directions.

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "core/formats/tiled/tree.hpp"
#include "core/model/properties.hpp"

namespace tilewright::tiled {

// A thing's `Notes` hold what the model has no field for. An attribute is under its own name, and an unknown element's
// XML under "<"; those of a child have a prefix such as "image/". Our own notes start with a full stop.
std::string note(const Notes& notes, std::string_view key);

struct Limits {
  double least = -1e9;
  double most = 1e9;
};

// Attributes are taken off the element as they are read, so that those left over are the unknown ones.
class Reading {
 public:
  Reading(const Tree& tree, pugi::xml_node node, const Path& folder) : tree_(&tree), node_(node), folder_(&folder) {}

  explicit operator bool() const { return !node_.empty(); }
  std::string_view name() const { return node_.name(); }
  pugi::xml_node node() const { return node_; }
  const Tree& tree() const { return *tree_; }
  const Path& folder() const { return *folder_; }
  bool has(const char* attribute) const { return !node_.attribute(attribute).empty(); }
  // Empty where there is none; it then has no attributes.
  Reading child(const char* name) const { return {*tree_, node_.child(name), *folder_}; }
  std::vector<Reading> children(const char* name = nullptr) const;

  // Leaves `value` as it is if the attribute is absent.
  template <class T>
  void operator()(const char* attribute, T& value, const T& /*usual*/ = {}, Limits limits = {}) {
    if (const std::optional<std::string> text = take(attribute)) parse(attribute, *text, value, limits);
  }
  template <class T>
  void always(const char* attribute, T& value, Limits limits = {}) {
    (*this)(attribute, value, value, limits);
  }
  template <class Enum>
  void choice(const char* attribute, Enum& value, std::span<const std::string_view> names, bool /*always*/ = false) {
    if (const std::optional<std::string> text = take(attribute))
      value = static_cast<Enum>(position(attribute, *text, names));
  }
  template <class T>
  T get(const char* attribute, T otherwise = {}, Limits limits = {}) {
    always(attribute, otherwise, limits);
    return otherwise;
  }
  std::optional<std::string> take(const char* attribute);

  // Notes the attributes that are left, and the children other than `known`, which have a space before and after each.
  void keep_rest(Notes& notes, std::string_view known, const std::string& prefix = "") const;

  [[noreturn]] void fail(std::string_view cause) const;

  // Where it is in its file, for a message.
  std::string place() const;

  void parse(const char* attribute, const std::string& text, double& value, Limits limits) const;
  void parse(const char* attribute, const std::string& text, std::int64_t& value, Limits limits) const;

 private:
  void parse(const char* attribute, const std::string& text, int& value, Limits limits) const;
  void parse(const char* attribute, const std::string& text, Color& value, Limits limits) const;
  void parse(const char* attribute, const std::string& text, std::optional<Color>& value, Limits limits) const;
  static void parse(const char*, const std::string& text, bool& value, Limits) {
    value = text != "0" && text != "false";
  }
  static void parse(const char*, const std::string& text, std::string& value, Limits) { value = text; }
  void parse(const char*, const std::string& text, Path& value, Limits) const {
    value = resolve_reference(*folder_, text);
  }
  int position(const char* attribute, const std::string& text, std::span<const std::string_view> names) const;

  const Tree* tree_;
  pugi::xml_node node_;
  const Path* folder_;
};

class Writing {
 public:
  Writing(Tree& tree, pugi::xml_node node, const Path& folder) : tree_(&tree), node_(node), folder_(&folder) {}

  pugi::xml_node node() const { return node_; }
  Tree& tree() const { return *tree_; }
  Writing child(const char* name) { return {*tree_, node_.append_child(name), *folder_}; }

  template <class T>
  void operator()(const char* attribute, const T& value, const T& usual = {}, Limits /*limits*/ = {}) {
    if (value != usual) always(attribute, value);
  }
  template <class T>
  void always(const char* attribute, const T& value, Limits /*limits*/ = {}) {
    node_.append_attribute(attribute).set_value(text_of(value).c_str());
  }
  template <class Enum>
  void choice(const char* attribute, Enum value, std::span<const std::string_view> names, bool even_if_first = false) {
    if (value != Enum{} || even_if_first) always(attribute, std::string(names[static_cast<std::size_t>(value)]));
  }

  // One noted attribute, here in the order, or `otherwise` unless that is empty.
  void noted(const Notes& notes, const char* attribute, const std::string& otherwise = "");
  // The rest of what `keep_rest` noted.
  void restore(const Notes& notes, const std::string& prefix = "");

 private:
  static std::string text_of(const std::string& value) { return value; }
  static std::string text_of(const char* value) { return value; }
  static std::string text_of(bool value) { return value ? "1" : "0"; }
  static std::string text_of(int value) { return std::to_string(value); }
  static std::string text_of(std::int64_t value) { return std::to_string(value); }
  static std::string text_of(double value) { return fmt::format("{}", value); }
  static std::string text_of(const std::optional<Color>& value);
  std::string text_of(const Path& value) const { return make_reference(*folder_, value); }

  Tree* tree_;
  pugi::xml_node node_;
  const Path* folder_;
};

// A number that was noted as text; 0 if it is none.
inline int noted_number(std::string_view text) {
  int value = 0;
  std::from_chars(text.data(), text.data() + text.size(), value);
  return value;
}

}  // namespace tilewright::tiled
