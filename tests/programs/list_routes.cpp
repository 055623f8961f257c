// This program prints the site's routes, so that tests can compare their own tables with them.
#include <iostream>

#include "web/routes.hpp"

int main() {
  for (const arbitro::web::Route& route : arbitro::web::all_routes()) {
    const bool is_of_site = route.scope == arbitro::web::Scope::site;
    std::cout << route.method << ' ' << route.pattern << (is_of_site ? " site\n" : " contest\n");
  }
}
