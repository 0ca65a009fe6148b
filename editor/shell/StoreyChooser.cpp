#include "editor/shell/StoreyChooser.h"

#include <QComboBox>

#include <algorithm>
#include <utility>

namespace cairn {

StoreyChooser::StoreyChooser(Workspace& workspace)
    : workspace_(workspace), work_([this](const QString& cause) {
          waitingSteps_.clear();
          emit workspace_.messageWanted(tr("The storeys could not be found. %1").arg(cause));
      }) {
    connect(&workspace, &Workspace::levelChanged, this, &StoreyChooser::follow);
    connect(&workspace, &Workspace::documentSwitched, this, [this] {
        waitingSteps_.clear();
        adopt(std::make_shared<const StoreyIndex>(), {});
    });
}

void StoreyChooser::follow() {
    const LevelPtr level = workspace_.document().level();
    const BackgroundWork::Job find = [this, level, earlier = index_](const Progress& progress) {
        // Air that no agent fits into, as under the first treads of a stair, is no storey.
        int headroom = 2 * maxHeight;
        for (const Agent& agent : level->agents)
            headroom = std::min(headroom, agent.mobility.height);
        const auto index = std::make_shared<const StoreyIndex>(level->columns, *earlier, progress);
        return [this, index, storeys = index->storeys(headroom)] { adopt(index, storeys); };
    };
    constexpr std::size_t fewChunks = 16;
    if (level->columns.chunks().size() > fewChunks) {
        work_.start(find);
        return;
    }
    work_.cancel();
    find({})();
}

void StoreyChooser::adopt(std::shared_ptr<const StoreyIndex> index, std::vector<Storey> storeys) {
    index_ = std::move(index);
    if (storeys != storeys_) {
        storeys_ = std::move(storeys);
        emit changed();
    }
    for (const int by : std::exchange(waitingSteps_, {}))
        step(by);
}

void StoreyChooser::step(int by) {
    if (work_.busy()) {
        waitingSteps_.push_back(by);
        return;
    }
    if (storeys_.empty()) {
        emit workspace_.messageWanted(tr("This level has only one storey."));
        return;
    }
    workspace_.choose([&](Choices& choices) {
        std::optional<int>& slice = choices.view.slice;
        // The roofs look like the whole level, so the first step down passes them.
        const int roofs = static_cast<int>(storeys_.size()) - 1, now = slice ? storeyAt(storeys_, *slice) : roofs;
        const int next = std::max(now + by, 0);
        slice = next > roofs ? std::nullopt : std::optional(storeys_[next].cut);
    });
}

QWidget* makeStoreyList(Workspace& workspace, StoreyChooser& chooser) {
    auto* box = new QComboBox;
    box->setObjectName("view.storey");
    box->setAccessibleName(StoreyChooser::tr("Storey"));
    box->setToolTip(StoreyChooser::tr("The storey on show (Page Up, Page Down)"));
    box->setPlaceholderText(StoreyChooser::tr("Sliced"));
    box->setFocusPolicy(Qt::TabFocus);
    box->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    box->setMinimumContentsLength(9);
    // The rows run from the whole level at the top down to the lowest storey.
    const auto showChosen = [&workspace, &chooser, box] {
        const std::optional<int> slice = workspace.choices().view.slice;
        const int storey = slice ? storeyAt(chooser.storeys(), *slice) : box->count() - 1;
        box->setCurrentIndex(storey < 0 ? -1 : box->count() - 1 - storey);
    };
    QObject::connect(&chooser, &StoreyChooser::changed, box, [&chooser, box, showChosen] {
        box->clear();
        box->addItem(StoreyChooser::tr("All storeys"));
        const std::vector<Storey>& storeys = chooser.storeys();
        for (std::size_t number = storeys.size(); number > 0; --number)
            box->addItem(number == storeys.size()
                             ? StoreyChooser::tr("Roofs")
                             : StoreyChooser::tr("Storey %1 of %2").arg(number).arg(storeys.size() - 1),
                         storeys[number - 1].cut);
        showChosen();
    });
    QObject::connect(&workspace, &Workspace::choicesChanged, box, showChosen);
    QObject::connect(box, &QComboBox::activated, box, [&workspace, box](int row) {
        workspace.choose([&](Choices& choices) {
            choices.view.slice = row == 0 ? std::nullopt : std::optional(box->itemData(row).toInt());
        });
    });
    return box;
}

} // namespace cairn
