#include "editor/features/importing/ImportDialog.h"

#include "editor/features/importing/AlarmBanner.h"
#include "editor/features/importing/ImportPreview.h"
#include "editor/features/importing/MappingEditor.h"
#include "editor/features/importing/WallList.h"
#include "editor/features/importing/WallPainter.h"
#include "editor/framework/forms/Icons.h"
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
#include <QScreen>
#include <QTabWidget>

namespace cairn {
namespace {

/// A mapping holds copies of the layers and rules that were edited. Where a new choice of walls changes what the source
/// says of one, the copy must not undo that.
void followNewWalls(Mapping& mapping, const Source& before, const Source& after) {
    for (Layer& layer : mapping.layers) {
        const Layer *old = findNamed(before.layers, layer.name), *now = findNamed(after.layers, layer.name);
        if (old && now && old->blocked != now->blocked) layer.blocked = now->blocked;
    }
    std::map<std::string_view, std::string_view> oldLayers;
    for (const SourceValue& value : before.values)
        if (mapping.values.contains(value.id)) oldLayers[value.id] = value.rule.layer;
    for (const SourceValue& value : after.values)
        if (const auto old = oldLayers.find(value.id);
            old != oldLayers.end() && mapping.values[value.id].layer == old->second)
            mapping.values[value.id].layer = value.rule.layer;
}

class ImportDialog final : public QDialog {
public:
    ImportDialog(QWidget* parent, std::filesystem::path file, Mapping mapping)
        : QDialog(parent), file_(std::move(file)), choice_{{}, std::move(mapping)},
          walls_(new WallList(choice_.mapping.options)), editor_(new MappingEditor(choice_.mapping)) {
        setWindowTitle(tr("Import %1").arg(QString::fromStdString(pathText(file_.filename()))));
        resize(QSize(1180, 660).boundedTo(screen()->availableSize() - QSize(24, 64)));
        const FileKind byEnding = kindOf(file_, {});
        // An image's art is its terrain over again, and would only hide what is painted later.
        art_->setChecked(byEnding != FileKind::Image);
        layOut();
        addGridOptions(byEnding == FileKind::Scene);
        gridOptions_->setVisible(byEnding >= FileKind::Image);
        showsWalls_->setHidden(byEnding == FileKind::Scene);

        connect(levels_, &QComboBox::textActivated, this, [this](const QString& name) {
            walls_->clear();
            reread([&](SourceOptions& options) { options.level = name.toStdString(); });
        });
        connect(allLevels_, &QCheckBox::toggled, this,
                [this](bool all) { accept_->setText(all ? tr("Import All…") : tr("Import")); });
        connect(art_, &QCheckBox::toggled, this, &ImportDialog::showLook);
        connect(showsWalls_, &QCheckBox::toggled, this, &ImportDialog::showLook);
        connect(walls_, &WallList::wallsChanged, this, [this] { read(lastRead_); });
        connect(editor_, &MappingEditor::mappingChanged, this, &ImportDialog::rebuild);
        connect(editor_, &MappingEditor::choiceChanged, this, &ImportDialog::showLook);
        connect(tabs_, &QTabWidget::currentChanged, this, &ImportDialog::showLook);
        connect(preview_, &ImportPreview::cellClicked, this,
                [this](const std::vector<std::size_t>& values, bool adding) {
                    if (!accept_->isEnabled()) return; // the picture is of an older reading
                    tabs_->setCurrentWidget(editor_);
                    editor_->chooseAmong(values, adding);
                });
        connect(preview_, &ImportPreview::built, this, &ImportDialog::showOutcome);
        connect(preview_, &ImportPreview::failed, this, &ImportDialog::showFailure);
        read({});
    }

    ~ImportDialog() override {
        tabs_->disconnect(this);
        delete tabs_; // its pages refer to the mapping
    }

    ImportChoice choice() const {
        return {choice_.source, choice_.mapping, !art_->isHidden() && art_->isChecked(), allLevels_->isChecked()};
    }

private:
    /// Enter ends a field; it would be too easy to import by accident.
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) QDialog::keyPressEvent(event);
    }

