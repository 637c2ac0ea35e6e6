#pragma once

#include <string>

namespace tilewright {

// Git's own merge of three files, into `ours`. Returns false if lines are in conflict.
bool merge_lines(const std::string& base, const std::string& ours, const std::string& theirs);

}  // namespace tilewright
