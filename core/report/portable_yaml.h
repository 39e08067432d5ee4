#pragma once

#include <QString>
#include <map>

namespace pb {

/// A stored configuration without this machine's paths: each has become inputs/NAME.
struct PortableYaml {
    QString text;
    /// Each NAME, with the key of the setting that it is for.
    std::map<std::string, std::string> inputs = {};

    /// `yaml` is as config/writer.h writes it. Its output_dir is dropped.
    static PortableYaml of(const QString& yaml);

    static std::string placeholder(const std::string& name) { return "inputs/" + name; }
    /// Puts `path` wherever that input stands.
    void fill(const std::string& name, const QString& path);
};

} // namespace pb
