#pragma once

#include "tests/support.h"

namespace pb::tests {

/// While it lives, Slurm's commands are scripts that only record their calls, as
/// sbatch.1.arguments, sbatch.1.script and so on, and print the files that a test writes.
class StandInSlurm : public Scratch {
public:
    StandInSlurm() {
        addTool("sbatch", R"sh(
n=1; while [ -e "$here/sbatch.$n.script" ]; do n=$((n + 1)); done
if [ -e "$here/refuse.$n" ]; then cat "$here/refuse.$n" >&2; exit 1; fi
printf '%s\n' "$@" >"$here/sbatch.$n.arguments"
cat >"$here/sbatch.$n.script"
echo "$((100 + n));cluster")sh");
        addTool("scontrol", R"sh(cat "$here/config")sh");
        addTool("squeue", R"sh(
cat "$here/pending"
case "$*" in *RUNNING*) cat "$here/running" ;; esac)sh");
        addTool("scancel", R"sh(echo "$@" >>"$here/cancelled")sh");
        for (const char* name : {"config", "pending", "running", "cancelled"})
            write(name, "");
        qputenv("PATH", path().toUtf8() + ':' + m_usualPath);
    }
    ~StandInSlurm() { qputenv("PATH", m_usualPath); }

    [[nodiscard]] QString read(const QString& name) const {
        return readText(filePath(name), 1 << 20);
    }

private:
    void addTool(const QString& name, const QByteArray& body) const {
        QFile::setPermissions(write(name, "#!/bin/sh\nhere=$(dirname \"$0\")\n" + body + '\n'),
                              QFile::ReadOwner | QFile::ExeOwner);
    }

    QByteArray m_usualPath = qgetenv("PATH");
};

} // namespace pb::tests
