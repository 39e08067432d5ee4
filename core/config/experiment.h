#pragma once

#include "tuning/search_space.h"

#include <QString>
#include <set>

namespace pb {

/// YAML text, with where it came from.
struct Document {
    static constexpr qint64 kLargest = 1 << 20;

    QString text = {};
    QString name = {};   ///< For messages.
    QString folder = {}; ///< Relative paths start here; by default, in the current folder.

    /// A file, or else a preset of that name.
    static Document open(const QString& fileOrPreset);
};

QStringList presetNames();
/// The presets of the demo, in the order that they run.
QStringList demoPresets();

struct Study;

/// A document's values, checked against the schema.
struct Experiment {
    struct Origin {
        std::string source;
        int line = 0;
    };

    /// A setting that has a problem keeps its default, so a form can still show the rest.
    Settings settings;
    Settings asGiven; ///< Before the defaults that follow from other settings were filled in.
    std::vector<Problem> problems;
    std::string source;
    std::map<std::string, Origin> given; ///< The keys that the user wrote.
    bool isWellFormed = true;            ///< False if the text is not even YAML.

    SearchSpace space; ///< Of its tuner; empty without one, or with problems.
    std::set<const SettingSpec*> unusedInSpace; ///< By every one of its candidates.

    /// Set if it has a study with no problems. Its own settings are then only the cells' base.
    std::shared_ptr<const Study> study;

    /// Lists every problem and throws none. Each of `overrides` is "key=value".
    static Experiment read(const Document& document,
                           const std::vector<std::string>& overrides = {});

    /// The last step of reading: fills in the defaults that follow, and adds the conflicts.
    void complete();
    /// The settings of one untuned run, with these values. Throws InputError if they conflict.
    [[nodiscard]] Settings with(const Candidate& candidate) const;
    /// Under a tuner, whether any candidate does.
    [[nodiscard]] bool uses(const SettingSpec& spec) const;
    /// Keys that were given but that the chosen technique ignores.
    [[nodiscard]] std::vector<std::string> unusedKeys() const;
    /// Adds the file and line of a problem's key.
    [[nodiscard]] Problem locate(Problem problem) const;
};

} // namespace pb
