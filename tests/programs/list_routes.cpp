// Prints the site's routes, so that tests can hold their own tables against them.
#include <iostream>

#include "web/routes.hpp"

int main() {
  for (const arbitro::web::Route& route : arbitro::web::all_routes())
    std::cout << route.method << ' ' << route.pattern << '\n';
}
