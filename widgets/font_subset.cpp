#include "widgets/font_subset.h"

#include <QMap>
#include <QtEndian>
#include <bit>
#include <set>

// The offsets are those of the OpenType specification's tables.
namespace pb {
namespace {

using Tables = QMap<QByteArray, QByteArray>;

/// 0 past the end.
template <typename Number>
Number numberAt(const QByteArray& bytes, qsizetype offset) {
    return offset + qsizetype{sizeof(Number)} <= bytes.size()
               ? qFromBigEndian<Number>(bytes.constData() + offset)
               : 0;
}

template <typename Number>
QByteArray bytesOf(std::initializer_list<qint64> numbers) {
    QByteArray bytes;
    for (const qint64 number : numbers) {
        const auto stored = qToBigEndian(static_cast<Number>(number));
        bytes.append(reinterpret_cast<const char*>(&stored), sizeof(stored));
    }
    return bytes;
}

QByteArray padded(QByteArray bytes) {
    return bytes.append(-bytes.size() & 3, '\0');
}

class Subset {
public:
    explicit Subset(const QRawFont& font) {
        for (const char* tag : {"OS/2", "cvt ", "fpgm", "glyf", "head", "hhea", "hmtx", "loca",
                                "maxp", "name", "post", "prep"})
            if (const QByteArray table = font.fontTable(tag); !table.isEmpty())
                m_source[tag] = table;
    }

    [[nodiscard]] bool hasOutlines() const { return m_source.contains("glyf"); }

    /// The glyph's number in the subset.
    qsizetype keep(quint32 glyph) {
        if (!m_glyphs.contains(glyph))
            m_glyphs << glyph;
        return m_glyphs.indexOf(glyph);
    }

    Tables tables() {
        QByteArray outlines;
        QByteArray offsets = bytesOf<quint32>({0});
        QByteArray metrics;
        qsizetype count = 0;
        while (count < m_glyphs.size()) { // the parts of composite glyphs join the list
            const quint32 glyph = m_glyphs[count++];
            outlines += padded(outlineOf(glyph));
            offsets += bytesOf<quint32>({outlines.size()});
            metrics += metricsOf(glyph);
        }
        Tables tables = m_source;
        tables.insert({{"glyf", outlines}, {"loca", offsets}, {"hmtx", metrics}});
        tables["head"].replace(8, 4, bytesOf<quint32>({0})).replace(50, 2, bytesOf<quint16>({1}));
        tables["hhea"].replace(34, 2, bytesOf<quint16>({count}));
        tables["maxp"].replace(4, 2, bytesOf<quint16>({count}));
        tables["post"] = bytesOf<quint32>({0x30000}) + tables["post"].mid(4, 28); // without names
        return tables;
    }

private:
    [[nodiscard]] qsizetype offsetOf(qsizetype glyph) const {
        return numberAt<quint16>(m_source["head"], 50) != 0
                   ? numberAt<quint32>(m_source["loca"], 4 * glyph)
                   : 2 * numberAt<quint16>(m_source["loca"], 2 * glyph);
    }

    QByteArray outlineOf(quint32 glyph) {
        QByteArray outline =
            m_source["glyf"].mid(offsetOf(glyph), offsetOf(glyph + 1) - offsetOf(glyph));
        bool hasPart = numberAt<qint16>(outline, 0) < 0;
        for (qsizetype part = 10; hasPart;) {
            const auto flags = numberAt<quint16>(outline, part);
            const auto has = [&](unsigned flag) { return (flags & flag) != 0 ? 1 : 0; };
            outline.replace(part + 2, 2,
                            bytesOf<quint16>({keep(numberAt<quint16>(outline, part + 2))}));
            part += 6 + 2 * has(0x1) + 2 * has(0x8) + 4 * has(0x40) + 8 * has(0x80);
            hasPart = has(0x20) != 0;
        }
        return outline;
    }

    /// Glyphs after the last full entry share its advance.
    [[nodiscard]] QByteArray metricsOf(qsizetype glyph) const {
        const QByteArray all = m_source["hmtx"];
        const qsizetype full = numberAt<quint16>(m_source["hhea"], 34);
        return glyph < full
                   ? all.mid(4 * glyph, 4)
                   : all.mid(4 * (full - 1), 2) + all.mid(4 * full + 2 * (glyph - full), 2);
    }

    Tables m_source;
    QList<quint32> m_glyphs = {0};
};

QByteArray fileOf(const Tables& tables) {
    const qint64 count = tables.size();
    const int levels = std::bit_width(static_cast<quint64>(count)) - 1;
    QByteArray directory =
        bytesOf<quint16>({1, 0, count, 16 << levels, levels, 16 * count - (16 << levels)});
    QByteArray body;
    for (const auto& [tag, table] : tables.asKeyValueRange()) {
        const QByteArray stored = padded(table);
        quint32 checksum = 0;
        for (qsizetype word = 0; word < stored.size(); word += 4)
            checksum += numberAt<quint32>(stored, word);
        directory +=
            tag + bytesOf<quint32>({checksum, 12 + 16 * count + body.size(), table.size()});
        body += stored;
    }
    return directory + body;
}

} // namespace

QByteArray subsetOf(const QRawFont& font, const QString& text) {
    Subset subset(font);
    if (!subset.hasOutlines())
        return {};
    const QList<uint> all = text.toUcs4();
    QByteArray groups;
    for (const char32_t character : std::set<char32_t>(all.begin(), all.end()))
        if (const quint32 glyph =
                font.glyphIndexesForString(QString::fromUcs4(&character, 1)).value(0))
            groups += bytesOf<quint32>({character, character, subset.keep(glyph)});
    Tables tables = subset.tables();
    tables["cmap"] = bytesOf<quint16>({0, 1, 3, 10, 0, 12, 12, 0}) +
                     bytesOf<quint32>({16 + groups.size(), 0, groups.size() / 12}) + groups;
    return fileOf(tables);
}

} // namespace pb
