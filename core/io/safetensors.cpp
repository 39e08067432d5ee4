#include "io/safetensors.h"

#include "base/error.h"
#include "io/exhaustion.h"
#include "io/json.h"

#include <ATen/ops/empty.h>
#include <QFile>

// The format: a little-endian 64-bit length, a JSON header of that length, then the tensors' bytes.
namespace pb {
namespace {

constexpr std::uint64_t kLargestHeader = 16 << 20;

/// Json finds each key by a search, and copies nested values recursively as an object grows.
using Header = nlohmann::json;

void require(bool condition) {
    if (!condition)
        throw std::out_of_range("safetensors");
}

/// Nothing for a tensor that is not of floating-point numbers, such as BatchNorm's counter.
/// `unread` counts the file's bytes down, since tensors that overlap could fill any memory.
std::optional<at::Tensor> readTensor(QFile& file, qint64 dataStart, const Header& entry,
                                     qint64& unread) {
    static const std::map<std::string, at::ScalarType> types = {
        {"F32", at::kFloat}, {"F16", at::kHalf}, {"BF16", at::kBFloat16}, {"F64", at::kDouble}};
    const auto type = types.find(entry.at("dtype"));
    if (type == types.end())
        return std::nullopt;
    const auto shape = entry.at("shape").get<std::vector<std::int64_t>>();
    const auto [first, last] = entry.at("data_offsets").get<std::pair<qint64, qint64>>();
    require(first >= 0 && first <= last && last <= file.size() - dataStart);
    unread -= last - first;
    require(unread >= 0);
    auto bytes = static_cast<double>(
        c10::elementSize(type->second)); // cannot overflow, whatever the shape claims
    for (const std::int64_t extent : shape) {
        require(extent >= 0);
        bytes *= static_cast<double>(extent);
    }
    require(bytes == static_cast<double>(last - first));
    const at::Tensor tensor = at::empty(shape, type->second);
    require(file.seek(dataStart + first) &&
            file.read(static_cast<char*>(tensor.data_ptr()), last - first) == last - first);
    return tensor.to(at::kFloat);
}

} // namespace

TensorFile TensorFile::read(const QString& path) {
    QFile file(path);
    try {
        std::uint64_t length = 0;
        require(file.open(QIODevice::ReadOnly) &&
                std::cmp_equal(file.read(reinterpret_cast<char*>(&length), sizeof length),
                               sizeof length) &&
                std::cmp_less(length, file.size()));
        if (length > kLargestHeader)
            refuse(path,
                   Message::tr("The header of these weights is larger than the limit of %1 MB.")
                       .arg(kLargestHeader >> 20U));
        const Header header = Header::parse(file.read(static_cast<qint64>(length)).toStdString());
        const qint64 dataStart = file.pos();
        qint64 unread = file.size() - dataStart;
        TensorFile contents;
        for (const auto& [name, entry] : header.items()) {
            if (name == "__metadata__")
                entry.get_to(contents.metadata);
            else if (const auto tensor = readTensor(file, dataStart, entry, unread))
                contents.tensors[name] = *tensor;
        }
        return contents;
    } catch (const InputError&) {
        throw;
    } catch (const std::exception& error) {
        if (memoryShortage(error))
            throw;
        throw InputError(Message::tr("%1 is unreadable, cut short or not a safetensors file.")
                             .arg(verbatim(path)));
    }
}

void TensorFile::write(const QString& path, Access access) const {
    Json header = {{"__metadata__", metadata}};
    std::vector<at::Tensor> contiguous;
    std::vector<std::span<const std::byte>> parts(2);
    std::size_t offset = 0;
    for (const auto& [name, tensor] : tensors) {
        parts.push_back(
            bytesOf(contiguous.emplace_back(tensor.to(at::kCPU, at::kFloat).contiguous())));
        header[name] = {{"dtype", "F32"},
                        {"shape", tensor.sizes().vec()},
                        {"data_offsets", {offset, offset + parts.back().size()}}};
        offset += parts.back().size();
    }
    std::string text = dump(header);
    text.back() = ' ';
    text.resize((text.size() + 7) / 8 * 8, ' '); // aligns the data
    const std::uint64_t length = text.size();
    parts[0] = std::as_bytes(std::span(&length, 1));
    parts[1] = std::as_bytes(std::span(text));
    writeFile(path, parts, access);
}

} // namespace pb
