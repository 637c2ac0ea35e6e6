#pragma once

#include "core/model/project.hpp"

namespace tilewright {

// A small project that uses every kind of layer, object and property, with its images named in `folder`.
Project project_with_everything(const Path& folder);

}  // namespace tilewright
