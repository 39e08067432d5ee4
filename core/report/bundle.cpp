#include "report/bundle.h"

#include "analysis/comparison_tables.h"
#include "analysis/progress_table.h"
#include "report/bundle_folder.h"
#include "report/latex.h"
#include "report/methods.h"
#include "report/portable_yaml.h"
#include "report/rerun.h"
#include "report/table_formats.h"
#include "store/study_folder.h"

#include <QTemporaryDir>

namespace pb {
namespace {

void write(const QDir& folder, const QString& name, const QString& text) {
    makeFolder(QFileInfo(folder.filePath(name)).path());
    writeFile(folder.filePath(name), text.toStdString());
}

QString unusedName(const QDir& folder, const std::string& name, const QString& suffix = {}) {
    const QString stem = name.empty() ? "unnamed" : safeName(name);
    QString unused = stem + suffix;
    for (int copy = 2; folder.exists(unused); ++copy)
        unused = stem + '_' + QString::number(copy) + suffix;
    return unused;
}

/// Writes one subject's files.
class Part {
public:
    Part(const Subject& subject, const QDir& bundle, const QString& folder, bool includePrivate)
        : m_subject(subject), m_bundle(bundle), m_folder(bundle.filePath(folder)),
          m_includePrivate(includePrivate) {}

    void writeAll(const FigureWriter& drawFigures, std::vector<Rerun>& reruns) {
        writeConfigurations(reruns);
        writeTables();
        makeFolder(m_folder.filePath("figures"));
        m_figures = drawFigures(m_subject.comparison, m_folder.filePath("figures"));
        write(m_folder, "versions.json", QString::fromStdString(dump(m_subject.systems, 2)));
        writeMethods();
        write(m_folder, "report.md", markdownReport());
        write(m_folder, "report.tex", latexReport());
    }

private:
    void writeConfigurations(std::vector<Rerun>& reruns) {
        const auto add = [&](Rerun rerun, const QString& stored, const QString& name) {
            const auto yaml = PortableYaml::of(readText(stored, Document::kLargest));
            write(m_folder, name, yaml.text);
            rerun.configuration = m_bundle.relativeFilePath(m_folder.filePath(name)).toStdString();
            rerun.inputs = yaml.inputs;
            std::ranges::copy(rerun.expectations, std::back_inserter(m_expectations));
            reruns.push_back(std::move(rerun));
        };
        if (const StudySummary* study = m_subject.study()) {
            const StudyFolder folder(QString::fromStdString(study->folder));
            folder.requireUnchangedConfiguration();
            // The id holds the start, which with the bundle's own time could give a secret
            // duration.
            const bool isTimeSecret =
                std::ranges::any_of(m_subject.comparison.cells, [](const Cell& cell) {
                    return cell.runs.front().withholdsCost;
                });
            add({.id = isTimeSecret ? "" : study->id,
                 .expectations = expectationsOf(m_subject.comparison)},
                folder.configurationFile(), "study.yaml");
            return;
        }
        for (const Cell& cell : m_subject.comparison.cells) {
            const RunFolder folder(QString::fromStdString(cell.runs.front().folder));
            folder.requireUnchangedConfiguration();
            add({.id = {}, .isStudy = false, .expectations = expectationsOf({{}, {cell}})},
                folder.configurationFile(),
                "yaml/" + unusedName(m_folder.filePath("yaml"), cell.label, ".yaml"));
        }
    }

