#include "editor/features/importing/ImportDialog.h"

#include "editor/features/importing/ImportPreview.h"
#include "editor/features/importing/MappingEditor.h"
#include "engine/runtime/support/Text.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialog>
#include <QDialogButtonBox>
#include <QDoubleSpinBox>
#include <QKeyEvent>
#include <QLabel>
#include <QPlainTextEdit>
#include <QPushButton>

namespace cairn {
namespace {

class ImportDialog final : public QDialog {
public:
    ImportDialog(QWidget* parent, std::filesystem::path file, Mapping mapping)
        : QDialog(parent), file_(std::move(file)), choice_{{}, std::move(mapping)},
          editor_(new MappingEditor(choice_.mapping)) {
        setWindowTitle(tr("Import %1").arg(QString::fromStdString(pathText(file_.filename()))));
        resize(1080, 620);
        notes_->setObjectName("import.notes");
        notes_->setReadOnly(true);
        notes_->setFixedHeight(4 * fontMetrics().lineSpacing() + 12);
        // An image's art is its terrain over again, and would only hide what is painted later.
        art_->setChecked(kindOf(file_, {}) != FileKind::Image);
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        accept_->setObjectName("import.accept");
        auto* sides = new QHBoxLayout;
        sides->addWidget(editor_, 1);
        sides->addWidget(preview_, 1);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(art_);
        bottom->addWidget(buttons, 1);
        auto* column = new QVBoxLayout(this);
        column->addWidget(levels_, 0, Qt::AlignLeft);
        column->addWidget(gridOptions_);
        column->addLayout(sides, 1);
        column->addWidget(notes_);
        column->addLayout(bottom);
        addGridOptions();
        levels_->hide();
        gridOptions_->hide();

        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(levels_, &QComboBox::textActivated, this, [this](const QString& name) {
            reread([&](SourceOptions& options) { options.level = name.toStdString(); });
        });
        connect(art_, &QCheckBox::toggled, this, &ImportDialog::showPreview);
        connect(editor_, &MappingEditor::mappingChanged, this, &ImportDialog::showPreview);
        connect(editor_, &MappingEditor::choiceChanged, this, &ImportDialog::showPreview);
        connect(preview_, &ImportPreview::valueClicked, editor_, &MappingEditor::choose);
        connect(preview_, &ImportPreview::built, this, &ImportDialog::showNotes);
        connect(preview_, &ImportPreview::failed, this, &ImportDialog::showFailure);
        reread([](SourceOptions& /*options*/) {});
    }

    ~ImportDialog() override { delete editor_; } // it refers to the mapping

    ImportChoice choice() const { return {choice_.source, choice_.mapping, art_->isEnabled() && art_->isChecked()}; }

private:
    /// Enter ends a field; it would be too easy to import by accident.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) QDialog::keyPressEvent(event);
    }

    void addGridOptions() {
        const SourceOptions& start = choice_.mapping.options;
        auto *reading = new QComboBox, *shape = new QComboBox;
        reading->addItems({tr("Guess"), tr("Terrain"), tr("Heights")});
        reading->setCurrentIndex(static_cast<int>(start.reading));
        for (const std::string_view name : shapeNames)
            shape->addItem(name.data());
        shape->setCurrentIndex(static_cast<int>(start.shape.value_or(Shape::Square8)));
        shape->setEnabled(!start.size);
        auto* scale = new QDoubleSpinBox;
        scale->setRange(0, maxHeight);
        scale->setSpecialValueText(tr("default"));
        scale->setKeyboardTracking(false);
        scale->setValue(start.heightScale.value_or(0));
        scale->setToolTip(tr("For an image, the height of white over black. For CSV, a factor for each number."));
        auto* row = new QHBoxLayout(gridOptions_);
        row->setContentsMargins(0, 0, 0, 0);
        for (const auto& [label, widget] :
             {std::pair<QString, QWidget*>{tr("Read as"), reading}, {tr("Grid"), shape}, {tr("Height scale"), scale}}) {
            row->addWidget(new QLabel(label));
            row->addWidget(widget);
            row->addSpacing(12);
        }
        row->addStretch(1);
        connect(reading, &QComboBox::activated, this, [this](int index) {
            reread([&](SourceOptions& options) { options.reading = static_cast<SourceOptions::Reading>(index); });
        });
        connect(shape, &QComboBox::activated, this, [this](int index) {
            reread([&](SourceOptions& options) { options.shape = static_cast<Shape>(index); });
        });
        connect(scale, &QDoubleSpinBox::valueChanged, this, [this](double value) {
            reread(
                [&](SourceOptions& options) { options.heightScale = value > 0 ? std::optional(value) : std::nullopt; });
        });
    }

