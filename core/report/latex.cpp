#include "report/latex.h"

#include "io/files.h"
#include "report/table_formats.h"

#include <QHash>

namespace pb {
namespace {

const QHash<char32_t, QString>& symbols() {
    static const QHash<char32_t, QString> all = [] {
        QHash<char32_t, QString> known = {
            {U'\\', R"(\textbackslash{})"},
            {U'~', R"(\textasciitilde{})"},
            {U'^', R"(\textasciicircum{})"},
            {U'<', R"(\textless{})"},
            {U'>', R"(\textgreater{})"},
            {U'|', R"(\textbar{})"},
            {U'"', R"(\texttt{\char34})"},
            {U'`', R"(\`{})"},
            // A row that began with one of these would be read as an option of the line break.
            {U'[', "{[}"},
            {U']', "{]}"},
            {U'*', "{*}"},
            {U'–', "--{}"},
            {U'—', "---{}"},
            {U'‘', "{`}"},
            {U'’', "{'}"},
            {U'“', "{``}"},
            {U'”', "{''}"},
            {U'ß', R"(\ss{})"},
            {U'æ', R"(\ae{})"},
            {U'Æ', R"(\AE{})"},
            {U'œ', R"(\oe{})"},
            {U'Œ', R"(\OE{})"},
            {U'ø', R"(\o{})"},
            {U'Ø', R"(\O{})"},
            {U'ł', R"(\l{})"},
            {U'Ł', R"(\L{})"},
            {U'ı', R"(\i{})"},
            {U'₂', R"(\textsubscript{2})"},
            {U'²', R"(\textsuperscript{2})"}};
        for (const char32_t special : std::u32string_view(U"#%&_{}"))
            known[special] = QString('\\') + QChar(special);
        const QString signs = "$±×−≤≥≈∞†·→µαβγδεζηθικλμνξπρστυφχψωΓΔΘΛΞΠΣΦΨΩ";
        const QStringList commands =
            QString(
                R"(\$ \pm \times - \leq \geq \approx \infty \dagger \cdot \to \mu \alpha \beta )"
                R"(\gamma \delta \varepsilon \zeta \eta \theta \iota \kappa \lambda \mu \nu \xi )"
                R"(\pi \rho \sigma \tau \upsilon \varphi \chi \psi \omega \Gamma \Delta \Theta )"
                R"(\Lambda \Xi \Pi \Sigma \Phi \Psi \Omega)")
                .split(' ');
        for (qsizetype index = 0; index < signs.size(); ++index)
            known[signs[index].unicode()] = R"(\ensuremath{)" + commands.at(index) + '}';
        return known;
    }();
    return all;
}

QString escaped(char32_t code) {
    if (const auto found = symbols().find(code); found != symbols().end())
        return *found;
    if (QChar::isSpace(code))
        return " ";
    if (code > 0x20 && code < 0x7f)
        return QChar(code);
    static const QString marks =
        "\u0300\u0301\u0302\u0303\u0304\u0306\u0307\u0308\u030a\u030b\u030c\u0327";
    static const QString accents = "`'^~=u.\"rHvc";
    const QString parts =
        QChar::decompositionTag(code) == QChar::Canonical ? QChar::decomposition(code) : QString();
    if (parts.size() == 2 && parts[0].unicode() < 0x7f && marks.contains(parts[1]))
        return QString('\\') + accents[marks.indexOf(parts[1])] + '{' + parts[0] + '}';
    return QString("{[}U+%1{]}").arg(QString::number(code, 16).toUpper(), 4, '0');
}

QString cellOf(const Message& message, bool isNumber = false) {
    constexpr qsizetype longest = 200; // TeX refuses a box that is metres wide
    QString text = translated(message);
    if (text.size() > longest)
        text = text.left(longest) + "...";
    if (isNumber && text.startsWith('-'))
        text.replace(0, 1, u'−');
    return escapeLatex(text);
}

QString floatOf(const ResultTable& table, std::size_t first, std::size_t end) {
    QString alignment;
    QStringList heads;
    for (const ResultTable::Column& column : table.columns) {
        alignment += column.isNumeric ? 'r' : 'l';
        heads << cellOf(column.name);
    }
    QString text = "\\begin{table}[htbp]\n\\centering\\small\n";
    text += first == 0 ? "\\caption{" + cellOf(table.title) +
                             "}\\label{tab:" + QString::fromStdString(table.id) + "}\n"
                       : "\\addtocounter{table}{-1}\\caption[]{" +
                             cellOf(Message::tr("%1 (continued)").arg(table.title)) + "}\n";
    text +=
        "\\smallskip\n\\resizebox{\\ifdim\\width>\\linewidth\\linewidth\\else\\width\\fi}{!}{%\n"
        "\\begin{tabular}{@{}" +
        alignment + "@{}}\n\\toprule\n" + heads.join(" & ") + " \\\\\n\\midrule\n";
    for (std::size_t row = first; row < end; ++row) {
        QStringList cells;
        for (const ResultTable::Column& column : table.columns)
            cells << cellOf(shownText(column, row), column.isNumeric);
        text += cells.join(" & ") + " \\\\\n";
    }
    return text + "\\bottomrule\n\\end{tabular}}\n\\par\\smallskip\n" +
           R"(\parbox{\linewidth}{\footnotesize )" + escapeLatex(notesOf(table)) +
           "}\n\\end{table}\n";
}

} // namespace

QString escapeLatex(const QString& text) {
    QString result;
    for (const char32_t code : text.normalized(QString::NormalizationForm_C).toUcs4()) {
        if ((code == '-' || code == '\'') && result.endsWith(QChar(code)))
            result += "{}"; // or the two would become one dash or quotation mark
        result += escaped(code);
    }
    return result;
}

QString toLatex(const ResultTable& table) {
    constexpr std::size_t rowsOnAPage = 48;
    QStringList floats;
    for (std::size_t first = 0; first < table.rowCount(); first += rowsOnAPage)
        floats << floatOf(table, first, std::min(first + rowsOnAPage, table.rowCount()));
    return floats.join("\\clearpage\n");
}

} // namespace pb
