#pragma once

#include "engine/runtime/navfile/binary/Parts.h"
#include "engine/runtime/tables/SearchTables.h"

namespace cairn {

/// Throws `std::length_error` if the tables do not fit into one FlatBuffer.
void writeTablesPart(const NavGraph& graph, const SearchTables& tables, const JsonWriter::Sink& sink);

/// The large arrays view the file, which `storage` keeps alive.
SearchTablesPtr readTablesPart(const PartReader& part, const NavGraph& graph,
                               const std::shared_ptr<const void>& storage);

} // namespace cairn
