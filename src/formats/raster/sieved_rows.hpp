#pragma once

#include <memory>
#include <vector>

#include "formats/raster/raster.hpp"
#include "formats/raster/sieve.hpp"
#include "formats/row_builder.hpp"
#include "gridlore/base/memory_limit.hpp"

namespace gridlore {

/// The rows of a raster's filled cells. The first is read at once, so that no caller sizes its
/// memory by a header alone. Scattered cells are held, at a bit each.
class SievedRows final : public RowSource {
 public:
  SievedRows(std::unique_ptr<Raster> raster, Sieve sieve, MemoryLimit memory);

  [[nodiscard]] Index columns() const override { return raster_->layout().columns; }
  Row next() override;

  /// Whether the cells that were read do not all have the same samples.
  [[nodiscard]] bool has_several_values() const { return has_several_values_; }

 private:
  /// Adds the next piece's cells to the row. False if there is none.
  bool take_piece();
  void look_for_a_second_value(Piece piece);
  bool read_row();
  void hold_all(MemoryLimit memory);
  void gather_row();

  std::unique_ptr<Raster> raster_;
  Sieve sieve_;
  RowBuilder row_;
  std::vector<bool> held_;
  std::vector<std::uint8_t> first_cell_;
  Index rows_read_ = 0;
  bool has_row_ = false;
  bool first_row_waits_ = true;
  bool has_several_values_ = false;
};

}  // namespace gridlore
