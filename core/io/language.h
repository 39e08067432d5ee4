#pragma once

#include <QLocale>

namespace pb {

/// Shows text in the first of the locale's languages that we have, in place of any earlier choice.
/// It needs the application object, and must come before any window or thread.
void installLanguage(const QLocale& locale = QLocale::system());

/// While one lives, nothing is translated on its thread. Whoever writes text to a file holds one,
/// so that the file is the same in every language.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;
};

} // namespace pb
