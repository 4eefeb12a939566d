#include <gridlore/gridlore.hpp>
#include <iostream>

int main() {
  try {
    const gridlore::BitGrid board = gridlore::parse_board("##..#\n....#\n#....");
    for (const gridlore::Region& ship : gridlore::list_regions(board)) {
      std::cout << ship.area << " from row " << ship.first.row << '\n';
    }
    std::cout << gridlore::answer("C", "2 2 #. .#");
  } catch (const gridlore::Error& error) {
    std::cerr << error.what() << '\n';
    return 2;
  }
}
