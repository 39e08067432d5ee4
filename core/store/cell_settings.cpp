#include "store/cell_settings.h"

#include "store/folders.h"
#include "store/study_folder.h"

namespace pb {
namespace {

void flatten(const Json& json, const std::string& key, std::map<std::string, std::string>& into) {
    if (json.is_object()) {
        for (const auto& [name, value] : json.items())
            flatten(value, key.empty() ? name : std::string(key).append(".").append(name), into);
    } else if (!json.is_null()) {
        into[key] = json.is_string() ? json.get<std::string>() : json.dump();
    }
}

void add(CellSettings& settings, const Comparison& comparison, std::size_t cell,
         const Json& configuration) {
    std::map<std::string, std::string> own;
    flatten(configuration, "", own);
    for (const char* key : {"experiment.name", "experiment.description", "experiment.output_dir"})
        own.erase(key);
    if (comparison.cells[cell].runs.front().place)
        for (const char* key : {"experiment.seed", "dataset.instance_seed"})
            own.erase(key);
    for (auto& [key, value] : own)
        settings.values.try_emplace(key, comparison.cells.size()).first->second[cell] =
            std::move(value);
}

} // namespace

CellSettings CellSettings::of(const Comparison& comparison) {
    CellSettings settings;
    std::map<std::string, std::map<std::string, std::size_t>> batched; // by study, and by run
    for (std::size_t cell = 0; cell < comparison.cells.size(); ++cell) {
        const RunSummary& run = comparison.cells[cell].runs.front();
        if (run.place && run.isRegression)
            batched[run.folder][run.id] = cell;
        else
            add(settings, comparison, cell,
                RunFolder(QString::fromStdString(run.folder)).publishedSettings());
    }
    for (const auto& study : batched)
        StudyFolder(QString::fromStdString(study.first))
            .visitResults(false, [&](const RunSummary& run, const Json& result) {
                if (const auto found = study.second.find(run.id); found != study.second.end())
                    add(settings, comparison, found->second, result.value("configuration", Json()));
            });
    return settings;
}

std::vector<std::string> CellSettings::differing() const {
    std::vector<std::string> keys;
    for (const auto& [key, texts] : values)
        if (std::ranges::adjacent_find(texts, std::not_equal_to()) != texts.end())
            keys.push_back(key);
    return keys;
}

} // namespace pb
