#pragma once

#include <functional>
#include <string>
#include <vector>

#include "core/formats/arrays/write/array_export.hpp"
#include "core/formats/arrays/write/spelling.hpp"

namespace tilewright {

// The narrowest type that holds `range`. Empty where the language declares none.
std::string_view integer_type(const Syntax& syntax, Range range);

// Declarations in any language of the table, one level inside its prologue.
class SourceFile {
 public:
  SourceFile(Sink& sink, const Syntax& syntax) : sink_(sink), syntax_(syntax) {}

  // For declarations that have no prologue.
  void leave_body() { in_body_ = false; }
  std::string indentation(int depth) const;
  // `text` may be several lines, or none.
  void lines(std::string_view text, int depth = 0);
  void comment(std::string_view text) { lines(fmt::format("{} {}", syntax_.comment, text)); }
  // Users' text, for a comment.
  std::string quoted(std::string_view text) const;
  // One item to a line. `outer` fills the opening and the closing pattern.
  void block(const Block& block, Substitutions outer, const std::vector<std::string>& items);

  struct Records {
    std::string name;
    std::string type;
    std::vector<const Properties*> values;  // Those that decide the fields and their types.
    int count = 0;
    bool declares_type = true;
    std::vector<std::string> order;  // Of the fields. With none, they go by name.
    // The record at an index, which may be null, and a comment for it. A missing field is false, zero or empty.
    std::function<std::pair<const Properties*, std::string>(int index)> at;
  };
  // A list of records that counts from 0, and their type where the language needs one.
  void records(const Records& records);

 private:
  Sink& sink_;
  const Syntax& syntax_;
  bool in_body_ = true;
};

}  // namespace tilewright
