// MedMNIST: a zip of NumPy arrays, {train,val,test}_{images,labels}.npy.

#include "io/files.h"
#include "io/formats.h"
#include "io/image_file.h"
#include "io/labels.h"
#include "io/recent_blocks.h"

#include <QRegularExpression>
#include <QtEndian>
#include <algorithm>
#include <utility>
#include <zip.h>

namespace pb {
namespace {

constexpr qint64 kMostRecords = 2'000'000;
constexpr qint64 kLargestSide = 8192;
constexpr qint64 kImagesInBlock = 64;
constexpr qint64 kBytesInBlock = 64 << 20;
constexpr qint64 kLargestHeader = 65'535;

using Archive = std::shared_ptr<zip_t>;

/// A compressed array can only be read forwards, so going back opens it again.
class Array {
public:
    Array(Archive archive, QString path, const QString& name)
        : m_archive(std::move(archive)), m_path(std::move(path)), m_name(name + ".npy") {
        const QByteArray start = read(0, 12);
        const bool hasShortLength = start[6] == 1;
        const qint64 length = hasShortLength ? qFromLittleEndian<quint16>(start.constData() + 8)
                                             : qFromLittleEndian<quint32>(start.constData() + 8);
        if (!start.startsWith("\x93NUMPY"))
            refuseDamaged();
        if (length > kLargestHeader)
            refuse(m_path, Message::tr("The header of %1 is larger than the limit of %2 bytes.")
                               .arg(verbatim(m_name))
                               .arg(kLargestHeader));
        const qint64 headerStart = hasShortLength ? 10 : 12;
        const QString header = read(headerStart, length);
        m_dataStart = headerStart + length;
        static const QRegularExpression type(
            R"('descr':\s*'[<|]([iu][1248])'.*'fortran_order':\s*False.*'shape':\s*\(([\d, ]+)\))");
        const QRegularExpressionMatch match = type.match(header);
        if (!match.hasMatch())
            refuse(m_path,
                   Message::tr("%1 is not an array of integers in C order, as MedMNIST's are.")
                       .arg(verbatim(m_name)));
        elementType = match.captured(1);
        for (const QString& extent : match.captured(2).remove(' ').split(',', Qt::SkipEmptyParts))
            shape << extent.toLongLong();
        if (shape.isEmpty())
            refuseDamaged();
        if (shape[0] > kMostRecords)
            refuse(m_path, Message::tr("%1 has over %2 records. Use a part of the data.")
                               .arg(verbatim(m_name))
                               .arg(kMostRecords));
    }

    /// So that nothing is allocated for data that is only claimed.
    void requireData(qint64 size) const {
        zip_stat_t entry{};
        if (zip_stat(m_archive.get(), m_name.toUtf8(), 0, &entry) != 0 ||
            std::cmp_less(entry.size, m_dataStart + size))
            refuseDamaged();
    }

    QByteArray readData(qint64 offset, qint64 size, bool isLast) {
        QByteArray bytes = read(m_dataStart + offset, size);
        // libzip compares the checksum only when it is asked for more than there is.
        if (char extra = 0; isLast && zip_fread(m_file.get(), &extra, 1) != 0) {
            m_file.reset();
            refuseDamaged();
        }
        return bytes;
    }

    QString elementType;
    QList<qint64> shape;

private:
    QByteArray read(qint64 offset, qint64 size) {
        if (!m_file || offset < m_position) {
            m_file.reset(zip_fopen(m_archive.get(), m_name.toUtf8(), 0));
            m_position = 0;
        }
        if (!m_file)
            refuse(m_path, Message::tr("The archive has no %1, so it is not a MedMNIST file.")
                               .arg(verbatim(m_name)));
        while (m_position < offset)
            next(std::min<qint64>(offset - m_position, 1 << 20));
        return next(size);
    }

    QByteArray next(qint64 size) {
        QByteArray bytes(size, Qt::Uninitialized);
        if (zip_fread(m_file.get(), bytes.data(), size) != size) {
            m_file.reset();
            refuseDamaged();
        }
        m_position += size;
        return bytes;
    }

    [[noreturn]] void refuseDamaged() const {
        refuse(m_path, Message::tr("%1 in the archive is damaged. Download the file again.")
                           .arg(verbatim(m_name)));
    }

