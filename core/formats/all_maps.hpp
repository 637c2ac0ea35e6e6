#pragma once

#include "core/formats/format.hpp"

namespace tilewright {

extern const Option all_maps_option;

// Gives each map as a project of its own, with a name for files and code that no other has, and options whose prefix
// has gained that name. A warning that several maps give is kept once.
using VisitMap = std::function<void(const std::string& name, const Project& alone, const Options& options)>;
void for_each_map_alone(const WriteRequest& request, const VisitMap& visit);

// Gives a format that holds one map the option `--all-maps`. With no `write_all`, each map goes to `OUT_MAP`.
Format with_all_maps(Format format, std::function<void(const WriteRequest&)> write_all = {});

}  // namespace tilewright
