#include "config/editor.h"
#include "config/schema.h"
#include "config/writer.h"
#include "engine/plan.h"
#include "tests/support.h"

#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTranslator>

namespace pb::tests {
namespace {

Experiment read(const QString& yaml, const std::vector<std::string>& overrides = {}) {
    return Experiment::read({yaml, "test.yaml", "/base"}, overrides);
}

Plan planOf(const Experiment& experiment) {
    Task task = Task::quiet();
    return Plan::of(experiment, task);
}

Value randomValue(const SettingSpec& spec, QRandomGenerator& random) {
    static const std::vector<std::string> texts = {
        "plain", "a: b, {c} # d", "ε 😀 \"q\" \\", "true", "1e5", "two\nlines", " %1 "};
    const double within = std::lerp(std::max(spec.range.lower, -1e12),
                                    std::min(spec.range.upper, 1e12), random.generateDouble());
    const std::string& text = texts.at(random.bounded(static_cast<int>(texts.size())));
    switch (spec.kind) {
    case Kind::Flag:
        return random.bounded(2) == 1;
    case Kind::Integer:
        return static_cast<std::int64_t>(within);
    case Kind::Real:
        return within;
    case Kind::Choice:
        return spec.choices.at(random.bounded(static_cast<int>(spec.choices.size())));
    case Kind::Folder:
    case Kind::File:
        return "/data/my scans";
    case Kind::Structure:
        return Json({{text, {text, 1e-5, 3}}, {"b", {{"c", nullptr}}}}).dump();
    case Kind::Text:
        break;
    }
    return text;
}

class Shouting : public QTranslator {
public:
    QString translate(const char* /*context*/, const char* source, const char* /*disambiguation*/,
                      int /*n*/) const override {
        return QString(source).toUpper();
    }
    [[nodiscard]] bool isEmpty() const override { return false; }
};

} // namespace

class ConfigTest : public QObject {
    Q_OBJECT

private slots:
    void readsFilesAsPeopleWriteThem_data() {
        const QString clean = "dataset: {name: phantoms}\ntraining:\n  learning_rate: "
                              "1e-5\nfederated:\n  enabled: true\n";
        QTest::addColumn<QByteArray>("bytes");
        QTest::newRow("clean") << clean.toUtf8();
        QTest::newRow("Windows line ends") << QString(clean).replace("\n", "\r\n").toUtf8();
        QTest::newRow("byte-order mark") << "\xEF\xBB\xBF" + clean.toUtf8();
        QTest::newRow("UTF-16") << QByteArray(
            QStringEncoder(QStringEncoder::Utf16, QStringEncoder::Flag::WriteBom)(clean));
        QTest::newRow("upper case") << clean.toUpper().replace("PHANTOMS", "phantoms").toUtf8();
        QTest::newRow("pasted") << QString(clean).replace(' ', QChar::Nbsp).toUtf8();
        QTest::newRow("yes") << QString(clean).replace("true", "Yes").toUtf8();
        QTest::newRow("document markers") << "# Title\n\n---\n" + clean.toUtf8() + "\n\n---\n";
        QTest::newRow("the paper's switch")
            << QString(clean).replace("federated:\n  enabled", "privacy:\n  federated").toUtf8();
        QTest::newRow("dotted keys") << QByteArray(
            "dataset.name: phantoms\ntraining.learning_rate: 0.00001\nfederated.enabled: on");
    }

    void readsFilesAsPeopleWriteThem() {
        QFETCH(QByteArray, bytes);
        const Scratch scratch;
        const Experiment experiment =
            Experiment::read(Document::open(scratch.write("a.yaml", bytes)));
        QVERIFY(experiment.problems.empty());
        QCOMPARE(experiment.settings.real("training.learning_rate"), 1e-5);
        QVERIFY(experiment.settings.flag("federated.enabled"));
    }

