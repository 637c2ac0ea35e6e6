#pragma once

#include <fmt/core.h>

#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

namespace tilewright {

// A failure whose message is fit to show to the user as it stands.
class Error : public std::runtime_error {
 public:
  template <class... Args>
  explicit Error(fmt::format_string<Args...> format, Args&&... args)
      : std::runtime_error(fmt::format(format, std::forward<Args>(args)...)) {}
};

// The request is at fault, not the data: an unknown format, or an option with an impossible value.
class UsageError : public Error {
 public:
  using Error::Error;
};

// What the user should hear about work that did succeed.
using Warnings = std::vector<std::string>;

// Runs `work`. An `Error` that it throws goes to `part.fail(cause)`, which adds where that part is in its file.
template <class Part, class Work>
auto failing_at(const Part& part, Work work) {
  try {
    return work();
  } catch (const Error& error) {
    part.fail(error.what());
  }
}

}  // namespace tilewright
