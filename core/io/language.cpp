#include "io/language.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QTranslator>
#include <memory>

namespace pb {
namespace {

thread_local int englishScopes = 0;

class Catalogue : public QTranslator {
public:
    QString translate(const char* context, const char* source, const char* disambiguation,
                      int count) const override {
        return englishScopes > 0 ? QString()
                                 : QTranslator::translate(context, source, disambiguation, count);
    }
};

bool install(const QString& file) {
    auto catalogue = std::make_unique<Catalogue>();
    if (!catalogue->load(file))
        return false;
    catalogue->setParent(QCoreApplication::instance());
    return QCoreApplication::installTranslator(catalogue.release());
}

} // namespace

void installLanguage(const QLocale& locale) {
    const QCoreApplication& application = *QCoreApplication::instance();
    qDeleteAll(application.findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // QTranslator's own search would pass over English, which has no file, to a second choice.
    for (const QString& language : locale.uiLanguages(QLocale::TagSeparator::Underscore)) {
        if (QLocale(language).language() == QLocale::English)
            return;
        if (!install(":/translations/privacybench_" + language))
            continue;
        // Qt's own is for buttons and dialogs. In a run, it would reach the log in Qt's errors.
        if (application.inherits("QGuiApplication"))
            install(QLibraryInfo::path(QLibraryInfo::TranslationsPath) + "/qtbase_" + language);
        return;
    }
}

InEnglish::InEnglish() {
    ++englishScopes;
}

InEnglish::~InEnglish() {
    --englishScopes;
}

} // namespace pb