    void writeTables() {
        const Comparison& comparison =
            m_subject.released ? *m_subject.released : m_subject.comparison;
        const auto historyOf = [&](const RunSummary& run) {
            const RunFolder folder(QString::fromStdString(run.folder));
            RunHistory history;
            for (const Visibility log : {Visibility::Public, Visibility::Private})
                if (log == Visibility::Public || m_includePrivate)
                    folder.reader(log).visitNew([&](const Event& event) { history.add(event); });
            return history;
        };
        m_tables = comparisonTables(comparison);
        m_tables.push_back(progressTable(comparison, historyOf, m_includePrivate));
        m_tables.push_back(expectationTable(m_expectations));
        std::erase_if(m_tables, [](const ResultTable& table) { return table.rowCount() == 0; });
        for (const ResultTable& table : m_tables) {
            const QString stem = "tables/" + QString::fromStdString(table.id);
            write(m_folder, stem + ".tex", toLatex(table));
            write(m_folder, stem + ".md", toMarkdown(table));
            write(m_folder, stem + ".csv", toCsv(table));
        }
    }

    void writeMethods() {
        for (const Message& paragraph : methodsOf(m_subject, m_includePrivate))
            m_methods << translated(paragraph);
        write(m_folder, "methods.md", paragraphs(m_methods, escapeMarkdown));
        write(m_folder, "methods.tex", paragraphs(m_methods, escapeLatex));
    }

    static QString paragraphs(QStringList texts, QString (*escape)(const QString&)) {
        std::ranges::transform(texts, texts.begin(), escape);
        return texts.join("\n\n") + '\n';
    }

    [[nodiscard]] QString markdownReport() const {
        QStringList blocks = {"# " + escapeMarkdown(QString::fromStdString(m_subject.name)) + '\n',
                              paragraphs(m_methods, escapeMarkdown)};
        for (const ResultTable& table : m_tables)
            blocks << toMarkdown(table);
        for (const DrawnFigure& figure : m_figures)
            if (const auto pictures = figure.files.filter(".png") + figure.files.filter(".svg");
                !pictures.empty())
                blocks << "![" + escapeMarkdown(translated(figure.title)) + "](figures/" +
                              pictures.front() + ")\n";
        return blocks.join('\n');
    }

    [[nodiscard]] QString latexReport() const {
        QString text = "\\documentclass{article}\n\\usepackage[a4paper,margin=15mm]{geometry}\n"
                       "\\usepackage{booktabs,graphicx}\n\\begin{document}\n\\sloppy\n\\section*{" +
                       escapeLatex(QString::fromStdString(m_subject.name)) +
                       "}\n\\input{methods}\n";
        for (const ResultTable& table : m_tables)
            text += "\\input{tables/" + QString::fromStdString(table.id) + "}\n";
        text += "\\clearpage\n";
        for (const DrawnFigure& figure : m_figures)
            if (const auto pictures = figure.files.filter(".pdf") + figure.files.filter(".png");
                !pictures.empty())
                text += "\\begin{center}\\includegraphics{figures/" + pictures.front() +
                        "}\\end{center}\n";
        return text + "\\end{document}\n";
    }

    const Subject& m_subject;
    QDir m_bundle;
    QDir m_folder;
    bool m_includePrivate;
    std::vector<Expectation> m_expectations;
    std::vector<ResultTable> m_tables;
    std::vector<DrawnFigure> m_figures;
    QStringList m_methods;
};

} // namespace

QStringList writeBundle(const QString& source, const QString& out, bool includePrivate,
                        const FigureWriter& drawFigures) {
    const QTemporaryDir staging;
    if (!staging.isValid())
        throw Error(Message::tr("No temporary folder can be created: %1")
                        .arg(verbatim(staging.errorString())));
    const QDir bundle(staging.path());
    std::vector<Rerun> reruns;
    Subject::visitAll(source, includePrivate, [&](const Subject& subject, bool isAlone) {
        Part(subject, bundle, isAlone ? "." : unusedName(bundle, subject.name), includePrivate)
            .writeAll(drawFigures, reruns);
    });
    if (reruns.empty())
        throw InputError(Message::tr("%1 holds no completed run. Give the folder of a study or a "
                                     "run, or one above it.")
                             .arg(verbatim(source)));
    writeFile(bundle.filePath(Rerun::kFile), dump(Rerun::toJson(reruns), 2));
    return replaceBundle(staging.path(), out);
}

} // namespace pb
