// Prints the site's routes, so that tests can hold their own tables against them.
#include <iostream>

#include "web/routes.hpp"

int main() {
  for (const arbitro::Route& route : arbitro::all_routes())
    std::cout << route.method << ' ' << route.pattern << '\n';
}