    void layOut() {
        notes_->setObjectName("import.notes");
        notes_->setReadOnly(true);
        notes_->setFixedHeight(5 * fontMetrics().lineSpacing() + 6);
        tally_->setObjectName("import.tally");
        levels_->setObjectName("import.level");
        levels_->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
        levels_->setMinimumContentsLength(28);
        allLevels_->setObjectName("import.allLevels");
        showsWalls_->setObjectName("import.showsWalls");
        showsWalls_->setIcon(swatchIcon(importedWallColor));
        showsWalls_->setChecked(true);
        art_->setToolTip(tr("Shows the source's art here, and under the canvas after the import"));
        tabs_->setObjectName("import.tabs");
        tabs_->addTab(walls_, tr("&Walls"));
        tabs_->addTab(editor_, tr("&Tiles"));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        accept_ = buttons->addButton(tr("Import"), QDialogButtonBox::AcceptRole);
        accept_->setObjectName("import.accept");
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

        auto* levelRow = new QHBoxLayout(levelOptions_);
        levelRow->setContentsMargins(0, 0, 0, 0);
        levelRow->addWidget(new QLabel(tr("Level")));
        levelRow->addWidget(levels_);
        levelRow->addWidget(allLevels_, 1);
        levelOptions_->hide();
        auto* caption = new QHBoxLayout;
        caption->addWidget(showsWalls_);
        caption->addWidget(art_);
        caption->addWidget(tally_, 1, Qt::AlignRight);
        // The alarm takes its room from the picture, so that the lists do not move from under the pointer.
        auto* picture = new QVBoxLayout;
        picture->addWidget(alarm_);
        picture->addWidget(preview_, 1);
        picture->addLayout(caption);
        auto* sides = new QHBoxLayout;
        sides->addLayout(picture, 3);
        sides->addWidget(tabs_, 2);
        auto* bottom = new QHBoxLayout;
        bottom->addWidget(notes_, 1);
        bottom->addWidget(buttons, 0, Qt::AlignBottom);
        auto* column = new QVBoxLayout(this);
        column->addWidget(levelOptions_);
        column->addWidget(gridOptions_);
        column->addLayout(sides, 1);
        column->addLayout(bottom);
    }

