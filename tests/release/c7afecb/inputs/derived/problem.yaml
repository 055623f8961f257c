name: Derived Limit
