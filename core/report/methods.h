#pragma once

#include "report/subject.h"

namespace pb {

/// Paragraphs for a paper: what was run and how it was analysed, and then every privacy statement.
std::vector<Message> methodsOf(const Subject& subject, bool includePrivate);

} // namespace pb