    Archive m_archive;
    QString m_path;
    QString m_name;
    std::unique_ptr<zip_file_t, int (*)(zip_file_t*)> m_file{nullptr, zip_fclose};
    qint64 m_position = 0;
    qint64 m_dataStart = 0;
};

struct Block {
    std::shared_ptr<Array> array;
    qint64 first;
    qint64 count;

    [[nodiscard]] qint64 channels() const { return array->shape.value(3, 1); }
    [[nodiscard]] qint64 imageBytes() const {
        return array->shape[1] * array->shape[2] * channels();
    }
};

void requireImages(const Array& images, const QString& path) {
    const QList<qint64>& shape = images.shape;
    const bool isFlat =
        shape.size() == 3 || (shape.size() == 4 && (shape[3] == 1 || shape[3] == 3));
    if (images.elementType != "u1" || !isFlat || std::min(shape[1], shape[2]) < 1 ||
        std::max(shape[1], shape[2]) > kLargestSide)
        refuse(path, Message::tr("The images must be 8-bit, grey or RGB, and at most %1 pixels "
                                 "wide. 3D volumes are not supported.")
                         .arg(kLargestSide));
}

void appendLabels(Array labels, qint64 count, Table& table) {
    if (labels.shape != QList{count} && labels.shape != QList<qint64>{count, 1})
        refuse(table.source,
               Message::tr(
                   "There must be one label for each image. Multi-label sets are not supported."));
    const qsizetype width = labels.elementType.right(1).toInt();
    const QByteArray bytes = labels.readData(0, count * width, true);
    for (qint64 row = 0; row < count; ++row) {
        qint64 label = 0;
        std::memcpy(&label, bytes.constData() + row * width, width);
        table.rows.push_back({QString::number(label)});
    }
}

} // namespace

DataSource openNpz(const QString& path) {
    zip_t* opened = zip_open(QFile::encodeName(path), ZIP_RDONLY, nullptr);
    if (opened == nullptr)
        refuse(path, Message::tr("The file is not a whole .npz archive. Download it again."));
    const Archive archive(opened, zip_discard);
    Table table{path, {"label"}};
    std::vector<DescribedImage> images;
    std::vector<Block> blocks;
    std::vector<std::pair<std::size_t, qint64>> places;
    for (const auto& [split, role] : {std::pair<QString, Role>("train", Role::Training),
                                      {"val", Role::Validation},
                                      {"test", Role::Test}}) {
        if (role != Role::Training &&
            zip_name_locate(opened, (split + "_images.npy").toUtf8(), 0) < 0)
            continue;
        const auto array = std::make_shared<Array>(archive, path, split + "_images");
        requireImages(*array, path);
        const qint64 count = array->shape[0];
        const qint64 imageBytes = Block{array, 0, 1}.imageBytes();
        array->requireData(count * imageBytes);
        appendLabels({archive, path, split + "_labels"}, count, table);

        const qint64 inBlock = std::clamp<qint64>(kBytesInBlock / imageBytes, 1, kImagesInBlock);
        for (qint64 index = 0; index < count; ++index) {
            if (index % inBlock == 0)
                blocks.push_back({array, index, std::min(inBlock, count - index)});
            images.push_back({places.size(), places.size(), mix(0, places.size()), role});
            places.emplace_back(blocks.size() - 1, index % inBlock);
        }
    }
    const auto recent = std::make_shared<RecentBlocks<QByteArray>>([blocks](std::size_t index) {
        const Block& block = blocks[index];
        return block.array->readData(block.first * block.imageBytes(),
                                     block.count * block.imageBytes(),
                                     block.first + block.count == block.array->shape[0]);
    });
    return {.catalogue = labelImages(table, images, {}, -1).catalogue,
            .read =
                [recent, blocks, places](std::size_t record, int size) {
                    const auto [index, inBlock] = places.at(record);
                    const Block& block = blocks[index];
                    const auto bytes = recent->at(index);
                    const qint64 width = block.array->shape[2];
                    return toPixels(QImage(reinterpret_cast<const uchar*>(bytes->constData()) +
                                               inBlock * block.imageBytes(),
                                           static_cast<int>(width),
                                           static_cast<int>(block.array->shape[1]),
                                           width * block.channels(),
                                           block.channels() == 1 ? QImage::Format_Grayscale8
                                                                 : QImage::Format_RGB888),
                                    size);
                },
            .contentHash = [path](const Task&) { return hashOfFile(path); },
            .keysAreRowNumbers = true};
}

} // namespace pb
