#include "app/gui/closing.h"

#include "io/files.h"

#include <QMessageBox>
#include <QPushButton>

namespace pb {

Closing askHowToClose(QWidget& window, qsizetype waiting) {
    const Message question =
        waiting == 0
            ? Message::tr("Stop the run, or let it go on without the window?")
            : Message::tr("Stop the run and the queue (waiting: %1), or let them go on without the "
                          "window?")
                  .arg(waiting);
    QMessageBox box(QMessageBox::Question, translated(Message::tr("A run is in progress")),
                    translated(question), QMessageBox::Cancel, &window);
    box.setInformativeText(translated(
        Message::tr("A stopped run keeps a checkpoint to resume from. One that goes on is there "
                    "to watch or cancel when you next open this workspace.")));
    QPushButton* goOn =
        box.addButton(translated(Message::tr("Let it &go on")), QMessageBox::AcceptRole);
    QPushButton* stop =
        box.addButton(translated(Message::tr("&Stop it")), QMessageBox::DestructiveRole);
    goOn->setObjectName("letItGoOn");
    stop->setObjectName("stopIt");
    box.setDefaultButton(goOn);
    box.exec();
    if (box.clickedButton() == goOn)
        return Closing::LeavesItRunning;
    return box.clickedButton() == stop ? Closing::StopsTheWork : Closing::CalledOff;
}

} // namespace pb