    void namesTheLineKeyAndRemedy_data() {
        QTest::addColumn<QString>("yaml");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* name, const QString& rest, const char* expected) {
            QTest::newRow(name) << "dataset: {name: phantoms}\n" + rest << expected;
        };
        row("misspelt", "training:\n  epoks: 3",
            "test.yaml:3: training.epoks: Unknown key. The nearest known one is training.epochs.");
        row("initials", "training: {lr: 1}", "one is training.learning_rate");
        row("misplaced", "training: {batch_size: 3}",
            "The nearest known one is dataset.batch_size.");
        row("misspelt section", "trainig: {epochs: 3}", "The nearest known one is training.");
        row("section as a value", "federated: true", "such as federated.enabled");
        row("out of range", "model: {dropout: 1}", "a number, at least 0 and below 1");
        row("not a number", "training: {learning_rate: .nan}", "'.nan' is not allowed");
        row("decimal comma", "training:\n  learning_rate: 0,5", "without commas");
        row("fraction", "training: {epochs: 2.5}", "a whole number");
        row("unknown choice", "training: {optimizer: lion}", "one of adam, adamw, sgd");
        row("list", "training: {epochs: [1, 2]}", "single value");
        row("twice", "training:\n  epochs: 1\n  epochs: 2",
            "test.yaml:4: training.epochs: This key appears twice");
        row("conflict", "privacy: {federated: true}\nfederated: {enabled: false}",
            "Line 2 gives the same setting");
        row("tab", "training:\n\tepochs: 1", "test.yaml:3: This is not valid YAML");
        row("stray comma", ", training: {epochs: 1}", "This is not valid YAML");
        row("deep", "a: " + QString(5000, '['), "test.yaml:2: The YAML is nested over 32 deep");
        row("two documents", "---\nmodel: {}", "one experiment");
        row("pure budget", "differential_privacy: {enabled: true, epsilon: 1}",
            "test.yaml:2: differential_privacy.epsilon: Gaussian");
        row("bad delta", "differential_privacy: {enabled: true, epsilon: 1, delta: 2}", "below 1");
        row("misspelt delta", "differential_privacy: {enabled: true, epsilon: 1, detla: 0.1}",
            "Unknown key");
        row("two budgets", "differential_privacy: {enabled: true, epsilon: 1, rho: 1}",
            "either epsilon or rho");
        row("no federation", "secure_mpc: {enabled: true}", "without federation");
        row("other field", "secure_mpc.secret_sharing.field_modulus: 2305843009213693952",
            "Use 2305843009213693951");
        row("a server that must see",
            "privacy: {federated: true, secure_mpc: true}\ndifferential_privacy: {enabled: true, "
            "strategy: centralized_dp_server_fixed}",
            "so it must see them");
        row("noise in the open",
            "privacy: {federated: true, differential_privacy: true, secure_mpc: false}",
            "cannot do without");
        row("one client",
            "federated: {enabled: true, num_clients: 1}\ndifferential_privacy: {enabled: true}",
            "two or more clients");
        row("classes", "model: {num_classes: 8}",
            "test.yaml:2: model.num_classes: The data has 4 classes");
        row("random backbone", "model: {trainable: head}", "freeze random weights");
        row("too many blocks", "model: {pretrained: true, trainable: 9}", "from 1 to 8");
        row("no weights", "model: {architecture: small_cnn, pretrained: true}",
            "no pretrained weights");
        row("patches", "model: {architecture: vit_base_patch16_224}\ndataset.image_size: 100",
            "multiple of 16");
        row("country", "monitoring: {country: Atlantis}", "not a known country");
        QTest::newRow("empty") << "" << "No data set is named";
        QTest::newRow("misspelt data")
            << "dataset: {datapath: x}" << "The nearest known one is dataset.data_path.";
        QTest::newRow("no folder") << "dataset: {data_path: ../gone}" << ".npz file at /gone";
        QTest::newRow("prose") << "Dear reader" << "a set of sections";
    }

    void namesTheLineKeyAndRemedy() {
        QFETCH(QString, yaml);
        QFETCH(QString, expected);
        const QString message = refusal([&] { planOf(read(yaml)); });
        VERIFY_CONTAINS(message, expected);
        QVERIFY2(!message.contains('\n'), qPrintable(message));
    }

    void refusesAPureBudgetBeforeOpeningTheData() {
        const Experiment pure =
            read("{dataset.name: phantoms, differential_privacy: {enabled: true, epsilon: 1}}");
        QCOMPARE(pure.problems.size(), 1);
        QCOMPARE(pure.problems[0].key, "differential_privacy.epsilon");
    }

    void refusesFilesThatAreNotText() {
        const Scratch scratch;
        VERIFY_CONTAINS(
            refusal([&] { Document::open(scratch.write("a.yaml", "name: caf\xE9 au lait")); }),
            "UTF-8");
        VERIFY_CONTAINS(
            refusal([&] { Document::open(scratch.write("b.yaml", QByteArray(2 << 20, '#'))); }),
            "1 MB");
        VERIFY_CONTAINS(refusal([&] { Document::open(scratch.filePath("c.yaml")); }), "demo-dp");
    }

    void overridesWinAndPathsFollowTheirSource() {
        const QString yaml = "experiment: {output_dir: out}\ndataset: {name: phantoms}\ntraining: "
                             "{epochs: many}\nprivacy: {federated: true}";
        QCOMPARE(read(yaml).settings.text("experiment.output_dir"), "/base/out");
        const Experiment experiment =
            read(yaml, {"training.epochs=3", "federated.enabled=false", "experiment.output_dir=out",
                        "federated.alpha=2"});
        QVERIFY(experiment.problems.empty());
        QCOMPARE(experiment.settings.integer("training.epochs"), 3);
        QCOMPARE(qs(experiment.settings.text("experiment.output_dir")),
                 QDir::current().filePath("out"));
        QCOMPARE(experiment.unusedKeys(), std::vector<std::string>{"federated.alpha"});
        QCOMPARE(read(yaml, {"nonsense", "a=1"}).problems.size(), 3);
    }