    void addGridOptions(bool isScene) {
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
        std::vector<std::pair<QString, QWidget*>> fields{
            {tr("Read as"), reading}, {tr("Grid"), shape}, {tr("Height scale"), scale}};
        if (isScene) {
            fields = {fields[1]};
            for (QWidget* unused : std::array<QWidget*, 2>{reading, scale})
                unused->deleteLater();
            for (const SceneSetting& setting : sceneSettings)
                fields.emplace_back(tr(setting.label), makeSceneSetting(setting));
            fields.emplace_back(tr("Up"), makeUpAxisChoice());
        }
        for (const auto& [label, widget] : fields) {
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

    QWidget* makeSceneSetting(const SceneSetting& setting) {
        auto* box = new QDoubleSpinBox;
        box->setObjectName(QString("import.") + setting.key);
        box->setToolTip(tr(setting.tip));
        box->setDecimals(setting.lowest < 1 ? 3 : 0);
        box->setRange(setting.lowest, setting.highest);
        box->setStepType(QAbstractSpinBox::AdaptiveDecimalStepType);
        box->setKeyboardTracking(false);
        box->setValue((choice_.mapping.options.*setting.member).value_or(45));
        connect(box, &QDoubleSpinBox::valueChanged, this, [this, &setting](double value) {
            reread([&](SourceOptions& options) { options.*setting.member = value; });
        });
        return box;
    }

    QWidget* makeUpAxisChoice() {
        auto* box = new QComboBox;
        box->setObjectName("import.up");
        box->setToolTip(tr("The scene's axis that points to the sky"));
        box->addItems({"Y", "Z"});
        box->setCurrentIndex(static_cast<int>(choice_.mapping.options.up.value_or(UpAxis::Y)));
        connect(box, &QComboBox::activated, this, [this](int index) {
            reread([&](SourceOptions& options) { options.up = static_cast<UpAxis>(index); });
        });
        return box;
    }

    /// Those that followed from the scene itself.
    void showSceneSettings(const Source& source) {
        findChild<QComboBox*>("import.up")->setCurrentIndex(static_cast<int>(source.scene->up));
        for (const auto& [id, value] : {std::pair("import.cell", source.grid.cellSize),
                                        {"import.heightUnit", source.grid.heightUnit},
                                        {"import.metre", source.scene->metre}}) {
            auto* box = findChild<QDoubleSpinBox*>(id);
            const QSignalBlocker quiet(box);
            box->setValue(value);
        }
    }

    void reread(const std::function<void(SourceOptions&)>& change) {
        change(choice_.mapping.options);
        lastRead_.reset();
        editor_->setSource({}, {});
        preview_->build({}, {});
        read({});
    }

    /// `before` is the last reading, if only the choice of walls has changed since.
    void read(const std::shared_ptr<const LoadedSource>& before) {
        choice_.source.reset();
        preview_->stopBuilding();
        editor_->setEnabled(false);
        accept_->setEnabled(false);
        tally_->setText(tr("Reading…"));
        reader_.start([this, before, file = file_,
                       mapping = choice_.mapping](const Progress& progress) mutable -> BackgroundWork::Delivery {
            try {
                const auto source =
                    std::make_shared<const LoadedSource>(loadSource(file, mapping.options, true, progress));
                if (before) followNewWalls(mapping, *before, *source);
                std::vector<std::size_t> counts(source->values.size());
                for (const auto& plane : source->planes)
                    for (const std::uint32_t value : plane)
                        if (value != 0) ++counts[value - 1];
                for (const SceneTriangle& triangle :
                     source->scene ? source->scene->triangles : std::span<const SceneTriangle>())
                    for (const std::uint32_t value : source->scene->parts[triangle.material])
                        ++counts[value];
                return [this, source, mapping, counts] {
                    choice_.mapping = mapping;
                    showSource(source, counts);
                };
            } catch (const WhichLevel& several) {
                if (several.names.empty() || mapping.options.level == several.names.front()) throw;
                return [this, names = several.names] { offerLevels(names); };
            }
        });
    }

    void showSource(const std::shared_ptr<const LoadedSource>& source, const std::vector<std::size_t>& counts) {
        choice_.source = lastRead_ = source;
        if (source->scene) showSceneSettings(*source);
        art_->setHidden(source->art.isNull());
        walls_->showClues(source->clues);
        editor_->setSource(source, counts);
        editor_->setEnabled(true);
        tabs_->setTabText(1, source->kind == FileKind::Tiled   ? tr("&Tiles")
                             : source->kind == FileKind::Image ? tr("&Colours")
                             : source->scene                   ? tr("&Materials and Nodes")
                                                               : tr("&Values"));
        if (source->clues.empty()) tabs_->setCurrentWidget(editor_);
        tabs_->setTabVisible(0, !source->clues.empty());
        showLook();
        rebuild();
    }

    void offerLevels(const std::vector<std::string>& names) {
        levels_->clear();
        for (const std::string& name : names)
            levels_->addItem(QString::fromStdString(name));
        allLevels_->setText(tr("All %1 levels, into a folder").arg(names.size()));
        // A level that is being imported again has no use for the others.
        allLevels_->setVisible(choice_.mapping.options.level.empty());
        levelOptions_->show();
        reread([&](SourceOptions& options) { options.level = names.front(); });
    }

    void rebuild() { preview_->build(choice_.source, choice_.mapping); }

    void showLook() {
        preview_->setLook({tabs_->currentWidget() == editor_ ? editor_->chosen() : std::vector<std::size_t>(),
                           art_->isChecked(), showsWalls_->isChecked()});
    }

    void showOutcome(const ImportPreview::Outcome& outcome) {
        const Source& source = *choice_.source;
        const QString tiles = tabs_->tabText(1).remove('&');
        if (outcome.alarm.empty())
            alarm_->hide();
        else if (const QString text = QString::fromStdString(outcome.alarm); text.startsWith("the walls are in doubt"))
            alarm_->sound(tr("The walls are in doubt"), text.section(':', 1).trimmed().left(400));
        else if (outcome.openCells == 0)
            alarm_->sound(tr("Everything is blocked"),
                          tr("Untick a name that is not a wall. If one layer marks both walls and floor, click a "
                             "cell that should be open, and untick its row under %1.")
                              .arg(tiles));
        else
            alarm_->sound(tr("Nothing is blocked"),
                          tr("No walls were found, so agents would walk through everything. Tick the names that mean "
                             "a wall, or click a wall in the picture and tick its row under %1.")
                              .arg(tiles));
        QString tally =
            tr("%L1 of %L2 cells blocked").arg(outcome.blockedCells).arg(outcome.blockedCells + outcome.openCells);
        if (outcome.barriers > 0) tally += tr(", thin walls: %L1").arg(outcome.barriers);
        tally_->setText(tally);

        QStringList lines{tr("%1, %2 × %3. Routes: %4. Markers: %5.")
                              .arg(nameIn(shapeNames, source.grid.shape).data())
                              .arg(source.grid.width)
                              .arg(source.grid.height)
                              .arg(source.routes.size())
                              .arg(source.markers.size())};
        if (!source.areas.empty()) lines.front() += tr(" Areas: %1.").arg(source.areas.size());
        for (const std::string& note : outcome.notes)
            if (note != outcome.alarm && !note.starts_with("Taken as walls") && !note.starts_with("Not taken as walls"))
                lines << QString::fromStdString(note);
        notes_->setPlainText(lines.size() == 1 ? lines.front() + tr(" Nothing was left out.") : lines.join("\n• "));
        accept_->setEnabled(true);
    }

    void showFailure(const QString& message) {
        alarm_->sound(tr("This cannot be imported as it is"), message.left(400));
        notes_->setPlainText(message);
        tally_->clear();
        accept_->setEnabled(false);
    }

    std::filesystem::path file_;
    ImportChoice choice_;
    std::shared_ptr<const LoadedSource> lastRead_; ///< stays while `choice_` has none, as the file is read again
    WallList* walls_;
    MappingEditor* editor_;
    QTabWidget* tabs_ = new QTabWidget;
    AlarmBanner* alarm_ = new AlarmBanner;
    ImportPreview* preview_ = new ImportPreview;
    QLabel* tally_ = new QLabel;
    QCheckBox* showsWalls_ = new QCheckBox(tr("Walls"));
    QWidget* levelOptions_ = new QWidget;
    QComboBox* levels_ = new QComboBox;
    QCheckBox* allLevels_ = new QCheckBox;
    QWidget* gridOptions_ = new QWidget;
    QPlainTextEdit* notes_ = new QPlainTextEdit;
    QCheckBox* art_ = new QCheckBox(tr("Art"));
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
