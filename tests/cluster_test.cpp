// `submit` and `cancel` against a stand-in for Slurm, and the lock that nodes share.

#include "store/cancel_request.h"
#include "store/checkpoints.h"
#include "store/study_progress.h"
#include "tests/command.h"
#include "tests/stand_in_slurm.h"

#include <QScopeGuard>

namespace pb::tests {
namespace {

constexpr auto kFiveRuns = "submit tiny.yaml --json --out s --set study.seeds=[1,2,3,4,5]";
constexpr auto kLongRuns = "tiny.yaml --out s --set study.seeds=[1,2] --set training.epochs=9000 "
                           "--set monitoring.early_failure_detection=false";

/// One task of a recorded array, as a node would start it.
class ArrayTask : public QProcess {
public:
    ArrayTask(const StandInSlurm& slurm, int array, int task) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert("SLURM_ARRAY_TASK_ID", QString::number(task));
        setProcessEnvironment(variables);
        setWorkingDirectory(slurm.path());
        start("/bin/bash", {slurm.filePath(QString("sbatch.%1.script").arg(array))});
    }
    int status() { return waitForFinished(kPatience) || state() == NotRunning ? exitCode() : -1; }
};

std::vector<double> validatedEpochs(const RunFolder& run) {
    std::vector<double> epochs;
    for (const Event& event : run.reader(Visibility::Public).readNew())
        if (event.type == "validation")
            epochs.push_back(event.value("position").value_or(0));
    return epochs;
}

void signFromElsewhere(const QString& folder, int secondsAgo) {
    QFile file(folder + "/run.lock");
    if (!file.open(QIODevice::WriteOnly | QIODevice::Unbuffered))
        throw writeError(file);
    file.write("another-node\n{1}\n");
    file.setFileTime(QDateTime::currentDateTime().addSecs(-secondsAgo),
                     QFile::FileModificationTime);
}

class ClusterTest : public QObject {
    Q_OBJECT

private slots:
    void optionsReachSbatch() {
        const StandInSlurm slurm;
        const Scratch folder;
        const Json sent =
            Command(folder, QString(kFiveRuns) + " --partition gpu --gpus a100:1 --time 1-02:00:00 "
                                                 "--cpus 4 --mem 8G --max-parallel 2 "
                                                 "--sbatch=--account=lab")
                .json();
        QCOMPARE(sent.at("job_ids"), Json::array({"101"}));
        QCOMPARE(sent.at("tasks"), 5);
        const QStringList arguments = slurm.read("sbatch.1.arguments").split('\n');
        for (const char* wanted :
             {"--array=0-4%2", "--partition=gpu", "--gres=gpu:a100:1", "--time=1-02:00:00",
              "--cpus-per-task=4", "--mem=8G", "--account=lab", "--exclusive", "--requeue"})
            QVERIFY2(arguments.contains(wanted), wanted);
        QVERIFY(arguments.contains("--output=" + folder.filePath("s/private/slurm/%A_%a.log")));
        QVERIFY(!QFile::permissions(folder.filePath("s/private"))
                     .testAnyFlags(QFile::ExeGroup | QFile::ExeOther));
    }

    void badOptionsLeaveNothing_data() {
        QTest::addColumn<QString>("option");
        for (const char* option : {"--time soon", "--gpus 0", "--cpus 1.5", "--mem lots",
                                   "--max-parallel 0", "--sbatch other.sh", "--set study.seeds=x"})
            QTest::newRow(option) << option;
    }
    void badOptionsLeaveNothing() {
        QFETCH(QString, option);
        const StandInSlurm slurm;
        const Scratch folder;
        Command submit(folder, "submit tiny.yaml --out s " + option);
        QCOMPARE(submit.status(), 2);
        VERIFY_CONTAINS(submit.errors(), option.section(' ', 0, 0));
        QVERIFY(!QFile::exists(folder.filePath("s")));
    }

    void aMissingSbatchIsNamed() {
        const Scratch folder;
        const auto restore = qScopeGuard([usual = qgetenv("PATH")] { qputenv("PATH", usual); });
        qputenv("PATH", folder.path().toUtf8());
        Command submit(folder, kFiveRuns);
        QCOMPARE(submit.status(), 1);
        VERIFY_CONTAINS(submit.errors(), "sbatch is not on the PATH");
        QVERIFY(!QFile::exists(folder.filePath("s")));
    }

    void onlyWhatIsLeftIsSent() {
        const StandInSlurm slurm;
        const Scratch folder;
        slurm.write("config", "MaxArraySize = 1001\nSchedulerParameters = max_array_tasks=2\n");
        slurm.write("refuse.3", "sbatch: error: QOSMaxSubmitJobPerUserLimit");
        Command first(folder, QString(kFiveRuns) + " --max-parallel 1");
        QCOMPARE(first.status(), 1);
        VERIFY_CONTAINS(first.errors(), "QOSMaxSubmitJobPerUserLimit\nSlurm took 4 of 5 tasks");
        VERIFY_CONTAINS(slurm.read("sbatch.2.arguments"), "--dependency=afterany:101");

        // Seed 1 completes, seed 2 is lost, and seeds 3 and 4 are still Slurm's.
        QCOMPARE(ArrayTask(slurm, 1, 0).status(), 0);
        slurm.write("running", "102_0\n");
        slurm.write("pending", "102_1\n999_1\n");
        QFile::remove(slurm.filePath("refuse.3"));
        const Json again = Command(folder, "submit s --json").json();
        QCOMPARE(again.at("tasks"), 2);
        QCOMPARE(again.at("already_active"), 2);
        VERIFY_CONTAINS(slurm.read("sbatch.3.script"), QRegularExpression("_s2'\n.*_s5'\n\\)"));

        QCOMPARE(Command(folder, "cancel s").status(), 0);
        QCOMPARE(slurm.read("cancelled"), "102_1\n");
        QCOMPARE(ArrayTask(slurm, 3, 0).status(), 130);
        QCOMPARE(StudyFolder(folder.filePath("s")).runs().at(1).status, Status::Queued);
    }

