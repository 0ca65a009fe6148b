#include "editor/framework/forms/WrappingTree.h"

#include <QHeaderView>
#include <QStyledItemDelegate>

namespace cairn {
namespace {

/// A tree gives its rows no width to wrap within, so this works it out.
class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeView* tree) : QStyledItemDelegate(tree), tree_(*tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        constexpr int mostLines = 6;
        QStyleOptionViewItem sized = option;
        const bool spans = tree_.isFirstColumnSpanned(index.row(), index.parent());
        const int width = (spans ? tree_.viewport()->width() : tree_.columnWidth(0)) -
                          tree_.indentation() * (index.parent().isValid() ? 2 : 1);
        sized.rect = QRect(0, 0, std::max(width, 40), 1);
        sized.features.setFlag(QStyleOptionViewItem::WrapText, index.column() == 0);
        const QSize size = QStyledItemDelegate::sizeHint(sized, index);
        return {size.width() + (index.column() > 0 ? 6 : 0),
                std::min(size.height(), mostLines * option.fontMetrics.lineSpacing()) + 4};
    }

private:
    const QTreeView& tree_;
};

} // namespace

WrappingTree::WrappingTree(int figureColumns) {
    setColumnCount(1 + figureColumns);
    setHeaderHidden(true);
    setIndentation(12);
    setWordWrap(true);
    setMinimumHeight(56);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollMode(ScrollPerPixel);
    setItemDelegate(new WrappingDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    connect(header(), &QHeaderView::sectionResized, this, [this] { scheduleDelayedItemsLayout(); });
}

QTreeWidgetItem* WrappingTree::addGroup(const QString& title) {
    auto* group = new QTreeWidgetItem(this, {title});
    QFont bold = font();
    bold.setBold(true);
    group->setFont(0, bold);
    group->setFirstColumnSpanned(true);
    group->setExpanded(true);
    return group;
}

QTreeWidgetItem* WrappingTree::addRow(QTreeWidgetItem* group, const QString& text, const QStringList& figures) {
    auto* row = new QTreeWidgetItem(group, QStringList{text} + figures);
    row->setFirstColumnSpanned(figures.empty());
    for (int column = 1; column < columnCount(); ++column)
        row->setTextAlignment(column, Qt::AlignRight | Qt::AlignVCenter);
    return row;
}

} // namespace cairn
