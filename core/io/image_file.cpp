#include "io/image_file.h"

#include "base/error.h"
#include "data/resize.h"
#include "io/files.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

namespace pb {
namespace {

constexpr qint64 kLargestFile = 512 << 20;
constexpr qint64 kMostPixels = 8192 * 8192;

bool isJpeg(const QByteArray& bytes) {
    return bytes.startsWith("\xFF\xD8");
}

/// The JPEG decoder pads a file that is cut short with grey, and reports success.
bool isTruncatedJpeg(const QByteArray& bytes) {
    if (!isJpeg(bytes) || bytes.endsWith("\xFF\xD9"))
        return false;
    // Walk the segments to the first scan, since a thumbnail among them has its own end marker.
    qsizetype at = 2;
    const auto byteAt = [&](qsizetype index) { return static_cast<std::uint8_t>(bytes[index]); };
    while (at + 4 <= bytes.size() && byteAt(at) == 0xFF && byteAt(at + 1) != 0xDA)
        at += byteAt(at + 1) == 0xFF ? 1 : 2 + byteAt(at + 2) * 256 + byteAt(at + 3);
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

} // namespace

bool hasImageSuffix(const QString& fileName) {
    static const QStringList suffixes = {"jpg", "jpeg", "jfif", "png", "bmp", "gif",
                                         "tif", "tiff", "webp", "pgm", "ppm", "pbm"};
    return suffixes.contains(fileName.section('.', -1), Qt::CaseInsensitive);
}

void requireFewEnoughPixels(QSize size, const QString& name) {
    if (static_cast<qint64>(size.width()) * size.height() > kMostPixels)
        refuse(name, Message::tr("The image is %1 × %2, which is over the limit of %3 pixels. "
                                 "Shrink it, or cut it into tiles.")
                         .arg(size.width())
                         .arg(size.height())
                         .arg(kMostPixels));
}

QImage readImage(const QString& path) {
    return decodeImage(readBytes(path, kLargestFile), path);
}

QImage decodeImage(QByteArray bytes, const QString& name) {
    QBuffer buffer(&bytes);
    // Suffixes are often wrong, so the content decides. Qt's own search through its plugins is
    // slow.
    QImageReader reader(&buffer, isJpeg(bytes) ? "jpeg" : "");
    reader.setAutoTransform(true);
    requireFewEnoughPixels(reader.size(), name);
    QImage image = isTruncatedJpeg(bytes) ? QImage() : reader.read();
    if (image.isNull())
        refuse(
            name,
            Message::tr(
                "The image is damaged, cut short or over %1 MB when decoded. Replace or remove it.")
                .arg(QImageReader::allocationLimit()));
    return image;
}

Pixels toPixels(QImage image, int size) {
    const bool isGrey = image.format() == QImage::Format_Grayscale8;
    if (!isGrey) {
        image.convertTo(
            QImage::Format_RGB32); // drops alpha, where going straight on may blend it in
        image.convertTo(QImage::Format_RGB888);
    }
    Pixels pixels = resize(
        {image.constBits(), image.bytesPerLine(), image.width(), image.height(), isGrey ? 1 : 3},
        size);
    if (isGrey)
        return pixels;
    Pixels grey(pixels.size() / 3);
    for (std::size_t i = 0; i < grey.size(); ++i) {
        grey[i] = pixels[3 * i];
        if (grey[i] != pixels[3 * i + 1] || grey[i] != pixels[3 * i + 2])
            return pixels;
    }
    return grey;
}

} // namespace pb
