#include "engine/plan.h"

#include "base/text.h"
#include "config/writer.h"
#include "data/split.h"
#include "engine/diagnosis.h"
#include "federated/federated_training.h"
#include "training/central.h"
#include "training/dp_options.h"

#include <set>

namespace pb {
namespace {

void noteUntestedClasses(DataSource& data) {
    const Catalogue& catalogue = data.catalogue;
    std::vector<std::size_t> reported = catalogue.indicesWith(Role::Test);
    if (reported.empty())
        reported = catalogue.indicesWith(Role::Validation);
    std::vector<std::string> untested = catalogue.classes;
    for (const std::size_t index : reported)
        std::erase(untested, catalogue.classes[catalogue.records[index].label]);
    if (!untested.empty())
        data.notes.push_back(Message::tr("The metrics will say nothing of these classes, which "
                                         "have no image in the reported split: %1.")
                                 .arg(join(untested)));
}

std::string someClasses(std::vector<std::string> classes) {
    constexpr std::size_t most = 8;
    if (classes.size() > most) {
        classes.resize(most);
        classes.emplace_back("…");
    }
    return join(classes);
}

/// Holds out the share that the setting `key` gives, unless the data has that split of its own.
void holdOutUnlessGiven(Plan& plan, Role role, const std::string& key, std::string_view purpose) {
    const double share = plan.experiment.settings.real(key);
    if (!plan.data.catalogue.indicesWith(role).empty()) {
        if (plan.experiment.given.contains(key) && share > 0)
            plan.data.notes.push_back(
                Message::tr("The data has that split of its own, so %1 is unused.").arg(key));
    } else if (share > 0) {
        holdOut(plan.data.catalogue, role, share, plan.randomness().seeded.derive(purpose));
    }
}

/// The number of groups whose records differ in `property`.
template <typename Property>
std::size_t dividedGroups(const Catalogue& catalogue, Property Record::* property) {
    std::map<std::uint64_t, Property> first;
    std::set<std::uint64_t> divided;
    for (const Record& record : catalogue.records)
        if (first.emplace(record.group, record.*property).first->second != record.*property)
            divided.insert(record.group);
    return divided.size();
}

void splitData(Plan& plan) {
    const Catalogue& catalogue = plan.data.catalogue;
    if (const std::size_t divided = dividedGroups(catalogue, &Record::role); divided > 0)
        throw InputError(Message::tr("%1 groups are in more than one of the data's own splits. "
                                     "Move each into one, or put all the images under one split.")
                             .arg(divided),
                         "dataset.group_column");
    if (const std::size_t divided = dividedGroups(catalogue, &Record::client); divided > 0)
        throw InputError(
            Message::tr("%1 groups belong to more than one client. Give each group one.")
                .arg(divided),
            "dataset.client_column");
    const bool isGrouped = plan.experiment.settings.has("dataset.group_column");
    holdOutUnlessGiven(plan, Role::Test, "dataset.test_split", "test split");
    holdOutUnlessGiven(plan, Role::Validation, "dataset.validation_split", "split");
    if (catalogue.indicesWith(Role::Training).empty())
        throw InputError(Message::tr("The training split has no labelled images."),
                         "dataset.data_path");
    if (catalogue.indicesWith(Role::Validation).empty())
        throw isGrouped
            ? InputError(Message::tr("No class has a second group to hold out. Check that the "
                                     "patients' values differ."),
                         "dataset.group_column")
            : InputError(Message::tr("No class has a second image to hold out. Add images."),
                         "dataset.data_path");
    if (isGrouped)
        plan.data.notes.push_back(
            Message::tr("Split by group: %1 for training, %2 for validation and %3 for testing.")
                .arg(catalogue.groupsWith(Role::Training).size())
                .arg(catalogue.groupsWith(Role::Validation).size())
                .arg(catalogue.groupsWith(Role::Test).size()));
    noteUntestedClasses(plan.data);
    plan.metadata = {catalogue.indicesWith(Role::Training).size(), catalogue.classes};
}

/// Gives each training record its client, and returns the clients' sizes in the plan's units.
std::vector<std::size_t> assignClients(Plan& plan, const FederatedOptions& federation) {
    Catalogue& catalogue = plan.data.catalogue;
    std::vector<std::size_t> sizes =
        plan.experiment.settings.has("dataset.client_column")
            ? keepGivenClients(catalogue)
            : partition(catalogue, federation.clients, federation.alpha,
                        plan.randomness().seeded.derive("partition"));
    if (plan.unit == Unit::Group)
        for (const std::vector<std::size_t>& group : catalogue.groupsWith(Role::Training))
            sizes[catalogue.records[group.front()].client] -= group.size() - 1;
    return sizes;
}

void chooseAlgorithm(Plan& plan) {
    const Settings& settings = plan.experiment.settings;
    const auto options = TrainingOptions::from(settings, plan.metadata.classes.size());
    const bool isPrivate = settings.flag("differential_privacy.enabled");
    const DpOptions dp = isPrivate ? DpOptions::from(settings) : DpOptions();
    plan.hardware = options.hardware;
    plan.budget = isPrivate ? DpOptions::budgetFrom(settings) : Allowance();
    plan.unit = dp.unit;
    if (dp.unit == Unit::Group)
        plan.metadata.nominalUnits = plan.data.catalogue.groupsWith(Role::Training).size();
    if (settings.flag("federated.enabled")) {
        auto federation = FederatedOptions::from(settings);
        plan.metadata.clientSizes = assignClients(plan, federation);
        federation.clients = plan.metadata.clientSizes.size();
        plan.technique = federation.technique();
        plan.algorithm = federatedTraining(options, federation, dp);
    } else {
        plan.technique = isPrivate ? "DP" : "Plain";
        plan.algorithm = isPrivate ? dpSgdTraining(options, dp) : plainTraining(options);
    }
}

RunSummary summaryOf(const Plan& plan) {
    return {.name = plan.experiment.settings.text("experiment.name"),
            .technique = plan.technique,
            .dataSet = plan.data.name,
            .isSynthetic = plan.data.isSynthetic,
            .privacy = plan.summary.privacy};
}

} // namespace

Plan Plan::of(const Experiment& experiment, Task& task) {
    if (!experiment.problems.empty())
        throw InputError(experiment.problems);
    try {
        Plan plan{experiment, DataSource::open(experiment.settings, task)};
        Settings& settings = plan.experiment.settings;
        if (!settings.has("dataset.image_size"))
            settings.set("dataset.image_size",
                         plan.data.preferredSize.value_or(
                             architectures().at(settings.text("model.architecture")).imageSize));
        splitData(plan);
        chooseAlgorithm(plan);
        plan.summary = plan.algorithm->plan(plan.metadata, plan.budget);
        return plan;
    } catch (const InputError& error) {
        throw InputError({experiment.locate(error.problems().front())});
    }
}

Plan Plan::replanned(const Experiment& changed) const try {
    Plan plan = *this;
    plan.experiment = changed;
    plan.experiment.settings.set("dataset.image_size",
                                 experiment.settings.value("dataset.image_size"));
    chooseAlgorithm(plan);
    plan.summary = plan.algorithm->plan(plan.metadata, plan.budget);
    return plan;
} catch (const InputError& error) {
    throw InputError({changed.locate(error.problems().front())});
}

std::vector<Message> Plan::notes() const {
    std::vector<Message> notes = summary.notes;

    if (summary.abortChance >= 0.05)
        notes.push_back(Message::tr("Dropouts will abort up to %1% of the rounds, in expectation.")
                            .arg(std::llround(100 * summary.abortChance)));
    if (const auto unused = experiment.unusedKeys(); !unused.empty())
        notes.push_back(Message::tr("Unused in this experiment: %1.").arg(join(unused)));
    return notes;
}

Message Plan::description() const {
    // Beside the number of groups, the number of their images would be private.
    const Message units = unit == Unit::Group ? Message::tr("groups") : Message::tr("images");
    const std::size_t heldOut =
        data.catalogue.records.size() - data.catalogue.indicesWith(Role::Training).size();
    std::vector<Message> parts = {
        Message::tr("%1: %2 classes (%3), %4 training %5 and %6 held-out images.")
            .arg(summaryOf(*this).dataSetLabel())
            .arg(metadata.classes.size())
            .arg(someClasses(metadata.classes))
            .arg(metadata.nominalUnits)
            .arg(units)
            .arg(heldOut),
        Message::tr("%1 training: %2 steps, or %3 passes over the data, on %4 in %5.")
            .arg(technique)
            .arg(summary.steps)
            .arg(formatNumber(summary.passes, 4))
            .arg(hardware.deviceName())
            .arg(hardware.precisionName())};
    if (!data.dicomWindow.empty())
        parts.push_back(Message::tr("DICOM window: %1.").arg(data.dicomWindow));
    if (!metadata.clientSizes.empty())
        parts.push_back(Message::tr("%1 clients hold from %2 to %3 %4 each.")
                            .arg(metadata.clientSizes.size())
                            .arg(std::ranges::min(metadata.clientSizes))
                            .arg(std::ranges::max(metadata.clientSizes))
                            .arg(units));
    if (summary.privacy.noiseMultiplier && summary.privacy.sampleRate)
        parts.push_back(Message::tr("Noise multiplier %1, sampling rate %2.")
                            .arg(formatNumber(*summary.privacy.noiseMultiplier, 4))
                            .arg(formatNumber(*summary.privacy.sampleRate, 3)));
    if (const auto multiplier = summary.privacy.centringNoiseMultiplier)
        parts.push_back(Message::tr("The centre is one more release, with a multiplier of %1.")
                            .arg(formatNumber(*multiplier, 4)));
    return Message::join(parts, " ");
}

Message Plan::outline() const {
    const auto diagnosis = Diagnosis::of(*this);
    return diagnosis ? Message::join({description(), diagnosis->text()}, " ") : description();
}

Randomness Plan::randomness() const {
    return Randomness::create(experiment.settings.integer("experiment.seed"),
                              !summary.privacy.simulation);
}

RunFolder Plan::createRun(const QString& folder) const {
    return RunFolder::create(folder, summaryOf(*this), resolvedYaml(experiment.settings));
}

RunFolder Plan::createRunUnder(const QString& workspace) const {
    const Settings& settings = experiment.settings;
    const QString parent = settings.has("experiment.output_dir")
                               ? QString::fromStdString(settings.text("experiment.output_dir"))
                               : workspace;
    return RunFolder::createUnder(parent, summaryOf(*this), resolvedYaml(settings));
}

QString defaultWorkspace() {
    return QDir::current().absoluteFilePath("results");
}

} // namespace pb