    void presetsResolveToThemselves() {
        QCOMPARE_GE(presetNames().size(), demoPresets().size());
        for (const QString& preset : presetNames()) {
            const bool needsImages = preset.startsWith("mri-");
            const Experiment experiment =
                Experiment::read(Document::open(preset),
                                 {needsImages ? "dataset.name=phantoms" : "experiment.seed=1"});
            if (experiment.study) // its own suite reads those back
                continue;
            const Plan plan = planOf(experiment);
            const Plan again = planOf(read(qs(resolvedYaml(plan.experiment))));
            QCOMPARE(resolvedJson(again.experiment.settings),
                     resolvedJson(plan.experiment.settings));
            QVERIFY(again.experiment.unusedKeys().empty());
            QVERIFY(again.notes().empty() || !demoPresets().contains(preset));
        }
    }

    void defaultsAreValidValues() {
        for (const SettingSpec& spec : schema())
            QVERIFY2(spec.fallback.index() == 0 ||
                         spec.parse(toText(spec.fallback)) == spec.fallback,
                     spec.key.c_str());
    }

    void editsTouchOnlyTheirSpan_data() {
        QTest::addColumn<QString>("before");
        QTest::addColumn<QString>("after");
        QTest::addColumn<bool>("removes");
        QTest::newRow("block") << "# ε 😀\ntraining:\n  epochs: 3 # why\n"
                               << "# ε 😀\ntraining:\n  epochs: 7 # why\n"
                               << false;
        QTest::newRow("braces") << "training: {Epochs: '3', x: 1}" << "training: {Epochs: 7, x: 1}"
                                << false;
        QTest::newRow("no value") << "training:\n  epochs:\nx: 1" << "training:\n  epochs: 7\nx: 1"
                                  << false;
        QTest::newRow("new key") << "training:\n    x: 1 # why\ny: 2"
                                 << "training:\n    x: 1 # why\n    epochs: 7\ny: 2" << false;
        QTest::newRow("new in braces")
            << "training: {x: 1}" << "training: {x: 1, epochs: 7}" << false;
        QTest::newRow("new section") << "x: 1\n" << "x: 1\ntraining:\n  epochs: 7\n" << false;
        QTest::newRow("empty section")
            << "training: # why\nx: 1" << "training: {epochs: 7} # why\nx: 1" << false;
        QTest::newRow("only comments") << "# why" << "# why\ntraining:\n  epochs: 7\n" << false;
        QTest::newRow("remove a line")
            << "training:\n  epochs: 3\n  x: 1" << "training:\n  x: 1" << true;
        QTest::newRow("remove in braces")
            << "training: {x: 1, epochs: 3}" << "training: {x: 1}" << true;
    }

    void editsTouchOnlyTheirSpan() {
        QFETCH(QString, before);
        QFETCH(QString, after);
        QFETCH(bool, removes);
        QCOMPARE(withSetting(before, *findSetting("training.epochs"), removes ? Value() : Value(7)),
                 after);
    }

    void anyEditsReadBack() {
        QRandomGenerator random(1);
        for (QString yaml :
             {"", "{}", "privacy: {federated: no} # keep\nfederated:\n  enabled: off\n",
              "experiment:\n  description: |\n    text\n\n# keep\ndataset:\n  augmentation: "
              "{normalization: none}"}) {
            const bool hasComment = yaml.contains("# keep");
            std::map<std::string, Value> expected;
            for (int edit = 0; edit < 200; ++edit) {
                const SettingSpec& spec =
                    schema().at(random.bounded(static_cast<int>(schema().size())));
                const Value value = expected[spec.key] =
                    random.bounded(4) == 0 ? Value() : randomValue(spec, random);
                yaml = withSetting(yaml, spec, value);
                const Experiment experiment = read(yaml);
                for (const auto& [key, wanted] : expected)
                    QVERIFY2(wanted.index() == 0 ? !experiment.given.contains(key)
                                                 : experiment.asGiven.value(key) == wanted,
                             qPrintable(qs(key) + " in\n" + yaml));
            }
            QCOMPARE(yaml.contains("# keep"), hasComment);
        }
    }

    void patternsAreTranslatedAndUsersTextIsNot() {
        Shouting translator;
        QCoreApplication::installTranslator(&translator);
        QCOMPARE(translated(Message::tr("%1 is %2").arg("my %2").arg(Message::tr("late"))),
                 "my %2 IS LATE");
    }

    void referencePageIsCurrent() {
        QVERIFY2(readText(SOURCE_FOLDER "/docs/settings.md", Document::kLargest) ==
                     qs(settingsReference()),
                 "Run: ./run cli list --settings > docs/settings.md");
    }
};

std::unique_ptr<QObject> configSuite() {
    return std::make_unique<ConfigTest>();
}

} // namespace pb::tests

#include "config_test.moc"
