#include "io/regression_source.h"

#include "base/text.h"
#include "io/regression_table.h"
#include "io/stated_columns.h"
#include "io/table.h"
#include "regression/gaussian_covariates.h"

namespace pb {
namespace {

constexpr auto kGaussian = "gaussian_covariates_and_noise";

bool isTable(const Settings& settings) {
    return settings.has("dataset.data_path");
}

bool isGenerated(const Settings& settings) {
    return !isTable(settings);
}

RegressionSource::Equation numberedEquation(const LinearModel& model) {
    RegressionSource::Equation equation;
    for (const double coefficient : model.coefficients)
        equation.coefficients.emplace_back("x" + std::to_string(equation.coefficients.size() + 1),
                                           coefficient);
    return equation;
}

RegressionSource gaussianCovariates(const Settings& settings) {
    const GaussianCovariatesAndNoise generator{
        .dimension = static_cast<std::size_t>(settings.integer("dataset.dim")),
        .trainingRows = static_cast<std::size_t>(settings.integer("dataset.n_samples"))};
    RegressionSource::requireRoomFor(generator.trainingRows, generator.dimension,
                                     "dataset.n_samples");
    return {.name = kGaussian,
            .isSynthetic = true,
            .metadata = generator.metadata(),
            .validationCount = GaussianCovariatesAndNoise::kHeldOutRows,
            .testCount = GaussianCovariatesAndNoise::kHeldOutRows,
            .instance = [generator](std::uint64_t seed) { return generator.generate(seed); },
            .equationOf = numberedEquation,
            .contentHash = Sha256()
                               .addText(kGaussian)
                               .addNumber(generator.dimension)
                               .addNumber(generator.trainingRows)
                               .finishAsHex()};
}

/// It draws nothing until an instance is asked for.
RegressionSource openGenerator(const Settings& settings) {
    const std::string name =
        settings.has("dataset.name") ? settings.text("dataset.name") : kGaussian;
    if (const auto* generator = regressionGenerators().find(lowerCase(name)))
        return (*generator)(settings);
    throw InputError(Message::tr("'%1' does not generate regression data. Use %2, or give a table "
                                 "as dataset.data_path.")
                         .arg(name)
                         .arg(join(regressionGenerators().names())),
                     "dataset.name");
}

} // namespace

const Registry<RegressionSource (*)(const Settings&)>& regressionGenerators() {
    static const Registry<RegressionSource (*)(const Settings&)> registry{
        {kGaussian, Message::tr("Normal features, and a linear target with normal noise."),
         gaussianCovariates}};
    return registry;
}

SettingSpecs RegressionSource::settings() {
    return {
        {.key = "dataset.dim",
         .kind = Kind::Integer,
         .label = Message::tr("Features"),
         .help = Message::tr("The number of features in each generated row."),
         .fallback = 2,
         .range = {1, kMostFeatures},
         .usedWhen = isGenerated},
        {.key = "dataset.instance_seed",
         .kind = Kind::Integer,
         .label = Message::tr("Data seed"),
         .help = Message::tr("Draws the generated rows and their true coefficients. By default, "
                             "the experiment's seed."),
         .range = {0, 0x1p53},
         .usedWhen = isGenerated},
        {.key = "dataset.target_column",
         .kind = Kind::Text,
         .label = Message::tr("Target column"),
         .help = Message::tr("The column to predict. It needs bounds too."),
         .usedWhen = isTable},
        {.key = "dataset.bounds",
         .kind = Kind::Structure,
         .label = Message::tr("Bounds"),
         .help = Message::tr("The range of the target and of each numeric feature, such as {age: "
                             "[0, 120]}. They count as public, so do not read them off the table."),
         .usedWhen = isTable},
        {.key = "dataset.categories",
         .kind = Kind::Structure,
         .label = Message::tr("Categories"),
         .help = Message::tr("The values of each text feature, such as {colour: [red, white]}. "
                             "They count as public. Any other value is none of them."),
         .usedWhen = isTable},
        {.key = "dataset.column_names",
         .kind = Kind::Text,
         .label = Message::tr("Column names"),
         .help = Message::tr("A name for every column, in order, for a table with no header."),
         .usedWhen = isTable,
         .takesList = true},
        {.key = "dataset.decimal_mark",
         .kind = Kind::Choice,
         .label = Message::tr("Decimal mark"),
         .help = Message::tr("Needed only if the table leaves open whether 1,234 or 1.234 is over "
                             "a thousand."),
         .fallback = "auto",
         .choices = {"auto", "point", "comma"},
         .usedWhen = isTable},
    };
}

void RegressionSource::check(const Settings& settings, std::vector<Problem>& problems) {
    const auto attempt = [&](const auto& step) {
        try {
            step(settings);
        } catch (const InputError& error) {
            problems.insert(problems.end(), error.problems().begin(), error.problems().end());
        }
    };
    if (isTable(settings)) {
        attempt(StatedColumns::from);
        attempt(TextLayout::from);
    } else {
        attempt(openGenerator);
    }
}

RegressionSource RegressionSource::open(const Settings& settings, Task& task) {
    return isTable(settings) ? openRegressionTable(settings, task) : openGenerator(settings);
}

void RegressionSource::requireRoomFor(std::size_t rows, std::size_t dimension,
                                      const std::string& key) {
    if (const std::size_t most = kMostValues / (dimension + 1); rows > most)
        throw InputError(Message::tr("With %1 features the limit is %2 rows, and there are %3. Use "
                                     "fewer of either.")
                             .arg(dimension)
                             .arg(most)
                             .arg(rows),
                         key);
}

} // namespace pb
