#pragma once

#include "analysis/figure.h"
#include "base/event.h"

namespace pb {

/// The public validation events of one configuration.
struct Learning {
    std::string name;
    bool isFederated = false;
    std::vector<std::vector<Event>> runs = {};
};

/// A curve for each configuration: the mean of "accuracy" or "loss" over its runs, in a band from
/// the lowest to the highest.
Figure learningFigure(const std::vector<Learning>& curves, const std::string& key);

} // namespace pb
