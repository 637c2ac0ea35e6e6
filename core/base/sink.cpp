#include "core/base/sink.hpp"

#include <algorithm>
#include <utility>

namespace tilewright {

void Sink::write(std::string_view text) {
  if (text.size() > buffer_.size() - used_) flush();
  if (text.size() > buffer_.size()) return drain_(text);
  std::copy(text.begin(), text.end(), buffer_.data() + used_);
  used_ += text.size();
}

void Sink::flush() {
  if (used_ > 0) drain_({buffer_.data(), std::exchange(used_, 0)});
}

}  // namespace tilewright