    void namesStayText() {
        const StandInSlurm slurm;
        const Scratch folder;
        const QString name = "it's $(touch made) `touch made`\n#SBATCH --time=1 100%j";
        QCOMPARE(
            Command(folder, "submit ssp-sweep --json --out \"" + name + '"').json().at("tasks"), 1);
        VERIFY_CONTAINS(slurm.read("sbatch.1.arguments"), "100%%j/private/slurm/%A_%a.log");
        QCOMPARE(ArrayTask(slurm, 1, 0).status(), 0);
        QVERIFY(!QFile::exists(slurm.filePath("made")));
        QCOMPARE(StudyFolder(folder.filePath(name)).runs().size(), 2U);
        QCOMPARE(Command(folder, "submit --json \"" + name + '"').json().at("status"),
                 "nothing_to_submit");
    }

    void aTaskGoesOnAfterASignalButNotAfterACancel() {
        const StandInSlurm slurm;
        const Scratch folder;
        QCOMPARE(Command(folder, QString("submit ") + kLongRuns).status(), 0);
        const RunFolder run(StudyFolder(folder.filePath("s")).jobs().at(0));
        ArrayTask preempted(slurm, 1, 0);
        QTRY_VERIFY_WITH_TIMEOUT(validatedEpochs(run).size() > 1, kPatience);
        VERIFY_CONTAINS(refusal([&] { std::ignore = run.lock(); }), "Another process is running");
        preempted.terminate();
        QCOMPARE(preempted.status(), 130);
        const std::size_t before = validatedEpochs(run).size();

        signFromElsewhere(run.path(), 58); // the task waits until that node has been silent enough
        ArrayTask requeued(slurm, 1, 0);
        QTRY_VERIFY_WITH_TIMEOUT(validatedEpochs(run).size() > before, kPatience);
        QCOMPARE(Command(folder, "cancel \"" + run.path() + '"').status(), 0);
        QCOMPARE(requeued.status(), 130);
        QVERIFY(hasCheckpoint(run));
        const std::vector<double> epochs = validatedEpochs(run);
        QCOMPARE(epochs.back(), static_cast<double>(epochs.size())); // none was repeated

        QCOMPARE(ArrayTask(slurm, 1, 0).status(), 130);
        QCOMPARE(validatedEpochs(run), epochs);
    }

    void cancellingOneRunLeavesTheRestOfATerminalsStudy() {
        const Scratch folder;
        Command study(folder, QString("run ") + kLongRuns);
        const StudyFolder stored(folder.filePath("s"));
        QTRY_VERIFY_WITH_TIMEOUT(
            StudyFolder::isStudy(stored.path()) && stored.runs().at(0).isLive(), kPatience);
        requestCancel(stored.jobs().at(0));
        QTRY_VERIFY_WITH_TIMEOUT(stored.runs().at(1).isLive(), kPatience);
        QCOMPARE(Command(folder, "cancel s").status(), 0);
        QCOMPARE(study.status(), 130);

        Command resumed(folder, "resume s");
        QTRY_VERIFY_WITH_TIMEOUT(stored.runs().at(0).isLive(), kPatience);
        QVERIFY(!isCancelRequested(stored.jobs().at(1)));
        resumed.terminate();
        QCOMPARE(resumed.status(), 130);
    }

    void anotherNodesLockLastsWhileItIsFresh() {
        const Scratch folder;
        const auto tryIt = [&] { return refusal([&] { const FolderLock lock(folder.path()); }); };
        signFromElsewhere(folder.path(), 5);
        QVERIFY(FolderLock::isHeld(folder.path()));
        VERIFY_CONTAINS(tryIt(), "Another process is running");
        signFromElsewhere(folder.path(), 61);
        QVERIFY(!FolderLock::isHeld(folder.path()));
        QCOMPARE(tryIt(), "");
        QVERIFY(!QFile::exists(folder.filePath("run.lock")));
    }

    void aHolderThatWasReplacedExits() {
        const Scratch folder;
        Command study(folder, QString("run ") + kLongRuns);
        const StudyFolder stored(folder.filePath("s"));
        QTRY_VERIFY_WITH_TIMEOUT(
            StudyFolder::isStudy(stored.path()) && stored.runs().at(0).isLive(), kPatience);
        signFromElsewhere(stored.jobs().at(0), 0);
        QCOMPARE(study.status(), 1);
        VERIFY_CONTAINS(study.errors(), "has taken over");
    }
};

} // namespace

std::unique_ptr<QObject> clusterSuite() {
    return std::make_unique<ClusterTest>();
}

} // namespace pb::tests

#include "cluster_test.moc"
