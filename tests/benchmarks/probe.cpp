// Shows the product's inner values to the comparisons in parity.py and loading.py.
//   pixels IMAGE SIZE            writes the decoded bytes to standard output
//   logits IN OUT key=value...   runs a model on the tensor "images" of a safetensors file
//   decode FOLDER                prints the seconds that reading and decoding alone take
//   load key=value...            prints the seconds that listing and loading a data set take
//   calibrate NAME ε δ q STEPS   prints the noise that an accountant finds, then the seconds

#include "base/parallel.h"
#include "base/text.h"
#include "config/experiment.h"
#include "io/data_source.h"
#include "io/image_file.h"
#include "io/image_tree.h"
#include "io/safetensors.h"
#include "io/weights.h"
#include "models/model.h"
#include "privacy/calibration.h"
#include "training/device.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QImageReader>
#include <iostream>

namespace pb {
namespace {

Settings settingsFrom(const QStringList& assignments) {
    std::vector<std::string> overrides;
    for (const QString& assignment : assignments)
        overrides.push_back(assignment.toStdString());
    const Experiment experiment = Experiment::read({"dataset: {name: phantoms}"}, overrides);
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    return experiment.settings;
}

void writeLogits(const QString& input, const QString& output, const Settings& settings,
                 Task& task) {
    ModelOptions options = ModelOptions::from(settings, settings.integer("model.num_classes"));
    loadStartingWeights(options, settings, task);
    Model model(options, {}, RandomKey::fromSeed(0));
    const at::Tensor images = TensorFile::read(input).tensors.at("images");
    TensorFile{{{"logits", model.forward(model.features(images), {})}}, {}}.write(output,
                                                                                  Access::Usual);
}

void printSeconds(const std::function<void()>& work) {
    QElapsedTimer timer;
    timer.start();
    work();
    std::cout << static_cast<double>(timer.nsecsElapsed()) / 1e9 << '\n';
}

void timeCalibration(const QStringList& values) {
    const ApproximateBudget budget(values.value(1).toDouble(), values.value(2).toDouble());
    const auto chargesAt = [&](double noise) {
        return Charges{{{values.value(3).toDouble(), noise}, values.value(4).toLongLong()}};
    };
    const Accountant accountant = accountantNamed(values.value(0).toStdString());
    printSeconds(
        [&] { std::cout << formatExactly(calibrateNoise(budget, chargesAt, accountant)) << ' '; });
}

void probe(const QStringList& arguments) {
    const Control control;
    Task task(control, {});
    const QString command = arguments.value(0);
    if (command == "pixels") {
        const Pixels pixels = toPixels(readImage(arguments.value(1)), arguments.value(2).toInt());
        std::cout << std::string(pixels.begin(), pixels.end());
    } else if (command == "logits") {
        writeLogits(arguments.value(1), arguments.value(2), settingsFrom(arguments.mid(3)), task);
    } else if (command == "calibrate") {
        timeCalibration(arguments.mid(1));
    } else if (command == "decode") {
        const ImageTree tree = ImageTree::scan(arguments.value(1));
        const QString root = tree.root.path() + '/';
        printSeconds([&] {
            parallelFor(tree.paths.size(), [&](std::size_t index) {
                QImageReader(root + tree.paths.at(static_cast<qsizetype>(index)), "jpeg").read();
            });
        });
    } else {
        const Settings settings = settingsFrom(arguments.mid(1));
        ImageSet images;
        printSeconds([&] {
            images = DataSource::open(settings, task)
                         .load(static_cast<int>(settings.integer("dataset.image_size")), task);
        });
    }
}

} // namespace
} // namespace pb

int main(int argc, char** argv) try {
    pb::prepareNumerics();
    const QCoreApplication application(argc, argv);
    pb::probe(QCoreApplication::arguments().mid(1));
    return 0;
} catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
}
