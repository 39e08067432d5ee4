#include "regression/linear_algebra.h"

#include "base/parallel.h"

#include <Eigen/Eigenvalues>
#include <Eigen/LU>
#include <Eigen/QR>

namespace pb {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

constexpr double kPrecision = std::numeric_limits<double>::epsilon();
constexpr std::size_t kPieceRows = 32'768;

MatrixXd gramOf(const SufficientStatistics& statistics) {
    const Index d = std::ssize(statistics.moments);
    return MatrixXd::Map(statistics.gram.data(), d, d);
}

std::optional<std::vector<double>> ifFinite(const VectorXd& values) {
    if (!values.allFinite())
        return std::nullopt;
    return std::vector(values.begin(), values.end());
}

/// Makes `triangle` the R of a QR decomposition of itself stacked on `rows`.
void absorb(MatrixXd& triangle, const MatrixXd& rows) {
    MatrixXd stack(triangle.rows() + rows.rows(), triangle.cols());
    stack << triangle, rows;
    const Eigen::HouseholderQR<MatrixXd> qr(stack);
    triangle = qr.matrixQR().topRows(triangle.rows()).triangularView<Eigen::Upper>();
}

MatrixXd triangleOf(std::span<const double> values, Index width) {
    const auto columns = MatrixXd::Map(values.data(), width, std::ssize(values) / width);
    const Index rowsAtOnce = std::max<Index>(512, 4 * width);
    MatrixXd triangle = MatrixXd::Zero(width, width);
    for (Index row = 0; row < columns.cols(); row += rowsAtOnce)
        absorb(triangle,
               columns.middleCols(row, std::min(rowsAtOnce, columns.cols() - row)).transpose());
    return triangle;
}

/// A square matrix with the same least-squares problem as [X y].
MatrixXd triangleOf(const RegressionRecords& rows) {
    const auto width = static_cast<Index>(rows.dimension() + 1);
    if (rows.unitCount() <= kPieceRows)
        return triangleOf(rows.values(), width);
    std::vector<MatrixXd> pieces((rows.unitCount() - 1) / kPieceRows + 1);
    parallelPieces(rows.values().size(), kPieceRows * width, [&](const Piece& piece) {
        pieces[piece.number] = triangleOf(piece.of(rows.values()), width);
    });
    for (const MatrixXd& piece : std::span(pieces).subspan(1))
        absorb(pieces[0], piece);
    return pieces[0];
}

} // namespace

std::optional<std::vector<double>> solve(const SufficientStatistics& statistics) {
    const Eigen::PartialPivLU<MatrixXd> lu(gramOf(statistics));
    if (!(lu.rcond() > kPrecision)) // NaN fails too
        return std::nullopt;
    const VectorXd moments = VectorXd::Map(statistics.moments.data(), lu.rows());
    return ifFinite(lu.solve(moments));
}

double leastEigenvalue(const SufficientStatistics& statistics) {
    return Eigen::SelfAdjointEigenSolver<MatrixXd>(gramOf(statistics), Eigen::EigenvaluesOnly)
        .eigenvalues()[0];
}

std::optional<std::vector<double>> leastSquares(const RegressionRecords& rows) {
    const MatrixXd triangle = triangleOf(rows);
    if (!triangle.allFinite())
        return std::nullopt;
    const Index d = triangle.cols() - 1;
    const MatrixXd features = triangle.topLeftCorner(d, d);
    const VectorXd target = triangle.col(d).head(d);
    if (features.isZero(0))
        return std::vector<double>(d);
    Eigen::CompleteOrthogonalDecomposition<MatrixXd> decomposition;
    decomposition.setThreshold(kPrecision *
                               static_cast<double>(rows.unitCount() + rows.dimension()));
    return ifFinite(decomposition.compute(features).solve(target));
}

} // namespace pb
