#pragma once

#include <QTextBrowser>

namespace gridlens {

/// Named values under headings, each with what it means. All text is plain, and can be selected and copied.
class FactSheet : public QTextBrowser {
    Q_OBJECT

public:
    struct Fact {
        QString name;
        QString value;
        QString meaning;

        bool operator==(const Fact&) const = default;
    };

    struct Section {
        QString title;
        std::vector<Fact> facts; ///< without any, the section is left out

        bool operator==(const Section&) const = default;
    };

    explicit FactSheet(QWidget* parent = nullptr);

    /// Replaces the content, and keeps the scroll position.
    void setSections(const std::vector<Section>& sections);

protected:
    void changeEvent(QEvent* event) override;

private:
    void typeset();

    std::vector<Section> sections_;
};

} // namespace gridlens
