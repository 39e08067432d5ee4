#include "store/trash.h"

#include "io/files.h"
#include "store/folder_lock.h"
#include "store/run_folder.h"
#include "store/study_folder.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <algorithm>

namespace pb {

void requireDeletable(const QString& folder) {
    if (!RunFolder::isRun(folder) && !StudyFolder::isStudy(folder))
        refuse(folder, Message::tr("This is neither a run nor a study."));
    const QFileInfo parent(QFileInfo(QFileInfo(folder).canonicalFilePath()).path());
    if (parent.fileName() == "runs" && StudyFolder::isStudy(parent.path()))
        refuse(folder, Message::tr("This run belongs to a study, whose combined ε must count it. "
                                   "Delete the whole study, or keep the run."));
    if (std::ranges::any_of(RunFolder::find(folder) << folder,
                            [](const QString& one) { return FolderLock::isHeld(one); }))
        refuse(folder, Message::tr("It is running. Cancel it before you delete it."));
}

void moveToTrash(const QString& folder) {
    requireDeletable(folder);
    const FolderLock lock{QDir(folder)}; // so that nobody starts it meanwhile
    if (QFile file(folder); !file.moveToTrash())
        throw Error(Message::tr("%1 cannot be moved to the trash (%2). Nothing of it was deleted.")
                        .arg(verbatim(folder))
                        .arg(verbatim(file.errorString())));
}

} // namespace pb
