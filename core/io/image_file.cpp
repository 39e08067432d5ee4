#include "io/image_file.h"

#include "base/error.h"
#include "io/files.h"

#include <QBuffer>
#include <QImage>
#include <QImageReader>

namespace pb {
namespace {

constexpr qint64 kLargestFile = 512 << 20;

bool isJpeg(const QByteArray& bytes) {
    return bytes.startsWith("\xFF\xD8");
}

/// The JPEG decoder pads a file that is cut short with grey, and reports success.
bool isTruncatedJpeg(const QByteArray& bytes) {
    if (!isJpeg(bytes))
        return false;
    // Walk the segments to the first scan, since a thumbnail among them has its own end marker.
    qsizetype at = 2;
    const auto byteAt = [&](qsizetype index) { return static_cast<std::uint8_t>(bytes[index]); };
    while (at + 4 <= bytes.size() && byteAt(at) == 0xFF && byteAt(at + 1) != 0xDA)
        at += byteAt(at + 1) == 0xFF ? 1 : 2 + byteAt(at + 2) * 256 + byteAt(at + 3);
    return bytes.indexOf("\xFF\xD9", at) < 0;
}

Pixels packedRows(const QImage& image, qsizetype channels) {
    Pixels pixels;
    pixels.reserve(channels * image.width() * image.height());
    for (int y = 0; y < image.height(); ++y)
        pixels.insert(pixels.end(), image.constScanLine(y),
                      image.constScanLine(y) + channels * image.width());
    return pixels;
}

} // namespace

bool hasImageSuffix(const QString& fileName) {
    static const QStringList suffixes = {"jpg", "jpeg", "jfif", "png", "bmp", "gif",
                                         "tif", "tiff", "webp", "pgm", "ppm", "pbm"};
    return suffixes.contains(fileName.section('.', -1), Qt::CaseInsensitive);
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
    if (image.format() == QImage::Format_Grayscale8 && image.size() == QSize(size, size))
        return packedRows(image, 1);
    // Alpha is dropped before resizing, which would otherwise blend it into the colours.
    image.convertTo(QImage::Format_RGB32);
    image = image.scaled(size, size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
    Pixels colour = packedRows(image.convertToFormat(QImage::Format_RGB888), 3);
    if (!image.allGray())
        return colour;
    Pixels grey(colour.size() / 3);
    for (std::size_t i = 0; i < grey.size(); ++i)
        grey[i] = colour[3 * i];
    return grey;
}

} // namespace pb