    void reread(const std::function<void(SourceOptions&)>& change) {
        change(choice_.mapping.options);
        choice_.source.reset();
        editor_->setSource({}, {});
        showPreview();
        notes_->setPlainText(tr("Reading…"));
        const FileKind byEnding = kindOf(file_, {});
        gridOptions_->setVisible(byEnding == FileKind::Image || byEnding == FileKind::Csv);
        reader_.start([this, file = file_,
                       options = choice_.mapping.options](const Progress& progress) -> BackgroundWork::Delivery {
            try {
                const auto source = std::make_shared<const LoadedSource>(loadSource(file, options, true, progress));
                std::vector<std::size_t> counts(source->values.size());
                for (const auto& plane : source->planes)
                    for (const std::uint32_t value : plane)
                        if (value != 0) ++counts[value - 1];
                return [this, source, counts] {
                    choice_.source = source;
                    art_->setEnabled(!source->art.isNull());
                    editor_->setSource(source, counts);
                    showPreview();
                };
            } catch (const WhichLevel& several) {
                if (several.names.empty() || options.level == several.names.front()) throw;
                return [this, names = several.names] { offerLevels(names); };
            }
        });
    }

    void offerLevels(const std::vector<std::string>& names) {
        levels_->clear();
        for (const std::string& name : names)
            levels_->addItem(QString::fromStdString(name));
        levels_->show();
        reread([&](SourceOptions& options) { options.level = names.front(); });
    }

    void showPreview() {
        if (!choice_.source) accept_->setEnabled(false);
        preview_->display({choice_.source, choice_.mapping, editor_->chosen(), art_->isChecked()});
    }

    void showNotes(const QStringList& notes) {
        const Grid& grid = choice_.source->grid;
        const QString summary = tr("%1, %2 × %3. Routes: %4. Markers: %5.")
                                    .arg(nameIn(shapeNames, grid.shape).data())
                                    .arg(grid.width)
                                    .arg(grid.height)
                                    .arg(choice_.source->routes.size())
                                    .arg(choice_.source->markers.size());
        notes_->setPlainText(summary + (notes.empty() ? tr(" Nothing was left out.") : "\n• " + notes.join("\n• ")));
        accept_->setEnabled(true);
    }

    void showFailure(const QString& message) {
        notes_->setPlainText(message);
        accept_->setEnabled(false);
    }

    std::filesystem::path file_;
    ImportChoice choice_;
    MappingEditor* editor_;
    ImportPreview* preview_ = new ImportPreview;
    QComboBox* levels_ = new QComboBox;
    QWidget* gridOptions_ = new QWidget;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QCheckBox* art_ = new QCheckBox(tr("Show the source's art under the canvas"));
    QPushButton* accept_ = nullptr;
    BackgroundWork reader_{[this](const QString& cause) { showFailure(cause); }};
};

} // namespace

std::optional<ImportChoice> askHowToImport(QWidget* parent, const std::filesystem::path& file, Mapping mapping) {
    ImportDialog dialog(parent, file, std::move(mapping));
    if (dialog.exec() != QDialog::Accepted) return std::nullopt;
    return dialog.choice();
}

} // namespace cairn
