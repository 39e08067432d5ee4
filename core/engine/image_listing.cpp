#include "engine/image_listing.h"

#include "base/text.h"
#include "data/split.h"
#include "federated/options.h"
#include "models/architectures.h"
#include "training/dp_options.h"

namespace pb {
namespace {

void noteUntestedClasses(DataSource& data) {
    const Catalogue& catalogue = data.catalogue;
    std::vector<std::size_t> reported = catalogue.indicesWith(Role::Test);
    if (reported.empty())
        reported = catalogue.indicesWith(Role::Validation);
    std::vector<bool> isTested(catalogue.classes.size());
    for (const std::size_t index : reported)
        isTested[catalogue.records[index].label] = true;
    std::vector<std::string> untested;
    for (std::size_t label = 0; label < isTested.size(); ++label)
        if (!isTested[label])
            untested.push_back(catalogue.classes[label]);
    if (!untested.empty())
        data.notes.push_back(Message::tr("The metrics will say nothing of these classes, which "
                                         "have no image in the reported split: %1.")
                                 .arg(join(untested)));
}

/// Holds out the share that the setting `key` gives, unless the data has that split of its own.
void holdOutUnlessGiven(Plan& plan, Role role, const std::string& key, std::string_view purpose) {
    const double share = plan.experiment.settings.real(key);
    if (!plan.data.catalogue.indicesWith(role).empty()) {
        if (plan.experiment.given.contains(key) && share > 0)
            plan.data.notes.push_back(
                Message::tr("The data has that split of its own, so %1 is unused.").arg(key));
    } else if (share > 0) {
        holdOut(plan.data.catalogue, role, share,
                Randomness::create(plan.dataSeed(), false).seeded.derive(purpose));
        plan.drawnSplits.insert(role);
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

} // namespace

void listImages(Plan& plan, Task& task) {
    plan.data = DataSource::open(plan.experiment.settings, task);
    splitData(plan);
}

void arrangeImages(Plan& plan) {
    Settings& settings = plan.experiment.settings;
    if (!settings.has("dataset.image_size"))
        settings.set("dataset.image_size",
                     plan.data.preferredSize.value_or(
                         architectures().at(settings.text("model.architecture")).imageSize));
    // Every candidate reads the same images.
    plan.experiment.asGiven.set("dataset.image_size", settings.value("dataset.image_size"));
    const bool isPrivate = settings.flag("differential_privacy.enabled");
    plan.hardware = Hardware::from(settings);
    plan.unit = isPrivate ? DpOptions::from(settings).unit : Unit::Record;
    if (plan.unit == Unit::Group)
        plan.metadata.nominalUnits = plan.data.catalogue.groupsWith(Role::Training).size();
    plan.metadata.clientSizes.clear();
    plan.metadata.unitsAreClients = false;
    if (!settings.flag("federated.enabled"))
        return;
    const auto federation = FederatedOptions::from(settings);
    plan.metadata.clientSizes = assignClients(plan, federation);
    plan.metadata.unitsAreClients = federation.strategy && federation.strategy->protectsClients();
    plan.technique = federation.technique();
}

} // namespace pb
