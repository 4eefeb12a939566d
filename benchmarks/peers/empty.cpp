// The least that a C++ program costs to start.

#include <iostream>

int main() {
  return std::cout ? 0 : 1;
}
