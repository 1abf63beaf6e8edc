#pragma once

#include <panbar/base/fields.hpp>
#include <panbar/files/project.hpp>

#include <functional>

#include "files/toml.hpp"

namespace panbar::detail {

/// Fills any settings from a TOML document, by way of their `describe`. A value that is wrong
/// leaves its setting as it was and becomes a problem, as does a key that nobody asked for.
class TomlFields final : public Fields {
public:
    /// Gives the id of a name, or else says why there is none.
    using Resolver =
        std::function<Id<void>(std::string_view kind, const std::string& name, std::string& error)>;

    /// Starts inside the root table, which the last `close` ends.
    TomlFields(const toml::table& root, Resolver resolve, Problems& problems,
               std::vector<Project::Place>& places);

    /// Calls `read` inside each table of a table such as `cameras`, in the order of the file,
    /// for as long as it gives true.
    void each(std::string_view key, const std::function<bool(const std::string& name)>& read);
    /// Whether the table that is open has this key.
    bool has(std::string_view key) const;
    /// Adds an error about a key of the table that is open, or with no key about the table.
    void refuse(std::string_view key, std::string message);
    /// So many problems were found that reading should stop.
    bool overwhelmed() const { return problems_->size() >= max_problems; }

    bool flag(const Field& field, bool& value) override;
    bool numbers(const Field& field, Shape shape, std::span<double> values) override;
    bool points(const Field& field, std::size_t width, std::vector<double>& values) override;
    bool text(const Field& field, std::string& value) override;
    bool texts(const Field& field, std::vector<std::string>& values) override;
    bool choice(const Field& field, std::span<const std::string_view> names, int& index) override;
    bool reference(const Field& field, std::string_view kind, Id<void>& id) override;
    bool present(const Field& field, bool is_present) override;
    std::size_t count(const Field& field, std::size_t size) override;
    void open(const Field& field, std::optional<std::size_t> position) override;
    void close() override;

private:
    /// A value of the document with its path. `node` is null if the file has none.
    struct Value {
        const toml::node* node = nullptr;
        std::string path;
    };
    struct Level {
        const toml::table* table = nullptr;
        std::string path;
        std::vector<std::string> known{};
    };

    Value value_of(std::string_view key);
    Value item_of(const Value& list, std::size_t position);
    void enter(const Value& value);
    bool report(const Value& value, std::string message);
    bool expected(const Value& value, std::string_view what);
    bool read_number(const Value& value, const Field& field, bool whole, std::vector<double>& into);
    bool read_list(const Value& value, const Field& field, std::vector<double>& into);
    bool read_text(const Value& value, std::string& into);

    Resolver resolve_;
    Problems* problems_;
    std::vector<Project::Place>* places_;
    std::vector<Level> levels_;
};

/// The tables of a project that have no names within them, such as `world`.
void describe_unnamed(Fields& fields, Project& project);

}  // namespace panbar::detail
