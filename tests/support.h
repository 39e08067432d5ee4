#pragma once

#include "io/files.h"
#include "tests/suites.h"

#include <QDir>
#include <QImage>
#include <QTemporaryDir>
#include <QTest>

#define VERIFY_CONTAINS(text, part)                                                                \
    do {                                                                                           \
        const QString& whole = (text);                                                             \
        QVERIFY2(whole.contains(part), qPrintable(whole));                                         \
    } while (false)

namespace pb::tests {

constexpr int kPatience = 120'000;

inline QString qs(const std::string& text) {
    return QString::fromStdString(text);
}

/// A temporary folder that files can be put in.
class Scratch : public QTemporaryDir {
public:
    QString write(const QString& name, const QByteArray& contents) const {
        writeFile(prepare(name), contents.toStdString());
        return filePath(name);
    }

    QString writeImage(const QString& name, const QColor& colour = Qt::gray) const {
        QImage image(12, 10, QImage::Format_RGB32);
        image.fill(colour);
        image.save(prepare(name));
        return filePath(name);
    }

    /// Creates the folders that `name` is in.
    QString prepare(const QString& name) const {
        QDir().mkpath(QFileInfo(filePath(name)).path());
        return filePath(name);
    }
};

/// What `action` was refused with; empty if it was not.
inline QString refusal(const std::function<void()>& action) {
    try {
        action();
        return {};
    } catch (const InputError& error) {
        return error.what();
    }
}

} // namespace pb::tests
