#include "io/dicom_file.h"

#include "io/files.h"
#include "io/image_file.h"

#include <QFile>
#include <QImage>
#include <dcmtk/dcmdata/dcdeftag.h>
#include <dcmtk/dcmdata/dcfilefo.h>
#include <dcmtk/dcmdata/dcmetinf.h>
#include <dcmtk/dcmdata/dcrledrg.h>
#include <dcmtk/dcmimage/diregist.h>
#include <dcmtk/dcmimgle/dcmimage.h>
#include <dcmtk/dcmjpeg/djdecode.h>
#include <dcmtk/dcmjpls/djdecode.h>

namespace pb {
namespace {

void prepareDcmtk() {
    static const bool isPrepared = [] {
        OFLog::configure(OFLogger::OFF_LOG_LEVEL); // its warnings can quote a patient's details
        DcmRLEDecoderRegistration::registerCodecs();
        DJDecoderRegistration::registerCodecs();
        DJLSDecoderRegistration::registerCodecs();
        return true;
    }();
    std::ignore = isPrepared;
}

[[noreturn]] void refuseDamaged(const QString& path, const char* cause) {
    refuse(path,
           Message::tr("The DICOM file is damaged or has no image (%1). Replace or remove it.")
               .arg(cause));
}

bool isJpeg2000(DcmFileFormat& file) {
    OFString syntax;
    file.getMetaInfo()->findAndGetOFString(DCM_TransferSyntaxUID, syntax);
    return QLatin1String(DcmXfer(syntax.c_str()).getXferName())
        .contains(QLatin1String("JPEG 2000"));
}

} // namespace

bool isDicom(const QString& path) {
    if (path.endsWith(".dcm", Qt::CaseInsensitive))
        return true;
    QFile file(path);
    return !file.isSequential() && file.size() > 132 && file.open(QIODevice::ReadOnly) &&
           file.seek(128) && file.read(4) == "DICM";
}

QImage readDicom(const QString& path, const std::optional<DicomWindow>& window) {
    prepareDcmtk();
    DcmFileFormat file;
    const OFCondition loading = file.loadFile(QFile::encodeName(path).constData());
    if (loading.bad())
        refuseDamaged(path, loading.text());
    DcmDataset& tags = *file.getDataset();
    Uint16 columns = 0;
    Uint16 rows = 0;
    tags.findAndGetUint16(DCM_Columns, columns);
    tags.findAndGetUint16(DCM_Rows, rows);
    requireFewEnoughPixels({columns, rows}, path);
    DicomImage slice(&file, tags.getOriginalXfer(), CIF_UsePartialAccessToPixelData, 0, 1);
    if (slice.getStatus() != EIS_Normal && isJpeg2000(file))
        refuse(path, Message::tr("DICOM in JPEG 2000 cannot be read. Decompress it first, as with "
                                 "`gdcmconv --raw`."));
    if (slice.getStatus() != EIS_Normal)
        refuseDamaged(path, DicomImage::getString(slice.getStatus()));
    if (slice.getNumberOfFrames() > 1)
        refuse(path,
               Message::tr("The DICOM file has %1 frames. Split it into one file for each slice.")
                   .arg(slice.getNumberOfFrames()));
    slice.hideAllOverlays();
    if (window)
        slice.setWindow(window->centre, window->width);
    else if (slice.setWindow(0UL) == 0)
        slice.setMinMaxWindow();
    const auto* pixels = static_cast<const uchar*>(slice.getOutputData(8));
    if (pixels == nullptr)
        refuse(path,
               Message::tr("The DICOM file's pixels cannot be decoded. Replace or remove it."));
    const bool isGrey = slice.isMonochrome() != 0;
    const auto width = static_cast<int>(slice.getWidth());
    return QImage(pixels, width, static_cast<int>(slice.getHeight()), isGrey ? width : 3 * width,
                  isGrey ? QImage::Format_Grayscale8 : QImage::Format_RGB888)
        .copy();
}

QString readPatientId(const QString& path) {
    prepareDcmtk();
    DcmFileFormat file;
    OFString id;
    if (file.loadFileUntilTag(QFile::encodeName(path).constData(), EXS_Unknown, EGL_noChange,
                              DCM_MaxReadLength, ERM_autoDetect, DCM_PixelData)
            .good())
        file.getDataset()->findAndGetOFStringArray(DCM_PatientID, id);
    return QString::fromLatin1(id.c_str()).trimmed();
}

Message describe(const std::optional<DicomWindow>& window) {
    return window ? Message::tr("centre %1, width %2").arg(window->centre).arg(window->width)
                  : Message::tr("each file's own, or else each slice's whole range");
}

} // namespace pb
