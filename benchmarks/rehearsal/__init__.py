"""A whole team contest in compressed time, on a site whose processes keep being killed."""
